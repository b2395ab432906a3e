import type { ISecret } from 'cdk8s-plus-28';
import type { Construct } from 'constructs';
import type { IGarageBucket } from './bucket';
import { checkProps } from './check-props';
import { GarageKey } from './key';
import type { LocationSpec } from '../spec/transfer';

/** A bucket of any S3 service. */
export interface GarageS3Location {
  /** Its URL, such as `https://s3.eu-west-1.amazonaws.com`. */
  readonly endpoint: string;

  /** The bucket's name. */
  readonly bucket: string;

  /** A Secret with `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY`, in the namespace of what uses the location. */
  readonly credentials: ISecret;

  /**
   * The region to sign for.
   *
   * @default 'us-east-1'
   */
  readonly region?: string;

  /**
   * A folder in the bucket.
   *
   * @default - the whole bucket
   */
  readonly prefix?: string;

  /**
   * rclone's name for the service, such as `AWS` or `Minio`.
   *
   * @default 'Other'
   */
  readonly provider?: string;
}

/** Who uses a location, and how. */
export interface LocationUse {
  scope: Construct;
  keyName: string;
  namespace?: string;
  writes: boolean;
}

/** Where objects are copied from or to. */
export class GarageLocation {
  /**
   * A bucket of a store in this app. Each use gets a key of its own, which can write only if it must.
   *
   * @param prefix a folder in the bucket
   */
  public static bucket(bucket: IGarageBucket, prefix?: string): GarageLocation {
    return new GarageLocation(({ scope, keyName, namespace, writes }) => {
      const key = new GarageKey(scope, keyName, { cluster: bucket.cluster, name: keyName, namespace });
      if (writes) bucket.grantReadWrite(key);
      else bucket.grantRead(key);
      return { secretName: key.secret.name, prefix, identity: `${bucket.cluster.s3Endpoint}/${bucket.name}` };
    });
  }

  /** A bucket elsewhere: AWS, MinIO, or another Garage. */
  public static s3(location: GarageS3Location): GarageLocation {
    checkProps('GarageLocation.s3', 'GarageS3Location', location);
    const { credentials, region = 'us-east-1', ...same } = location;
    return new GarageLocation(() => ({
      ...same,
      region,
      secretName: credentials.name,
      identity: `${same.endpoint}/${same.bucket}`,
    }));
  }

  /** @internal */
  public readonly _use: (use: LocationUse) => LocationSpec;

  private constructor(use: (use: LocationUse) => LocationSpec) {
    this._use = use;
  }
}
