// What tenants have, apart from what their requests say now.
import { isHeldKey, tenancyOf } from './admission';
import { homeOfKey, type CheckedRequests } from './checked-requests';
import { ACCESS_DEFAULTS, RIGHTS, uniteRights } from '../../spec/access';
import { parseName, shortId } from '../../spec/garage-names';
import { inventoryOf, type Inventory } from '../access/inventory';
import { FINISH, write, type Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { Goal, RunState } from '../planning/stage';
import type { BucketRecord } from '../state/ledger';
import type { Admission } from '../state/memory';
import { record } from '../state/transitions';

/** Makes the ledger list the buckets that are tenants' now, each with its id: admission counts them, and guards their names. */
export function planBucketRecords({ store, ownersLedger, reserved }: CheckedRequests, run: RunState): Action[] {
  const { spec, ledger } = run;
  const inventory = inventoryOf(run, 1);
  const owners = new Set(store.buckets.map(({ name }) => ownersLedger.buckets.get(name)?.id));
  const recorded = new Set([...ledger.buckets.values()].map(({ id }) => id));
  const corrections = [...ledger.buckets].flatMap(([name, held]) => {
    const id = held.id ?? (reserved.has(name) ? undefined : inventory.buckets.get(name));
    const isTenants = id && inventory.aliases.has(id) && !owners.has(id);
    return isTenants ? record(ledger, 'settleBucket', name, { id }) : record(ledger, 'forgetBucket', name);
  });
  if (corrections.length > 0) return corrections;

  // Garage does not know whose a bucket is, but the names of a tenant's keys do.
  const homes = new Map(
    [...inventory.keys.values()].flatMap((key) => {
      const { name = '', notes } = parseName(spec, key.name) ?? {};
      return notes?.mark === ledger.mark ? notes!.owned.map((id) => [id, homeOfKey(name)] as const) : [];
    }),
  );
  const found = [...inventory.aliases].flatMap(([id, [name]]) => {
    const home = name && !recorded.has(id) && !owners.has(id) && !ledger.buckets.has(name) && homes.get(shortId(id));
    return home ? record(ledger, 'intendBucket', name, { id, ...home, managed: [] }, []) : [];
  });
  return [...found, FINISH];
}

/** A tenant must not keep a right that was taken from it by making its request unreadable. */
export function heldKeyGoals(checked: CheckedRequests, admission: Admission, run: RunState): Goal[] {
  const { spec, ledger } = run;
  const held = [...ledger.keys].filter(([name]) => isHeldKey(checked, admission, name));
  if (held.length === 0) return [];
  const inventory = inventoryOf(run, held.length);
  const tenancy = tenancyOf(checked, ledger, inventory, admission);
  const denials = (name: string, accessKeyId: string): Action[] => {
    const info = inventory.keyDetails(name, accessKeyId);
    const noted = parseName(spec, info.name)?.notes?.granted ?? [];
    return info.buckets.flatMap(({ id: bucketId, permissions }) => {
      const names = [...(inventory.aliases.get(bucketId) ?? []), bucketId];
      const allowed = uniteRights(...names.map((bucket) => tenancy.mostRights(homeOfKey(name).namespace, bucket)));
      const excess = RIGHTS.filter((right) => permissions[right] && !allowed.includes(right));
      if (excess.length === 0 || !noted.includes(shortId(bucketId))) return [];
      return write(inventory.adminFor(name), 'DenyBucketKey', {
        body: { bucketId, accessKeyId, permissions: Object.fromEntries(excess.map((right) => [right, true])) },
        says: `key ${name} (${accessKeyId}): revoked ${excess.join(', ')} on bucket ${names[0]}`,
      });
    });
  };
  return held.map(([name, { generations }]) => ({
    name: `key ${name}`,
    plan: () => {
      const existing = Object.values(generations).filter(({ id }) => inventory.keys.has(id));
      const actions = [
        ...all(existing, ({ id }) => denials(name, id)).flat(),
        ...planMissingEnds(run, inventory, name),
      ];
      const doubt = record(ledger, 'settleKey', name, { applied: undefined });
      return actions.length === 0 ? [] : doubt.length > 0 ? doubt : [...actions, FINISH];
    },
  }));
}

/** An earlier release gave no end to a key that was replaced without a `gracePeriod`. */
function planMissingEnds({ ledger, now }: RunState, inventory: Inventory, name: string): Action[] {
  const endless = Object.entries(ledger.keys.get(name)!.generations).filter(
    ([, { id, replacedAt, endsAt }]) => replacedAt && !endsAt && inventory.keys.has(id),
  );
  return endless.flatMap(([n, generation]) => {
    const { id, expiration } = inventory.keys.get(generation.id)!;
    const graceEnd = now + ACCESS_DEFAULTS.graceSeconds * 1000;
    const endsAt = new Date(Math.min(graceEnd, expiration ? Date.parse(expiration) : Infinity)).toISOString();
    return [
      write(inventory.adminFor(name), 'UpdateKey', {
        body: { expiration: endsAt },
        query: { id },
        says: `key ${name} (${id}): it was replaced, and ends at ${endsAt}`,
      }),
      ...record(ledger, 'setGeneration', name, Number(n), { ...generation, replacedAt: now, endsAt }),
    ];
  });
}

/** A tenant must not keep a website either, once its grant stops allowing one. A scheduled run also finds one that a key has turned on. */
export function forbiddenWebsiteGoals({ tenants }: CheckedRequests, run: RunState): Goal[] {
  const { ledger, thorough } = run;
  const suspects = [...ledger.buckets].filter(
    ([, { namespace, managed }]) =>
      tenants.get(namespace!)?.grant?.allowWebsites === false && (thorough || managed.includes('website')),
  );
  if (suspects.length === 0) return [];
  const inventory = inventoryOf(run, suspects.length);
  const planClosing = (name: string, { id = '', managed }: BucketRecord): Action[] => {
    if (!managed.includes('website') && !inventory.bucketInfo(name, id).websiteConfig) return [];
    const says = `bucket ${name}: turned off the website, which its grant does not allow`;
    return [
      write(inventory.adminFor(name), 'UpdateBucket', {
        body: { websiteAccess: { enabled: false } },
        query: { id },
        says,
      }),
      ...record(ledger, 'settleBucket', name, {
        managed: managed.filter((setting) => setting !== 'website' && setting !== 'redirects'),
        applied: undefined,
        rulesApplied: undefined,
      }),
      FINISH,
    ];
  };
  return suspects.map(([name, held]) => ({ name: `bucket ${name}`, plan: () => planClosing(name, held) }));
}
