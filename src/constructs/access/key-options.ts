import type { Duration } from 'cdk8s';
import type { ISecret } from 'cdk8s-plus-28';
import type { GarageAccess } from './access';
import type { GarageSecretFormat } from './secret-format';

/** Which generation of a key is current, and how long the earlier ones last. */
export interface GarageRotation {
  /**
   * Raise it to put a new key in the same Secret. Granted workloads restart onto it.
   *
   * @default 1
   */
  readonly generation?: number;

  /**
   * The keys of this generation and earlier stop working.
   *
   * @default - earlier keys work until their `gracePeriod` has passed
   */
  readonly retiredGeneration?: number;

  /**
   * How long an earlier key works after the Secret gets a new one.
   *
   * @default Duration.days(7)
   */
  readonly gracePeriod?: Duration;
}

/** Credentials that exist already. */
export interface GarageKeyImport {
  /** The Secret that holds them, in the key's namespace. It may appear a little after the apply. */
  readonly secret: ISecret;

  /**
   * Its entry for the id: `GK` and 24 hex digits on Garage 2.2.
   *
   * @default 'access-key-id'
   */
  readonly accessKeyIdEntry?: string;

  /**
   * Its entry for the secret: 64 hex digits on Garage 2.2.
   *
   * @default 'secret-access-key'
   */
  readonly secretAccessKeyEntry?: string;
}

/** Settings of a key. */
export interface GarageKeyOptions extends GarageRotation {
  /**
   * The key's name, unique in its namespace. Another name is another key.
   *
   * @default - the id in lower case
   */
  readonly name?: string;

  /**
   * The namespace of its Secret. Any but the store's needs a `GarageReferenceGrant`.
   *
   * @default - the store's with `addKey`, and otherwise the chart's
   */
  readonly namespace?: string;

  /**
   * Access to every bucket of the store, also those that come later or that the code does not declare.
   *
   * @default - only what is granted
   */
  readonly allBuckets?: GarageAccess;

  /**
   * Whether it may create buckets over S3, which only it then sees.
   *
   * @default false
   */
  readonly createBuckets?: boolean;

  /**
   * When it stops working.
   *
   * @default - never
   */
  readonly expiresAt?: Date;

  /**
   * Takes the credentials from a Secret.
   *
   * @default - the Job makes them
   */
  readonly importFrom?: GarageKeyImport;

  /**
   * Manages the key with this id, which is in Garage already. If the key is dropped from the code, it loses its rights and
   * expires. To change or drop this prop alone, raise `generation`.
   *
   * @default - the Job makes one
   */
  readonly keyId?: string;

  /**
   * The name of its Secret.
   *
   * @default - `<store>-key-<name>`
   */
  readonly secretName?: string;

  /**
   * The entries of its Secret.
   *
   * @default - `GarageSecretFormat.AWS`, and `S3_BUCKET` when the key has one bucket
   */
  readonly secretFormat?: GarageSecretFormat;

  /**
   * More entries, with the placeholders of `GarageSecretFormat`. They stand in the YAML, so put no secret here.
   *
   * @default - none
   */
  readonly secretEntries?: Record<string, string>;

  /**
   * The S3 URL to put in its Secret, such as a public one.
   *
   * @default - the store's `s3Endpoint`
   */
  readonly secretEndpoint?: string;

  /**
   * The type of its Secret.
   *
   * @default 'Opaque'
   */
  readonly secretType?: string;

  /**
   * Labels for its Secret.
   *
   * @default - none
   */
  readonly secretLabels?: Record<string, string>;

  /**
   * Annotations for its Secret.
   *
   * @default - none
   */
  readonly secretAnnotations?: Record<string, string>;
}
