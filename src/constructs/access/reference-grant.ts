import type { Size } from 'cdk8s';
import { Construct } from 'constructs';
import { rightsOf, type GarageAccess } from './access';
import type { IGarageBucket } from './bucket';
import { homeOf } from './tenancy';
import { SUBJECT } from '../../rules/rule';
import type { ReferenceGrantSpec } from '../../spec/access';
import { watchedNamespaces } from '../../spec/tenancy';
import type { IGarageCluster } from '../cluster/cluster-base';
import { provisionerOf } from '../cluster/provisioner';
import { checkProps } from '../internal/check-props';
import { Store } from '../internal/store';
import { toBytes } from '../internal/units';

/** Properties of a `GarageReferenceGrant`. Give `cluster` or `bucket`. */
export interface GarageReferenceGrantProps {
  /**
   * The namespaces that it is for.
   *
   * @default - only those that `namespaceSelector` matches
   */
  readonly namespaces?: string[];

  /**
   * Lets them make buckets and keys in this store, which other tenants cannot reach.
   *
   * @default - the grant is on a bucket
   */
  readonly cluster?: IGarageCluster;

  /**
   * Lets them make keys of their own for this bucket.
   *
   * @default - the grant is on a store
   */
  readonly bucket?: IGarageBucket;

  /**
   * On a bucket: the most that their keys may do there.
   *
   * @default GarageAccess.READ
   */
  readonly maxAccess?: GarageAccess;

  /**
   * On a store: what the names of their buckets must start with. `{namespace}` stands for each one's own.
   *
   * @default - any free name
   */
  readonly bucketPrefix?: string;

  /**
   * On a store: the most that the `maxSize` of one namespace's buckets may add up to. Each must then state one.
   *
   * @default - no ceiling
   */
  readonly maxSize?: Size;

  /**
   * On a store: buckets that exist already, and that they may take over by declaring them.
   *
   * @default - none
   */
  readonly adoptableBuckets?: string[];

  /**
   * On a store: takes their requests, which apps in other repositories write with `GarageCluster.fromName`.
   *
   * @default - only this app declares their buckets and keys
   */
  readonly selfService?: boolean;

  /**
   * With `selfService`: also the namespaces that have these labels. The Job gets a ClusterRole to list namespaces.
   *
   * @default - none
   */
  readonly namespaceSelector?: Record<string, string>;

  /**
   * Deleting one of `namespaces` ends its keys, and turns off the websites and rules of its buckets. The Job gets a
   * ClusterRole to read those Namespaces, and nothing else. If you cannot apply a ClusterRole, set it to false in every grant.
   *
   * @default true
   */
  readonly endKeysWithNamespace?: boolean;

  /**
   * With `selfService`: whom they should ask, which every answer tells them.
   *
   * @default - the owner of the store
   */
  readonly contact?: string;

  /**
   * On a store: how many buckets one namespace may have. With `selfService`, those that it has dropped count too.
   *
   * @default - 10 with `selfService`, and otherwise no limit
   */
  readonly maxBuckets?: number;

  /**
   * On a store: how many keys one namespace may have.
   *
   * @default - 10 with `selfService`, and otherwise no limit
   */
  readonly maxKeys?: number;

  /**
   * On a store: whether they may make a bucket a public website, or give a key the right `owner`, which can do the same.
   *
   * @default - false with `selfService`, and otherwise true
   */
  readonly allowWebsites?: boolean;

  /**
   * On a store: whether their buckets may have `aliases`, which must have the prefix too.
   *
   * @default - false with `selfService`, and otherwise true
   */
  readonly allowAliases?: boolean;

  /**
   * On a store: whether they may open a bucket of theirs to another namespace, with a grant of their own.
   *
   * @default - false with `selfService`, and otherwise true
   */
  readonly allowSharing?: boolean;

  /**
   * Revokes all that rested on the grant, while the tenants' code still declares it. Their buckets keep their objects.
   *
   * @default false
   */
  readonly withdrawn?: boolean;
}

const SELF_SERVICE_DEFAULTS = { maxBuckets: 10, maxKeys: 10, allows: false };

/** Opens a store or a bucket to other namespaces. It counts only in a chart of its target's namespace. */
export class GarageReferenceGrant extends Construct {
  constructor(scope: Construct, id: string, props: GarageReferenceGrantProps) {
    super(scope, id);
    checkProps(this, 'GarageReferenceGrantProps', props);
    const { cluster, bucket, namespaces = [], namespaceSelector, selfService } = props;
    if (!!cluster === !!bucket) {
      throw new Error(
        `[${this.node.path}] props: it has ${cluster ? 'both' : 'neither of'} 'cluster' and 'bucket'; give one`,
      );
    }
    const store = Store.orRequest(cluster ?? bucket!.cluster);
    const defaults = selfService && cluster ? SELF_SERVICE_DEFAULTS : undefined;
    const labels = Object.entries(namespaceSelector ?? {}).map((label) => label.join('='));
    const spec: ReferenceGrantSpec = {
      name: `${bucket?.name ?? '*'} to ${[...namespaces, ...labels].join(', ')}`,
      namespace: homeOf(this, store),
      bucket: bucket?.name,
      namespaces,
      maxRights: props.maxAccess && rightsOf(props.maxAccess),
      bucketPrefix: props.bucketPrefix,
      maxBytes: toBytes(props.maxSize),
      adoptableBuckets: props.adoptableBuckets,
      withdrawn: props.withdrawn || undefined,
      selfService: selfService || undefined,
      namespaceSelector,
      readsNamespaces: props.endKeysWithNamespace ?? (store.spec.requestTo ? undefined : true),
      contact: props.contact,
      maxBuckets: props.maxBuckets ?? defaults?.maxBuckets,
      maxKeys: props.maxKeys ?? defaults?.maxKeys,
      allowWebsites: props.allowWebsites ?? defaults?.allows,
      allowAliases: props.allowAliases ?? defaults?.allows,
      allowSharing: props.allowSharing ?? defaults?.allows,
    };
    store.edit(({ referenceGrants }) => referenceGrants.push(spec));
    store.own(this, SUBJECT.referenceGrant(spec));
    if (selfService && cluster) provisionerOf(cluster)._watchTenants();
    const listsNamespaces = selfService && cluster && namespaceSelector;
    if (listsNamespaces || watchedNamespaces(store.spec).length > 0) {
      provisionerOf(store.cluster)._readNamespaces();
    }
  }
}
