// Decides what of the requests is carried out. One that is refused changes nothing, and what it had stays.
import { Allowance } from './allowance';
import { Claims } from './claims';
import { homeOfKey, sourceOf, type CheckedRequests } from './checked-requests';
import { Refusal } from '../../clients/admin';
import { Failure } from '../../clients/errors';
import { qualifiedName, type BucketSpec, type KeySpec } from '../../spec/access';
import { grantsForShares, parseOrigin, SELF_SERVICE_LIMITS, type Request } from '../../spec/request';
import { Tenancy } from '../../spec/tenancy';
import { hasSameHome } from '../access/bucket-identity';
import { inventoryOf, type Inventory } from '../access/inventory';
import { all, orFailure } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import type { BucketRecord, Ledger } from '../state/ledger';
import type { Admission } from '../state/memory';

export function admit(checked: CheckedRequests, run: RunState): Admission {
  const { ledger } = run;
  const inventory = inventoryOf(run, 1);
  const claims = new Claims(checked, ledger, inventory);
  const totals = { buckets: new Set(ledger.buckets.keys()), keys: new Set(ledger.keys.keys()) };
  const [refused, deferred] = [new Map<string, string[]>(), new Set<string>()];
  const admitted: (Request & { namespace: string; origin: string })[] = [];

  all([...checked.tenants.values()], (tenant) => {
    const allowance = tenant.requests.length > 0 ? new Allowance(checked, tenant, ledger, inventory) : undefined;
    for (const { id, origin, request: asked, faults } of tenant.requests) {
      const request = asked && claims.withoutIdleRenames(asked);
      const taken = request ? [...claims.faultsOf(request), ...overflows(totals, request)] : faults;
      const judged = request && taken.length === 0 ? orFailure(() => allowance!.judge(origin, request)) : undefined;
      // Garage refuses to tell of a bucket that its tenant has just deleted.
      if (judged instanceof Failure && !(judged instanceof Refusal)) throw judged;
      if (!request || !judged || judged instanceof Failure || judged.faults.length > 0) {
        refused.set(id, judged instanceof Failure ? [judged.message] : (judged?.faults ?? taken));
        continue;
      }
      claims.grant(request);
      allowance!.grant(origin, request);
      request.buckets.forEach(({ name }) => totals.buckets.add(name));
      request.keys.forEach((key) => totals.keys.add(qualifiedName(key)));
      judged.interim.forEach((_, name) => deferred.add(name));
      const buckets = request.buckets.map((each) => ({
        ...each,
        maxBytes: judged.interim.get(each.name) ?? each.maxBytes,
      }));
      admitted.push({ ...request, buckets, namespace: tenant.namespace, origin });
    }
  });

  const buckets = admitted.flatMap((request) => request.buckets);
  const tenancy = tenancyOf(checked, ledger, inventory, { buckets, refused });
  const asked = admitted.flatMap((request) => request.keys);
  const denied = new Map(asked.flatMap((key) => denialOf(tenancy, key)));
  const keys = asked.filter((key) => !denied.has(qualifiedName(key)));

  const inUse = new Set(keys.flatMap(({ grants }) => grants.map(({ bucket }) => bucket)));
  const isUsed = (name: string, record: BucketRecord): boolean =>
    inventory.buckets.get(name) !== record.id ||
    inUse.has(name) ||
    claims.isGranted(name) ||
    claims.isSpokenFor(name, record);
  // A name that is not one of the asker's buckets is passed over, so that the line can stay in the code.
  const isOf = (asker: Pick<BucketSpec, 'namespace' | 'origin'>, name: string): boolean =>
    ledger.buckets.has(name) && hasSameHome(ledger.buckets.get(name)!, asker);
  const doomed = [
    ...new Set([
      ...checked.store.deletedBuckets.map(({ name }) => name).filter((name) => ledger.buckets.has(name)),
      ...admitted.flatMap((request) => request.deletedBuckets.filter((name) => isOf(request, name))),
    ]),
  ];
  const spared = new Set(doomed.filter((name) => isUsed(name, ledger.buckets.get(name)!)));
  const deletedBuckets = doomed.filter((name) => !spared.has(name)).map((name) => ({ name }));
  const held = [...ledger.buckets].filter(([, record]) => isHeld(checked, { refused }, record));
  const heldBuckets = new Set(held.map(([name]) => name));
  return { buckets, keys, deletedBuckets, refused, denied, deferred, spared, heldBuckets };
}

function* overflows(totals: Record<'buckets' | 'keys', Set<string>>, { buckets, keys }: Request): Generator<string> {
  const names = { buckets: buckets.map(({ name }) => name), keys: keys.map(qualifiedName) };
  for (const what of ['buckets', 'keys'] as const) {
    const more = names[what].filter((name) => !totals[what].has(name)).length;
    if (more > 0 && totals[what].size + more > SELF_SERVICE_LIMITS[what]) {
      yield `the store is full: it takes ${SELF_SERVICE_LIMITS[what]} ${what} by request`;
    }
  }
}

/** Only that key is refused, so that two tenants can share with each other in either order. */
function denialOf(tenancy: Tenancy, key: KeySpec): [string, string][] {
  const grant = key.grants.find((each) => !tenancy.allowsGrant(key, each));
  if (!grant) return [];
  const problem = `no grant gives '${key.namespace}' ${grant.rights.join(', ')} on the bucket '${grant.bucket}'`;
  return [[qualifiedName(key), `${problem}, so this key is not made or changed; ask that bucket's owner, or drop it`]];
}

/** Whether what a request had stays as it is, since the request is refused or cannot be read. */
function isHeld(checked: CheckedRequests, { refused }: Pick<Admission, 'refused'>, home: Parameters<typeof sourceOf>[1]): boolean {
  const source = sourceOf(checked, home);
  return !!source && (source === 'unseen' || refused.has(source.id));
}

export const isHeldKey = (checked: CheckedRequests, admission: Admission, name: string): boolean =>
  admission.denied.has(name) || isHeld(checked, admission, homeOfKey(name));

/** The one model of tenancy, over the owner's buckets and every tenant's. */
export function tenancyOf(
  checked: CheckedRequests,
  ledger: Ledger,
  inventory: Inventory,
  admission: Pick<Admission, 'buckets' | 'refused'>,
): Tenancy {
  const { store, tenants } = checked;
  const declared = new Set(admission.buckets.map(({ name }) => name));
  const kept = [...ledger.buckets].flatMap(([name, record]): BucketSpec[] => {
    if (declared.has(name) || inventory.buckets.get(name) !== record.id) return [];
    const { namespaceId } = tenants.get(record.namespace!) ?? {};
    // No grant names this, so nobody gets a right on what an earlier namespace left.
    if (namespaceId && namespaceId !== parseOrigin(record.origin).namespaceId) return [{ name, namespace: '(deleted)' }];
    return [
      { name, namespace: record.namespace, sharedWith: isHeld(checked, admission, record) ? record.sharedWith : [] },
    ];
  });
  const requested = [...kept, ...admission.buckets];
  return new Tenancy({
    ...store,
    buckets: [...store.buckets, ...requested],
    referenceGrants: [...store.referenceGrants, ...requested.flatMap(grantsForShares)],
  });
}
