// The keys of a lost store, which its restore has imported as expired. One is opened only if the code or a request still has it.
import { inventoryOf, type Inventory } from './inventory';
import { expiryUpdate, notesOf, type KeyContext } from './key-rights';
import { isImported, qualifiedName, type KeySpec } from '../../spec/access';
import { formatName, homeOfKey } from '../../spec/garage-names';
import { ownerOf } from '../../spec/names';
import { asRestored, parseWaiting, type WaitingKey } from '../../spec/store-restore';
import { write, type Action } from '../planning/actions';
import type { Goal, RunState } from '../planning/stage';
import type { KeyRecord } from '../state/ledger';

type Waiting = WaitingKey & { id: string };

/** This run's, by their names. */
export function waitingKeysIn({ spec }: RunState, inventory: Inventory): Map<string, Waiting[]> {
  const byName = new Map<string, Waiting[]>();
  for (const { id, name } of inventory.keys.values()) {
    const key = parseWaiting(name);
    if (key?.owner === ownerOf(spec)) byName.set(key.name, [...(byName.get(key.name) ?? []), { ...key, id }]);
  }
  return byName;
}

/** One that was replaced after the backup may have ended since, so it stays ended. */
function stillCounts({ now }: RunState, key: KeySpec, { generation, endsAt, imported }: Waiting): boolean {
  if (generation <= (key.retiredGeneration ?? 0)) return false;
  if (endsAt) return Date.parse(endsAt) > now;
  return generation === (key.generation ?? 1) && !!imported === isImported(key);
}

export function generationsToOpen(
  run: RunState,
  waiting: Map<string, Waiting[]>,
  key: KeySpec,
): KeyRecord['generations'] {
  const kept = waiting.get(asRestored(qualifiedName(key)))?.filter((each) => stillCounts(run, key, each)) ?? [];
  return Object.fromEntries(
    kept.map(({ generation, id, imported, replacedAt, endsAt }) => [
      generation,
      { id, imported: imported && true, replacedAt, endsAt },
    ]),
  );
}

/** Gives the generations on record their names and their ends. */
export function planOpening(context: KeyContext): Action[] {
  const { run, inventory, key, recorded } = context;
  const name = qualifiedName(key);
  const actions: Action[] = [];
  for (const { id } of Object.values(recorded.generations)) {
    const listed = inventory.keys.get(id);
    const waiting = listed && parseWaiting(listed.name);
    if (!waiting) continue;
    const { generation, endsAt, imported } = waiting;
    const body = {
      name: imported?.name ?? formatName(run.spec, { notes: notesOf(context), name, generation, imported: !!imported }),
      ...expiryUpdate(listed.expiration, endsAt ?? key.expiresAt ?? imported?.expiresAt),
    };
    const says = `opened the restored key ${name} (${id})`;
    actions.push(write(inventory.adminFor(key.name), 'UpdateKey', { body, query: { id }, says }));
  }
  return actions;
}

/**
 * Deletes those that have ended since the backup, so that a later commit cannot bring them back.
 * Those of a request that has not come yet stay. So does an imported one that is only dropped, as it would in any store.
 */
export function endedWaitingKeyGoals(run: RunState): Goal[] {
  const { spec, ownersSpec, memory } = run;
  if (!spec.restoredBy) return [];
  const inventory = inventoryOf(run, 1);
  const declared = new Map(spec.keys.map((key) => [asRestored(qualifiedName(key)), key]));
  const homeOf = ({ namespace, origin = '' }: { namespace?: string; origin?: string }): string =>
    `${namespace}/${asRestored(origin)}`;
  const requests = new Set([...spec.buckets, ...spec.keys].map(homeOf));
  const denied = new Set([...(memory.admission?.denied.keys() ?? [])].map(asRestored));
  const hasEnded = (waiting: Waiting): boolean => {
    const key = declared.get(waiting.name);
    if (key) return !stillCounts(run, key, waiting);
    const isKnownToBeDropped =
      !ownersSpec || (requests.has(homeOf(homeOfKey(waiting.name))) && !denied.has(waiting.name));
    return isKnownToBeDropped && !waiting.imported;
  };
  return [...waitingKeysIn(run, inventory).values()]
    .flat()
    .filter(hasEnded)
    .map(({ name, id }) => ({
      name: `restored key ${name} (${id})`,
      plan: () => [
        write(inventory.adminFor(name), 'DeleteKey', {
          query: { id },
          says: `deleted the restored key ${name} (${id}), which has ended`,
        }),
      ],
    }));
}
