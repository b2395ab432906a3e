import { Construct, type IConstruct } from 'constructs';
import { GarageAccess, rightsOf } from './access';
import {
  bucketSettings,
  type GarageBucketOptions,
  type GarageCorsRule,
  type GarageLifecycleRule,
} from './bucket-options';
import { GarageKey } from './key';
import { homeOf } from './tenancy';
import { apiObjectOf, keysOf, type GarageAttachOptions } from './workload';
import { SUBJECT } from '../../rules/rule';
import { isBucketId, type BucketSpec } from '../../spec/access';
import { slug } from '../../spec/names';
import type { IGarageCluster } from '../cluster/cluster-base';
import { checkProps } from '../internal/check-props';
import { Store } from '../internal/store';

/** Settings of a grant. All but `localAlias` are for workloads. */
export interface GarageGrantOptions extends GarageAttachOptions {
  /**
   * The name of the key that is made for the workload. Its grants with the same name share one key, and so their rights.
   *
   * To share a key among workloads, make it with `addKey` and `attach` it to each.
   *
   * @default - the workload's id in lower case
   */
  readonly keyName?: string;

  /**
   * A name for the bucket that only this key sees.
   *
   * @default - none
   */
  readonly localAlias?: string;
}

/** A bucket that rights can be granted on. A grantee is a `GarageKey`, or any workload, which then gets a key. */
export interface IGarageBucket extends IConstruct {
  /** The name that clients use, or the id of a bucket that is known only by that. */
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

/** Properties of a `GarageBucket`. */
export interface GarageBucketProps extends GarageBucketOptions {
  /** The store that holds the bucket. */
  readonly cluster: IGarageCluster;
}

/** The grants that declared and referenced buckets share. */
export abstract class GarageBucketBase extends Construct implements IGarageBucket {
  public abstract readonly name: string;
  public abstract readonly cluster: IGarageCluster;

  public grantRead(grantee: IConstruct, options?: GarageGrantOptions): GarageKey {
    return this.grant(GarageAccess.READ, grantee, options);
  }

  public grantWrite(grantee: IConstruct, options?: GarageGrantOptions): GarageKey {
    return this.grant(GarageAccess.WRITE, grantee, options);
  }

  public grantReadWrite(grantee: IConstruct, options?: GarageGrantOptions): GarageKey {
    return this.grant(GarageAccess.READ_WRITE, grantee, options);
  }

  public grantOwner(grantee: IConstruct, options?: GarageGrantOptions): GarageKey {
    return this.grant(GarageAccess.OWNER, grantee, options);
  }

  private grant(access: GarageAccess, grantee: IConstruct, options: GarageGrantOptions = {}): GarageKey {
    checkProps(this, 'GarageGrantOptions', options);
    const { localAlias, keyName, ...attach } = options;
    const toKey = GarageKey.isGarageKey(grantee);
    if (toKey && (keyName ?? attach.containers ?? attach.envPrefix)) {
      throw new Error(
        `[${this.node.path}] these options apply to workloads, but '${grantee.name}' is a key; leave them out`,
      );
    }
    const key = toKey ? grantee : this.keyFor(grantee, keyName);
    if (key.cluster !== this.cluster) {
      throw new Error(
        `[${this.node.path}] the key '${key.name}' is for the store '${key.cluster.name}'; make one on '${this.cluster.name}'`,
      );
    }
    if (!toKey) key.attach(grantee, attach);
    key._allow({ bucket: this.name, rights: rightsOf(access), localAlias });
    return key;
  }

  private keyFor(workload: IConstruct, keyName?: string): GarageKey {
    const { cluster } = this;
    const keys = keysOf(workload).filter(GarageKey.isGarageKey);
    const name = keyName ?? slug(meaningfulId(workload));
    const props = { cluster, name, namespace: apiObjectOf(workload).metadata.namespace };
    const earlier = keys.find((key) => key.cluster === cluster && key.name === name);
    return earlier ?? new GarageKey(workload as Construct, `GarageKey${keys.length || ''}`, props);
  }
}

/**
 * A bucket, created if it is absent and adopted if it is there.
 *
 * Dropping it from the code keeps its objects, and turns off the website and the rules that the code gave it.
 */
export class GarageBucket extends GarageBucketBase {
  /** Refers to a bucket that exists in Garage, to grant rights on it. It is never created or changed. */
  public static fromBucketName(scope: Construct, id: string, cluster: IGarageCluster, name: string): IGarageBucket {
    return new BucketReference(scope, id, cluster, String(name));
  }

  /** The same, by the 64 hex digits of its id. */
  public static fromBucketId(scope: Construct, id: string, cluster: IGarageCluster, bucketId: string): IGarageBucket {
    const digits = String(bucketId).toLowerCase();
    if (!isBucketId(digits)) {
      throw new Error(`[${scope.node.path}/${id}] bucket-name: the id is '${bucketId}'; give all 64 hex digits`);
    }
    return new BucketReference(scope, id, cluster, digits);
  }

  public readonly name: string;
  public readonly cluster: IGarageCluster;

  private readonly spec: BucketSpec;

  constructor(scope: Construct, id: string, props: GarageBucketProps) {
    super(scope, id);
    checkProps(this, 'GarageBucketProps', props);
    const store = Store.orRequest(props.cluster);
    this.cluster = props.cluster;
    this.name = props.name ?? id.toLowerCase();
    this.spec = { name: this.name, namespace: homeOf(this, store), ...bucketSettings(props) };
    store.edit(({ buckets }) => buckets.push(this.spec));
    store.own(this, SUBJECT.bucket(this.spec));
  }

  /** Adds to `lifecycleRules`. The bucket then has only the rules that the code states. */
  public addLifecycleRule(rule: GarageLifecycleRule): void {
    this.add('lifecycle', { lifecycleRules: [rule] });
  }

  /** Adds to `corsRules`. The bucket then has only the rules that the code states. */
  public addCorsRule(rule: GarageCorsRule): void {
    this.add('cors', { corsRules: [rule] });
  }

  /** Adds to `aliases`. */
  public addAlias(alias: string): void {
    this.add('aliases', { aliases: [alias] });
  }

  private add(list: 'lifecycle' | 'cors' | 'aliases', options: GarageBucketOptions): void {
    checkProps(this, 'GarageBucketOptions', options);
    const items = [...(this.spec[list] ?? []), ...bucketSettings(options)[list]!];
    Store.orRequest(this.cluster).edit(() => Object.assign(this.spec, { [list]: items }));
  }
}

class BucketReference extends GarageBucketBase {
  constructor(
    scope: Construct,
    id: string,
    public readonly cluster: IGarageCluster,
    public readonly name: string,
  ) {
    super(scope, id);
    Store.orRequest(cluster);
  }
}

function meaningfulId({ node }: IConstruct): string {
  return node.scope && ['Resource', 'Default'].includes(node.id) ? meaningfulId(node.scope) : node.id;
}
