// Which references across namespaces the grants allow. Synthesis and the Job both ask here.
import { RIGHTS, type BucketSpec, type GrantSpec, type KeySpec, type ReferenceGrantSpec, type Right } from './access';
import type { StoreSpec } from './store';

/** The namespaces whose keys end with them, and which the Job may read for that. */
export function watchedNamespaces({ namespace: home, requestTo, referenceGrants }: StoreSpec): string[] {
  // A ClusterRoleBinding must name the Job's namespace. A store without one has no tenant with a key.
  if (home === undefined || requestTo) return [];
  const names = referenceGrants
    .filter(({ readsNamespaces, withdrawn }) => readsNamespaces && !withdrawn)
    .flatMap(({ namespaces }) => namespaces);
  return [...new Set(names)].filter((name) => name !== home);
}

export class Tenancy {
  private readonly homes: Map<string, string | undefined>;
  private readonly grants: ReferenceGrantSpec[];

  /** @param withdrawnToo counts withdrawn grants, to tell what rested on them */
  constructor(
    private readonly store: StoreSpec,
    withdrawnToo = false,
  ) {
    this.homes = new Map(store.buckets.map(({ name, namespace }) => [name, namespace]));
    this.grants = store.referenceGrants.filter((grant) => (withdrawnToo || !grant.withdrawn) && this.isByOwner(grant));
  }

  /** A bucket that the code does not declare belongs to the store's namespace. */
  public isByOwner({ bucket, namespace }: ReferenceGrantSpec): boolean {
    return namespace === (bucket === undefined ? undefined : this.homes.get(bucket));
  }

  /** The grants to a namespace, on a bucket or else on the store. */
  public grantsTo(namespace: string | undefined, bucket?: string): ReferenceGrantSpec[] {
    const name = namespace ?? this.store.namespace ?? '';
    return this.grants.filter((grant) => grant.bucket === bucket && grant.namespaces.includes(name));
  }

  public allowsBucket({ namespace }: BucketSpec): boolean {
    return namespace === undefined || this.grantsTo(namespace).length > 0;
  }

  /** Whether the store's owner hands a bucket that exists to the tenant that declares it. */
  public mayAdopt({ name, namespace }: BucketSpec): boolean {
    return this.grantsTo(namespace).some(({ adoptableBuckets }) => adoptableBuckets?.includes(name));
  }

  public allowsKey(key: KeySpec): boolean {
    const { namespace, grants } = key;
    return (
      namespace === undefined ||
      this.grantsTo(namespace).length > 0 ||
      grants.some((grant) => this.allowsGrant(key, grant))
    );
  }

  public allowsGrant({ namespace }: KeySpec, { bucket, rights }: GrantSpec): boolean {
    const allowed = this.mostRights(namespace, bucket);
    return rights.every((right) => allowed.includes(right));
  }

  /** What the keys of a namespace may have on a bucket. */
  public mostRights(namespace: string | undefined, bucket: string): Right[] {
    const home = this.homes.get(bucket);
    const [terms] = home === undefined ? [] : this.grantsTo(home);
    if (home !== undefined && !terms) return [];
    const shares = terms?.allowSharing === false ? [] : this.grantsTo(namespace, bucket);
    const rights = home === namespace ? RIGHTS : shares.flatMap(({ maxRights }): Right[] => maxRights ?? ['read']);
    // An owner can turn the website on over S3.
    return rights.filter((right) => right !== 'owner' || terms?.allowWebsites !== false);
  }

  /** The spec without what no grant allows, which the Job then treats as dropped. */
  public admitted(): StoreSpec {
    const { buckets, keys } = this.store;
    const narrowed = (key: KeySpec): KeySpec => ({
      ...key,
      grants: key.grants.filter((grant) => this.allowsGrant(key, grant)),
    });
    return {
      ...this.store,
      buckets: buckets.filter((bucket) => this.allowsBucket(bucket)),
      keys: keys.filter((key) => this.allowsKey(key)).map(narrowed),
    };
  }
}
