// When a key ends. That needs only Garage, so no Secret, Role or member that is missing holds it up.
//
// | What happened                                               | What ends        | When                                    |
// | The code or the request drops it, or its grant is withdrawn | All generations  | First thing in the next run             |
// | Its request, or its tenant's namespace, is deleted          | All generations  | In the next frequent run: see runs.ts   |
// | Its restore, or its copy without a schedule, is done        | All generations  | In the next run: see passing-keys.ts    |
// | `retiredGeneration` is raised, even in a refused request    | Up to that one   | First thing in the next run             |
// | `generation` is raised                                      | The earlier ones | `gracePeriod` after the Secret's write  |
//
// While the store's last run has failed, the deleted namespace of a tenant of the same app is left to the scheduled run.
//
// A request that is refused or cannot be read keeps its other keys. They lose the rights that no grant gives: see requests/refused-requests.ts.
import { droppedTokenGoals } from './admin-tokens';
import { inventoryOf, type Inventory } from './inventory';
import { keyDeletion, wantedProperties } from './key-generations';
import { infoOf, keyContext, planProperties, planRights, type KeyContext } from './key-rights';
import type { KeyInfo } from '../../clients/admin-types';
import { isGone } from '../../clients/kubernetes-types';
import { ACCESS_DEFAULTS, qualifiedName, type KeySpec } from '../../spec/access';
import { JOB_KEY } from '../../spec/garage-names';
import { watchedNamespaces } from '../../spec/tenancy';
import type { Action } from '../planning/actions';
import { all, orFailure } from '../planning/snapshot';
import { ONCE, type Goal, type RunState, type Stage } from '../planning/stage';
import type { Generation } from '../state/ledger';
import { record } from '../state/transitions';

const LONG_AGO = new Date(0).toISOString();

/** The first thing in a run, if Garage answers as it is. The stage 'revocations' does what is left once the store is up, or fails. */
export const END_CREDENTIALS: Stage = {
  name: 'end of credentials',
  area: 'access',
  isAttempt: true,
  once: ONCE,
  goals: (run) => keepingRecords(revocationGoals(withoutKeysOfGoneNamespaces(run))),
};

/** For a store that may not be up. A member that lacks its tables would say that there is no such key. */
export function keepingRecords(goals: Goal[]): Goal[] {
  const forgets = (action: Action): boolean =>
    action.do === 'record' && ['forgetKey', 'forgetToken'].includes(action.transition.name);
  return goals.map(({ name, plan }) => ({ name, plan: () => plan().filter((action) => !forgets(action)) }));
}

/**
 * Of the keys and tokens on record, all that must stop working now.
 *
 * @param held keys that stay although the spec lacks them, each with the last generation that is retired
 */
export function revocationGoals(run: RunState, held = new Map<string, number>()): Goal[] {
  const { spec, ledger } = run;
  const retiredUpTo = new Map([
    ...spec.keys.map((key) => [qualifiedName(key), key.retiredGeneration ?? 0] as const),
    ...held,
    [JOB_KEY, 0],
  ]);
  const retiredOf = (name: string): number[] => generationsOf(run, name).filter((n) => n <= retiredUpTo.get(name)!);
  const dropped = [...ledger.keys.keys()].filter((name) => !retiredUpTo.has(name));
  const rotated = [...retiredUpTo.keys()].filter((name) => retiredOf(name).length > 0);
  const count = dropped.length + rotated.length;
  if (count === 0) return droppedTokenGoals(run);

  const inventory = inventoryOf(run, count);
  // Its record stays until the new generation is in the Secret, which may still hold the old one.
  const planRetirement = (name: string): Action[] => {
    const context = keyContext(run, inventory, { name, grants: [], retiredGeneration: retiredUpTo.get(name) });
    return retiredOf(name).flatMap((n) => planEnd(context, n));
  };
  return [
    ...dropped.map((name) => ({ name: `key ${name}`, plan: () => planKeyDrop(run, inventory, name) })),
    ...rotated.map((name) => ({ name: `key ${name}`, plan: () => planRetirement(name) })),
    ...droppedTokenGoals(run),
  ];
}

