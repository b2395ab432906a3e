// A request that is refused or cannot be read keeps what it has, but not what its grant no longer allows.
import { tenancyOf } from './admission';
import type { CheckedRequests } from './checked-requests';
import type { KeyInfo } from '../../clients/admin-types';
import { ACCESS_DEFAULTS, RIGHTS, uniteRights } from '../../spec/access';
import { formatName, homeOfKey, parseName, shortId } from '../../spec/garage-names';
import type { Tenancy } from '../../spec/tenancy';
import { inventoryOf, type Inventory } from '../access/inventory';
import { hasSameHome } from '../access/ownership';
import { FINISH, write, type Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { Goal, RunState } from '../planning/stage';
import type { BucketRecord } from '../state/ledger';
import { record } from '../state/transitions';

/** A tenant must not keep a right that was taken from it by making its request unreadable. */
export function heldKeyGoals(checked: CheckedRequests, run: RunState): Goal[] {
  const { ledger } = run;
  const admission = run.memory.admission!;
  const held = [...ledger.keys].filter(([name]) => admission.heldKeys.has(name));
  if (held.length === 0) return [];
  const inventory = inventoryOf(run, held.length);
  const tenancy = tenancyOf(checked, ledger, inventory, admission);
  const buckets = new Map([...ledger.buckets.values()].map((bucket) => [shortId(bucket.id ?? ''), bucket]));
  return held.map(([name, { generations }]) => ({
    name: `key ${name}`,
    plan: () => {
      const existing = Object.values(generations).filter(({ id }) => inventory.keys.has(id));
      const infos = all(existing, ({ id }) => inventory.keyDetails(name, id));
      const actions = [
        ...infos.flatMap((info) => planDenials(run, inventory, tenancy, name, info)),
        ...infos.flatMap((info) => planUnmarking(run, inventory, buckets, name, info)),
        ...planMissingEnds(run, inventory, name),
      ];
      if (actions.length === 0) return [];
      const unsettling = record(ledger, 'updateKey', name, { settled: undefined });
      return unsettling.length > 0 ? unsettling : [...actions, FINISH];
    },
  }));
}

/** A right that the key's name does not list was given by hand, and stays. */
function planDenials(
  { spec }: RunState,
  inventory: Inventory,
  tenancy: Tenancy,
  name: string,
  info: KeyInfo,
): Action[] {
  const { accessKeyId } = info;
  const noted = parseName(spec, info.name)?.notes?.granted ?? [];
  const actions: Action[] = [];
  for (const { id: bucketId, permissions } of info.buckets.filter(({ id }) => noted.includes(shortId(id)))) {
    const names = [...(inventory.aliases.get(bucketId) ?? []), bucketId];
    const allowed = uniteRights(...names.map((bucket) => tenancy.mostRights(homeOfKey(name).namespace, bucket)));
    const excess = RIGHTS.filter((right) => permissions[right] && !allowed.includes(right));
    if (excess.length === 0) continue;
    const body = { bucketId, accessKeyId, permissions: Object.fromEntries(excess.map((right) => [right, true])) };
    const says = `key ${name} (${accessKeyId}): revoked ${excess.join(', ')} on bucket ${names[0]}`;
    actions.push(write(inventory.adminFor(name), 'DenyBucketKey', { body, says }));
  }
  return actions;
}

/** If the ledgers were lost, its name would otherwise win back a bucket that has changed hands. */
function planUnmarking(
  { spec }: RunState,
  inventory: Inventory,
  bucketsByShortId: Map<string, BucketRecord>,
  name: string,
  info: KeyInfo,
): Action[] {
  const parsed = parseName(spec, info.name);
  if (!parsed?.notes) return [];
  const isItsOwn = (id: string): boolean =>
    bucketsByShortId.has(id) && hasSameHome(bucketsByShortId.get(id)!, homeOfKey(name));
  const owned = parsed.notes.owned.filter(isItsOwn);
  if (owned.length === parsed.notes.owned.length) return [];
  const body = { name: formatName(spec, { ...parsed, notes: { ...parsed.notes, owned } }) };
  return [write(inventory.adminFor(name), 'UpdateKey', { body, query: { id: info.accessKeyId } })];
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
    const unsettling = record(ledger, 'updateBucket', name, { settled: undefined });
    if (unsettling.length > 0) return unsettling;
    const says = `bucket ${name}: turned off the website, which its grant does not allow`;
    return [
      write(inventory.adminFor(name), 'UpdateBucket', {
        body: { websiteAccess: { enabled: false } },
        query: { id },
        says,
      }),
      ...record(ledger, 'updateBucket', name, {
        managed: managed.filter((setting) => setting !== 'website' && setting !== 'redirects'),
      }),
      FINISH,
    ];
  };
  return suspects.map(([name, held]) => ({ name: `bucket ${name}`, plan: () => planClosing(name, held) }));
}
