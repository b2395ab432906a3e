import { Construct, type IConstruct } from 'constructs';
import type { GarageFinding, GarageFindingLevel } from './finding';
import { s3Endpoint } from '../../spec/names';
import { GarageBucket } from '../access/bucket';
import type { GarageBucketOptions } from '../access/bucket-options';
import { GarageKey } from '../access/key';
import type { GarageKeyOptions } from '../access/key-options';
import { Store } from '../internal/store';

/** A Garage store that takes buckets and keys. */
export interface IGarageCluster extends IConstruct {
  /** The name that its objects start with. */
  readonly name: string;
  /** Its namespace; absent when the applier chooses it. */
  readonly namespace?: string;
  /** The region that clients must sign for. */
  readonly region: string;
  /** The URL of its S3 API. Clients address buckets by path. */
  readonly s3Endpoint: string;

  /** Declares a bucket, named by `id` unless the options name it. */
  addBucket(id: string, options?: GarageBucketOptions): GarageBucket;

  /** Declares a key, named by `id` unless the options name it. */
  addKey(id: string, options?: GarageKeyOptions): GarageKey;

  /** Deletes a bucket that the code once declared. The run fails for as long as the bucket holds an object. */
  deleteBucket(name: string): void;

  /**
   * Accepts a warning, which is then no longer printed.
   *
   * @param ruleId the id that the warning shows
   * @param reason why it is acceptable here
   * @param scope limits this to what is already declared in that construct
   */
  acknowledge(ruleId: string, reason: string, scope?: IConstruct): void;

  /** What the rules find in the app as it stands now, for this store and its transfers. It prints nothing, and does not throw. */
  findings(): GarageFinding[];
}

/** The behaviour that all kinds of store share. */
export abstract class GarageClusterBase extends Construct implements IGarageCluster {
  public get name(): string {
    const { spec } = Store.orRequest(this);
    return (spec.requestTo ?? spec).name;
  }

  public get namespace(): string | undefined {
    const { spec } = Store.orRequest(this);
    return (spec.requestTo ?? spec).namespace;
  }

  public get region(): string {
    return Store.orRequest(this).spec.region;
  }

  public get s3Endpoint(): string {
    return s3Endpoint(Store.orRequest(this).spec);
  }

  public addBucket(id: string, options: GarageBucketOptions = {}): GarageBucket {
    return new GarageBucket(this, `Bucket-${id}`, {
      ...options,
      name: options.name ?? id?.toLowerCase(),
      cluster: this,
    });
  }

  public addKey(id: string, options: GarageKeyOptions = {}): GarageKey {
    return new GarageKey(this, `Key-${id}`, { ...options, name: options.name ?? id?.toLowerCase(), cluster: this });
  }

  public acknowledge(ruleId: string, reason: string, scope?: IConstruct): void {
    Store.orRequest(this).acknowledge(ruleId, reason, scope);
  }

  public findings(): GarageFinding[] {
    return Store.orRequest(this)
      .findings()
      .map(({ rule, level, owner, message }) => ({
        rule,
        level: level as GarageFindingLevel,
        path: owner.node.path,
        message,
      }));
  }

  public deleteBucket(name: string): void {
    Store.orRequest(this).edit(({ deletedBuckets }) => deletedBuckets.push({ name: String(name) }));
  }
}