const generationsOf = ({ ledger }: RunState, name: string): number[] =>
  Object.keys(ledger.keys.get(name)?.generations ?? {}).map(Number);

/** Without the wait that namespaces.ts allows a chart of the same apply: a namespace that had a key was there before. */
function withoutKeysOfGoneNamespaces(run: RunState): RunState {
  const { spec, ledger, snapshot } = run;
  const recorded = spec.keys.filter((key) => ledger.keys.has(qualifiedName(key)));
  const namespaces = watchedNamespaces(spec).filter((name) => recorded.some(({ namespace }) => namespace === name));
  const areGone = all(namespaces, (name) => orFailure(() => isGone(snapshot.object('Namespace', name))) === true);
  const gone = namespaces.filter((_, n) => areGone[n]);
  const stays = ({ namespace }: KeySpec): boolean => !namespace || !gone.includes(namespace);
  return { ...run, spec: { ...spec, keys: spec.keys.filter(stays) } };
}

/** Ends every generation of a key in the ledger. */
export function planKeyDrop(run: RunState, inventory: Inventory, name: string): Action[] {
  const context = keyContext(run, inventory, { name, grants: [] });
  // An imported key stays in Garage, so a revert could not tell that it has ended.
  const { generations, settled } = context.recorded;
  if (settled && Object.values(generations).some(({ imported }) => imported)) {
    return record(run.ledger, 'updateKey', name, { settled: undefined });
  }
  return [
    ...all(generationsOf(run, name), (n) => planEnd(context, n)).flat(),
    ...record(run.ledger, 'forgetKey', name),
  ];
}

/** An imported key that is dropped only expires, so that the code can have its id back, unless a rotation has ended it. */
function planEnd(context: KeyContext, n: number): Action[] {
  const { run, inventory, key, recorded } = context;
  const { id, imported, endsAt } = recorded.generations[n];
  if (!inventory.keys.has(id)) return [];
  const isEndedByRotation = n <= (key.retiredGeneration ?? 0) || Date.parse(endsAt ?? '') <= run.now;
  if (!imported || isEndedByRotation) return [keyDeletion(context, id)];
  const withNoRights = { ...context, key: { name: key.name, namespace: key.namespace, grants: [] } };
  const info = infoOf(context, id);
  return [...planProperties(withNoRights, info, { expiresAt: LONG_AGO }), ...planRights(withNoRights, info)];
}

/** A generation that is not the current one works until its grace ends, or it is retired. */
export function planWindingDown(context: KeyContext, n: number): Action[] {
  const { run, inventory, key, recorded } = context;
  const generation = recorded.generations[n];
  if (!inventory.keys.has(generation.id) || n <= (key.retiredGeneration ?? 0)) {
    return [...planEnd(context, n), ...record(run.ledger, 'retireGeneration', qualifiedName(key), n)];
  }
  const info = infoOf(context, generation.id);
  const wanted = wantedProperties(context, generation, info);
  const graceMs = (key.graceSeconds ?? ACCESS_DEFAULTS.graceSeconds) * 1000;
  const replacedAt = graceStartOf(run, generation, info, graceMs);
  const graceEnd = new Date(replacedAt + graceMs).toISOString();
  // An end that has passed never moves, or the next rotation would bring a leaked key back.
  const endsAt = info.expired ? info.expiration! : graceEnd;
  return [
    ...record(run.ledger, 'setGeneration', qualifiedName(key), n, { ...generation, replacedAt, endsAt }),
    ...planProperties(context, info, { ...wanted, expiresAt: [endsAt, wanted.expiresAt].sort()[0] }),
  ];
}

/** One that an earlier release replaced without giving it an end has all of its grace still before it. */
function graceStartOf({ now, doubtsLedger }: RunState, generation: Generation, info: KeyInfo, graceMs: number): number {
  if (generation.replacedAt && generation.endsAt) return generation.replacedAt;
  // Garage still has the end that a lost ledger knew.
  return doubtsLedger && info.expiration ? Math.min(now, Date.parse(info.expiration) - graceMs) : now;
}
