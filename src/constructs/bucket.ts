import type { Size } from 'cdk8s';
import { Construct, type IConstruct } from 'constructs';
import { checkProps } from './check-props';
import type { IGarageCluster } from './cluster-base';
import { GarageKey, namespaceOf } from './key';
import { Store } from './store';
import { toBytes } from './units';
import { bindWorkload, type GarageGrantOptions } from './workload-grant';
import { SUBJECT } from '../rules/rule';
import type { BucketSpec, Right } from '../spec/access';

/** A bucket that rights can be granted on. A grantee is a `GarageKey`, or any workload, which then gets a key. */
export interface IGarageBucket extends IConstruct {
  /** The name that clients use. */
  readonly name: string;
  /** The store that holds it. */
  readonly cluster: IGarageCluster;

  /** Allows listing and reading objects. Returns the grantee's key. */
  grantRead(grantee: IConstruct, options?: GarageGrantOptions): GarageKey;

  /** Allows writing and deleting objects, but not reading them. Returns the grantee's key. */
  grantWrite(grantee: IConstruct, options?: GarageGrantOptions): GarageKey;

  /** Allows reading and writing. Returns the grantee's key. */
  grantReadWrite(grantee: IConstruct, options?: GarageGrantOptions): GarageKey;

  /** Allows reading, writing, changing the bucket's settings and deleting it. Returns the grantee's key. */
  grantOwner(grantee: IConstruct, options?: GarageGrantOptions): GarageKey;
}

/** Settings of a bucket. One that the code never stated is left as Garage has it. */
export interface GarageBucketOptions {
  /**
   * The name that clients use.
   *
   * @default - the id in lower case
   */
  readonly name?: string;

  /**
   * The most data that the bucket may hold.
   *
   * @default - limited only by the store's capacity
   */
  readonly maxSize?: Size;

  /**
   * The most objects that the bucket may hold.
   *
   * @default - no limit
   */
  readonly maxObjects?: number;
}

/** Properties of a `GarageBucket`. */
export interface GarageBucketProps extends GarageBucketOptions {
  /** The store that holds the bucket. */
  readonly cluster: IGarageCluster;
}

/** A bucket, created if it is absent and adopted if it is there. Dropping it from the code deletes nothing. */
export class GarageBucket extends Construct implements IGarageBucket {
  public readonly name: string;
  public readonly cluster: IGarageCluster;

  constructor(scope: Construct, id: string, props: GarageBucketProps) {
    super(scope, id);
    checkProps(this, 'GarageBucketProps', props);
    const store = Store.of(props.cluster);
    this.cluster = props.cluster;
    this.name = props.name ?? id.toLowerCase();
    const spec: BucketSpec = {
      name: this.name,
      namespace: store.foreign(namespaceOf(this, props.cluster)),
      maxBytes: toBytes(props.maxSize),
      maxObjects: props.maxObjects,
    };
    store.edit(({ buckets }) => buckets.push(spec));
    store.own(this, SUBJECT.bucket(spec));
  }

  public grantRead(grantee: IConstruct, options?: GarageGrantOptions): GarageKey {
    return this.grant(['read'], grantee, options);
  }

  public grantWrite(grantee: IConstruct, options?: GarageGrantOptions): GarageKey {
    return this.grant(['write'], grantee, options);
  }

  public grantReadWrite(grantee: IConstruct, options?: GarageGrantOptions): GarageKey {
    return this.grant(['read', 'write'], grantee, options);
  }

  public grantOwner(grantee: IConstruct, options?: GarageGrantOptions): GarageKey {
    return this.grant(['read', 'write', 'owner'], grantee, options);
  }

  private grant(rights: Right[], grantee: IConstruct, options: GarageGrantOptions = {}): GarageKey {
    checkProps(this, 'GarageGrantOptions', options);
    const toKey = GarageKey.isGarageKey(grantee);
    if (toKey && Object.values(options).some((value) => value !== undefined)) {
      throw new Error(`[${this.node.path}] options apply to workloads, but '${grantee.name}' is a key; leave them out`);
    }
    const key = toKey ? grantee : bindWorkload(grantee, this.cluster, options);
    if (key.cluster !== this.cluster) {
      throw new Error(
        `[${this.node.path}] the key '${key.name}' is for the store '${key.cluster.name}'; make one on '${this.cluster.name}'`,
      );
    }
    key._allow(this.name, rights);
    return key;
  }
}
