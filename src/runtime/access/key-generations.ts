// How each of a key's generations begins and ends.
import { keyInfo } from './inventory';
import { notesOf, planProperties, planRights, type KeyContext, type Properties } from './key-rights';
import { importedCredentials, secretHashOf } from './secrets';
import { Refusal } from '../../clients/admin';
import type { KeyInfo } from '../../clients/admin-types';
import { Failure, NotYet } from '../../clients/errors';
import { ACCESS_DEFAULTS, isImported, qualifiedName } from '../../spec/access';
import { formatName, parseName } from '../../spec/garage-names';
import { write, type Action } from '../planning/actions';
import { randomHex } from '../planning/random';
import { orFailure } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import type { Generation } from '../state/ledger';
import { record } from '../state/transitions';

const LONG_AGO = new Date(0).toISOString();

/** @param after the id that it follows, since Garage never takes a deleted one again */
export const newKeyId = (run: RunState, name: string, n: number, after?: string): string =>
  `GK${randomHex(run, 24, name, n, after)}`;

const creationOf = (id: string): string => `creation of the key ${id}`;

export const infoOf = ({ inventory, key }: KeyContext, id: string): KeyInfo => inventory.keyDetails(key.name, id);

/** The current generation as it is once the actions are done. Without `info`, it is planned anew after them. */
export interface Current {
  actions: Action[];
  info?: KeyInfo;
}

export function currentGeneration(context: KeyContext): Current {
  if (isImported(context.key)) return imported(context);
  const { run, inventory, key, recorded } = context;
  const [name, n] = [qualifiedName(key), key.generation ?? 1];
  const { id } = recorded.generations[n];
  const anew = record(run.ledger, 'setGeneration', name, n, { id: newKeyId(run, name, n, id) });
  const info = inventory.keys.has(id) ? infoOf(context, id) : afterRefusal(context, id);
  if (info === 'deleted') return { actions: anew };
  if (!info) return creation(context, id, randomHex(run, 64, id));
  return wouldRevive(context, info) ? { actions: [deletion(context, id), ...anew] } : { actions: [], info };
}

/** A revert must not bring back a key that a rotation has ended: it may have leaked. */
function wouldRevive({ run, inventory, key, recorded }: KeyContext, info: KeyInfo): boolean {
  const n = key.generation ?? 1;
  const outlivesIt = ({ id }: Generation): boolean =>
    inventory.keys.has(id) && !(Date.parse(inventory.keys.get(id)!.expiration ?? '') <= Date.parse(info.expiration!));
  // A revert replaces it with a lower generation, which only a ledger that is up to date would tell.
  const mayReplace = ([other, generation]: [string, Generation]): boolean =>
    Number(other) > n || (run.doubtsLedger && Number(other) < n && outlivesIt(generation));
  const wasReplaced = !!recorded.generations[n]?.endsAt || Object.entries(recorded.generations).some(mayReplace);
  const isMeantToWork = !key.expiresAt || Date.parse(key.expiresAt) > run.now;
  return info.expired && wasReplaced && isMeantToWork;
}

/** Garage refuses an id that it has, as after a call whose answer came late, and one that it once had. */
function afterRefusal(context: KeyContext, id: string): KeyInfo | 'deleted' | undefined {
  const refusal = context.run.snapshot.answer(creationOf(id));
  if (!(refusal instanceof Refusal)) return undefined;
  if (refusal.code !== 'KeyAlreadyExists') throw refusal;
  const info = orFailure(() => keyInfo(context.run, context.inventory.adminFor(context.key.name), id));
  if (info instanceof Refusal && info.code.startsWith('NoSuch')) return 'deleted';
  if (info instanceof Failure) throw info;
  return info;
}

/** By an id that the ledger has already: Garage's names are not unique, so a repeated CreateKey would make two. */
function creation(context: KeyContext, accessKeyId: string, secretAccessKey: string): Required<Current> {
  const { run, inventory, key } = context;
  const given = {
    notes: notesOf(context),
    name: qualifiedName(key),
    generation: key.generation ?? 1,
    imported: isImported(key),
  };
  const body = { accessKeyId, secretAccessKey, name: formatName(run.spec, given) };
  const says = `created the key ${given.name} (${accessKeyId})`;
  return {
    actions: [write(inventory.adminFor(key.name), 'ImportKey', { body, keepAs: creationOf(accessKeyId), says })],
    info: { ...body, expiration: null, expired: false, permissions: { createBucket: false }, buckets: [] },
  };
}

function deletion({ inventory, key }: KeyContext, id: string): Action {
  return write(inventory.adminFor(key.name), 'DeleteKey', {
    query: { id },
    says: `deleted the key ${qualifiedName(key)} (${id})`,
  });
}

