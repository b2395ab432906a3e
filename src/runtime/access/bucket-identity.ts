// Which bucket in Garage a declaration means. Names move from one bucket to another, so this is decided anew each time.
import { Adoption } from './adoption';
import type { Inventory } from './inventory';
import { Failure, NotYet } from '../../clients/errors';
import type { BucketSpec } from '../../spec/access';
import { parseOrigin } from '../../spec/request';
import { Tenancy } from '../../spec/tenancy';
import { all, orFailure } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import type { BucketRecord, Ledger } from '../state/ledger';

/** The bucket's id, undefined if it is yet to be made, or why the declaration may not have it. */
export type Identity = string | undefined | Failure;

export const namesOf = (bucket: BucketSpec): string[] => [bucket.name, ...(bucket.aliases ?? [])];

/** With the name that it gives up, which no other bucket may have meanwhile. */
export const claimedBy = (bucket: BucketSpec): string[] => namesOf(bucket).concat(bucket.renamedFrom ?? []);

/** By name. No two declarations get the same bucket, or their keys would reach each other's objects. */
export function idsOf(buckets: BucketSpec[], ledger: Ledger, inventory: Inventory): Map<string, string> {
  const idOf = (name = ''): string | undefined => inventory.buckets.get(name);
  const recordedId = (name = ''): string | undefined =>
    [ledger.buckets.get(name)?.id].find((id) => inventory.aliases.has(id!));
  // From the strongest claim to the weakest. The last finds a bucket whose name was taken off by hand.
  const claims: ((bucket: BucketSpec) => string | undefined)[] = [
    ({ id }) => id,
    ({ name }) => [idOf(name)].find((id) => id === recordedId(name)),
    ({ renamedFrom }) => [idOf(renamedFrom)].find((id) => id === recordedId(renamedFrom)),
    ({ name }) => idOf(name),
    ({ renamedFrom }) => idOf(renamedFrom),
    ({ name }) => recordedId(name),
  ];
  const [ids, taken] = [new Map<string, string>(), new Set<string>()];
  for (const claim of claims) {
    for (const bucket of buckets) {
      const id = ids.has(bucket.name) ? undefined : claim(bucket);
      if (!id || taken.has(id)) continue;
      ids.set(bucket.name, id);
      taken.add(id);
    }
  }
  return ids;
}

/** The same, with why a declaration may not have its bucket. */
export function identify(run: RunState, inventory: Inventory): Map<string, Identity> {
  const { spec, ledger } = run;
  const ids = idsOf(spec.buckets, ledger, inventory);
  const claimants = new Map(spec.buckets.map((bucket) => [ids.get(bucket.name), bucket]));
  const idOf = (name: string): string | undefined => inventory.buckets.get(name);
  const [tenancy, adoption] = [new Tenancy(spec), new Adoption(run, inventory)];
  const check = (bucket: BucketSpec): string | undefined => {
    const id = ids.get(bucket.name);
    if (id && !inventory.aliases.has(id)) throw new Failure(`no bucket has the id ${id}`, `Correct 'bucketId'.`);
    for (const name of claimedBy(bucket)) {
      const other = idOf(name);
      if (other && other !== id) throw nameIsTaken(run, inventory, name, other, claimants.get(other));
    }
    if (id && bucket.namespace) requireTenantsOwn(run, tenancy, bucket, id, idOf(bucket.name) === id);
    if (id && !bucket.namespace) adoption.requireAllowed(bucket, id);
    return id;
  };
  return new Map(all(spec.buckets, (bucket) => [bucket.name, orFailure(() => check(bucket))]));
}

/** @param claimant the declaration of the bucket that has the name now */
function nameIsTaken(
  { ledger }: RunState,
  inventory: Inventory,
  name: string,
  id: string,
  claimant?: BucketSpec,
): Failure {
  const problem = `one of its names, or its 'renamedFrom', belongs to the bucket ${id} (${inventory.aliases.get(id)})`;
  const remedy = 'Choose another name, or take it off that bucket.';
  const isGivenUp =
    claimant && !namesOf(claimant).includes(name) && ledger.buckets.get(claimant.name)?.aliases?.includes(name);
  return isGivenUp ? new NotYet(problem, remedy, 30) : new Failure(problem, remedy);
}

type Home = Pick<BucketSpec, 'namespace' | 'origin'>;

/** A namespace that was deleted and made again is another. */
export const hasSameHome = (one: Home, other: Home): boolean =>
  one.namespace === other.namespace && parseOrigin(one.origin).namespaceId === parseOrigin(other.origin).namespaceId;

function requireTenantsOwn(
  { ledger }: RunState,
  tenancy: Tenancy,
  bucket: BucketSpec,
  id: string,
  hasItsName: boolean,
): void {
  const { name, namespace, renamedFrom = '' } = bucket;
  const isTheirs = (record?: BucketRecord): boolean =>
    !!record && hasSameHome(record, bucket) && (record.id ?? id) === id;
  if (isTheirs(ledger.buckets.get(name)) || isTheirs(ledger.buckets.get(renamedFrom))) return;
  if ([...ledger.buckets.values()].some((record) => record.id && isTheirs(record))) return;
  if (hasItsName && tenancy.mayAdopt(bucket)) return;
  throw new Failure(
    `it exists already, and is not that of the namespace ${namespace}`,
    `Choose another name, or have the store's owner list it in 'adoptableBuckets'.`,
  );
}

/** The id behind a grant. A declared bucket has one only if the ledger gives it to that namespace. */
export function grantedBucketId(
  { ledger }: RunState,
  { declared, buckets, aliases }: Inventory,
  bucket: string,
): string | undefined {
  const record = ledger.buckets.get(bucket);
  const id = declared.has(bucket)
    ? record?.namespace === declared.get(bucket) && record?.id
    : (buckets.get(bucket) ?? bucket);
  return id && aliases.has(id) ? id : undefined;
}
