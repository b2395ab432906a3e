import { ends, exposes, interrupts, listed, names, newBucketsOf, type Comparison, type Dangers } from './danger';
import { paired } from '../../../rules/changes';
import { selfServiceGrants, withQualifiedNames, type KeySpec, type Right } from '../../../spec/access';
import { templatesOf } from '../../../spec/secret-template';
import type { StoreSpec } from '../../../spec/store';
import { formatDuration } from '../../words';
import { without } from '../differences';

export function* accessDangers({ was, now, transfers }: Comparison): Dangers {
  const [had, has] = [was, now].map(({ keys }) => withQualifiedNames(keys));
  for (const name of without(names(had), names(has))) yield ends(`the key ${name} stops working`, 'declared');
  for (const [before, key] of paired(had, has)) {
    yield* rotation(before, key);
    yield* graceEnd(before, key, graceOf(was, before), graceOf(now, key));
    yield* expiry(`the key ${key.name}`, before, key);
    yield* secretShape(before, key);
  }
  yield* defaultGrace(was, now);
  const earlier = new Map(had.map((key) => [key.name, key]));
  const newNames = new Map(now.buckets.map(({ name, renamedFrom }) => [renamedFrom ?? name, name]));
  const newBuckets = new Set(newBucketsOf(was, now));
  // A transfer's keys do what the transfer does, which is judged for itself.
  const ofTransfers = new Set(transfers.flatMap(({ after }) => after?.ownSecrets ?? []));
  for (const key of has.filter(
    ({ namespace = now.namespace, secretName }) => !ofTransfers.has(`${namespace}/${secretName}`),
  )) {
    yield* rights(earlier.get(key.name), key, newNames, newBuckets);
  }
  yield* tokens(was, now);
}

function* rotation(before: KeySpec, key: KeySpec): Dangers {
  const { name, generation = 1, retiredGeneration: retired = 0 } = key;
  const { generation: old = 1, retiredGeneration: wasRetired = 0 } = before;
  if (generation < old) {
    yield ends(
      `the key ${name} goes back to generation ${generation}, which replaces it; restart its workloads once the Job is done`,
      `generation ${old}`,
    );
  }
  if (retired > wasRetired) {
    yield ends(
      `the key ${name} stops working up to generation ${retired}, for every pod that has not restarted on a newer one`,
      wasRetired ? `up to generation ${wasRetired}` : 'none was retired',
    );
  }
}

/** Infinite in the YAML of a release that had no default. */
const graceOf = (store: StoreSpec, key: KeySpec): number =>
  key.graceSeconds ?? store.accessDefaults?.graceSeconds ?? Infinity;

function* graceEnd(before: KeySpec, key: KeySpec, oldGrace: number, grace: number): Dangers {
  const { name, generation = 1, retiredGeneration: retired = 0 } = key;
  const { generation: old = 1 } = before;
  const hasEarlierOnes = retired < generation - 1;
  const endsSooner = generation > old || grace < oldGrace;
  if (!hasEarlierOnes || !endsSooner || grace === Infinity) return;
  const start = oldGrace === Infinity ? 'this is applied' : 'they were replaced';
  yield ends(
    `the key ${name} is at generation ${generation}, and earlier ones stop working ${formatDuration(grace)} after ${start}`,
    `generation ${old}, ${oldGrace === Infinity ? 'no end' : formatDuration(oldGrace)}`,
  );
}

/** Neither a tenant's request nor a generation that a revert has left behind is in these files. */
function* defaultGrace(was: StoreSpec, now: StoreSpec): Dangers {
  const hasKeys = was.keys.length > 0 || selfServiceGrants(was).length > 0;
  if (was.accessDefaults || !now.accessDefaults || !hasKeys) return;
  const whose = selfServiceGrants(was).length > 0 ? `, also one that a tenant has asked for,` : '';
  yield ends(
    `a key that was replaced with no 'gracePeriod'${whose} stops working ${formatDuration(now.accessDefaults.graceSeconds)} after this is applied`,
    'no end',
  );
}