/** An id in a Secret proves nothing: the key counts as this one's only with its secret. */
function imported(context: KeyContext): Current {
  const { run, inventory, key, recorded } = context;
  const { accessKeyId: id, secretAccessKey } = key.id
    ? { accessKeyId: key.id, secretAccessKey: '' }
    : importedCredentials(run, key);
  const [name, n, source] = [
    qualifiedName(key),
    key.generation ?? 1,
    key.id ? `'keyId'` : `the Secret ${key.importFrom?.name}`,
  ];
  const newKey = key.id ? `drop 'keyId'` : 'put a new key there';
  if (key.id && !inventory.keys.has(id)) {
    throw new Failure(
      `no key has the id ${id}`,
      `Correct 'keyId'. If that key was retired, ${newKey}, and raise 'generation'.`,
    );
  }
  const generation = recorded.generations[n];
  if (generation && generation.id !== id) {
    throw new Failure(`${source} now holds the id ${id}, not ${generation.id}`, `Raise 'generation' to change keys.`);
  }
  const has = ({ generations }: KeyContext['recorded']): boolean =>
    Object.values(generations).some((each) => each.id === id);
  if (!generation && has(recorded)) {
    throw new NotYet(`${source} still holds the key of another generation`, `To rotate it, ${newKey}.`);
  }
  const existing = inventory.keys.get(id);
  const isAnothers =
    [...run.ledger.keys].some(([other, entry]) => other !== name && has(entry)) ||
    (key.namespace && !generation && existing && parseName(run.spec, existing.name)?.name !== name);
  if (isAnothers) {
    throw new Failure(`${source} holds the id ${id}, which is that of another key`, 'Import a key of its own.');
  }

  const info = key.id
    ? infoOf(context, id)
    : existing
      ? withSecret(context, id, secretAccessKey)
      : afterRefusal(context, id);
  if (!info) return { actions: creation(context, id, secretAccessKey).actions };
  if (info === 'deleted' || (!key.id && info.secretAccessKey !== secretAccessKey)) {
    throw new Failure(
      `Garage ${info === 'deleted' ? 'has deleted' : 'has another secret for'} the id ${id} in ${source}`,
      `An id cannot be used twice: put a new key there, and raise 'generation'.`,
    );
  }
  if (wouldRevive(context, info)) {
    throw new Failure(
      `${source} holds the id ${id}, which a rotation has ended`,
      `It may have leaked, so it stays ended: ${newKey}, and raise 'generation'.`,
    );
  }
  const adoption = record(run.ledger, 'setGeneration', name, n, { ...generation, id, imported: true });
  return adoption.length > 0 ? { actions: adoption } : { actions: [], info };
}

/** Garage is asked for the secret, unless this very one is what was last written to the key's Secret. */
function withSecret(context: KeyContext, id: string, secretAccessKey: string): KeyInfo {
  const { run, inventory, key, recorded } = context;
  const assumed = { secretAccessKey, ...infoOf(context, id) };
  const isKnown = secretHashOf(context, assumed) === recorded.secretHash;
  return isKnown ? assumed : keyInfo(run, inventory.adminFor(key.name), id);
}

/** An imported key keeps the settings that the code never stated. */
export function wantedProperties({ key, recorded }: KeyContext, generation: Generation, info: KeyInfo): Properties {
  const isOurs = (setting: string): boolean => !generation.imported || !!recorded.stated?.includes(setting);
  const wasEndedByUs = generation.endsAt || Date.parse(info.expiration ?? '') === 0;
  return {
    createBuckets: isOurs('createBuckets') ? key.createBuckets : info.permissions.createBucket,
    expiresAt: isOurs('expiresAt') || wasEndedByUs ? key.expiresAt : (info.expiration ?? undefined),
  };
}

/** A generation that is not the current one works until its grace ends, or it is retired. */
export function planWindingDown(context: KeyContext, n: number): Action[] {
  const { run, inventory, key, recorded } = context;
  const generation = recorded.generations[n];
  if (!inventory.keys.has(generation.id) || n <= (key.retiredGeneration ?? 0)) return planRetirement(context, n);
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
function graceStartOf(
  { now, doubtsLedger }: RunState,
  generation: Generation,
  info: KeyInfo,
  graceMs: number,
): number {
  if (generation.replacedAt && generation.endsAt) return generation.replacedAt;
  // Garage still has the end that a lost ledger knew.
  return doubtsLedger && info.expiration ? Math.min(now, Date.parse(info.expiration) - graceMs) : now;
}

/** An imported key that is dropped only expires, so that the code can have its id back, unless a rotation has ended it. */
export function planRetirement(context: KeyContext, n: number): Action[] {
  const { run, inventory, key, recorded } = context;
  const { id, imported: wasImported, endsAt } = recorded.generations[n];
  const forgetting = record(run.ledger, 'retireGeneration', qualifiedName(key), n);
  if (!inventory.keys.has(id)) return forgetting;
  const hasEnded = n <= (key.retiredGeneration ?? 0) || Date.parse(endsAt ?? '') <= run.now;
  if (!wasImported || hasEnded) return [deletion(context, id), ...forgetting];
  const [nothing, info] = [
    { ...context, key: { name: key.name, namespace: key.namespace, grants: [] } },
    infoOf(context, id),
  ];
  return [...planRights(nothing, info), ...planProperties(nothing, info, { expiresAt: LONG_AGO }), ...forgetting];
}