function* expiry(what: string, before: { expiresAt?: string }, { expiresAt }: { expiresAt?: string }): Dangers {
  if (expiresAt && !(Date.parse(before.expiresAt ?? '') <= Date.parse(expiresAt))) {
    yield ends(`${what} stops working at ${expiresAt}`, before.expiresAt ?? 'never');
  } else if (before.expiresAt && before.expiresAt !== expiresAt) {
    yield exposes(
      `${what} works ${expiresAt ? `until ${expiresAt}` : 'for ever'}, even if it has expired already`,
      before.expiresAt,
    );
  }
}

function* secretShape(before: KeySpec, key: KeySpec): Dangers {
  if (before.secretName !== key.secretName) {
    yield interrupts(
      `the key ${key.name} moves to the Secret ${key.secretName}, and the old one gets no later rotation`,
      `${before.secretName}`,
    );
    return;
  }
  const [had, has] = [before, key].map((each) => Object.keys(templatesOf({ ...each, generation: 1 })));
  if (without(had, has).length > 0) {
    yield interrupts(`the Secret ${key.secretName} loses the entries ${listed(without(had, has))}`, 'it had them');
  }
}

const ALL = 'every bucket';

function* rights(
  before: KeySpec | undefined,
  key: KeySpec,
  newNames: Map<string, string>,
  newBuckets: Set<string>,
): Dangers {
  const byBucket = (each?: KeySpec): Map<string, Right[]> =>
    new Map([
      [ALL, each?.allBuckets ?? []],
      ...(each?.grants ?? []).map(({ bucket, rights: granted }) => [newNames.get(bucket) ?? bucket, granted] as const),
    ]);
  const had = byBucket(before);
  const has = byBucket(key);
  for (const bucket of new Set([...had.keys(), ...has.keys()])) {
    const [old, current] = [had, has].map((all) => [...new Set([...(all.get(bucket) ?? []), ...all.get(ALL)!])]);
    const gained = without(has.get(bucket) ?? [], old);
    const lost = without(had.get(bucket) ?? [], current);
    if (gained.length > 0 && !newBuckets.has(bucket)) {
      yield exposes(`the key ${key.name} gains ${listed(gained)} on ${bucket}`, listed(old));
    }
    if (lost.length > 0) yield ends(`the key ${key.name} loses ${listed(lost)} on ${bucket}`, listed(old));
  }
  if (before?.createBuckets && !key.createBuckets) {
    yield ends(`the key ${key.name} may no longer create buckets`, 'it could');
  }
  const aliasesOf = (each?: KeySpec): string[] => (each?.grants ?? []).flatMap(({ localAlias }) => localAlias ?? []);
  for (const alias of without(aliasesOf(before), aliasesOf(key))) {
    yield interrupts(`the key ${key.name} no longer knows a bucket as ${alias}`, 'its local alias');
  }
}

function* tokens(was: StoreSpec, now: StoreSpec): Dangers {
  for (const name of without(names(was.adminTokens), names(now.adminTokens))) {
    yield ends(`the admin token ${name} stops working`, 'declared');
  }
  for (const token of now.adminTokens) {
    const what = `the admin token ${token.name}`;
    const before = was.adminTokens.find(({ name }) => name === token.name);
    const had = before?.scopes ?? [];
    const has = token.scopes;
    if (without(has, had).length > 0 && !had.includes('*')) {
      yield exposes(`${what} may call ${listed(without(has, had))}, on the whole store`, listed(had));
    }
    if (without(had, has).length > 0 && !has.includes('*')) {
      yield ends(`${what} loses ${listed(without(had, has))}`, listed(had));
    }
    if (before) yield* expiry(what, before, token);
    if (before && before.secretName !== token.secretName) {
      yield ends(`${what} is made anew, in the Secret ${token.secretName}`, before.secretName);
    }
  }
}
