import { randomBytes } from 'node:crypto';
import { grantedBucketId } from './buckets';
import type { Inventory } from './inventory';
import { setLocalAliases, setProperties, setRights } from './key-rights';
import { ensureKeySecret, readImport } from './key-secret';
import { qualifiedName, type KeySpec } from '../../spec/access';
import { ownerOf, s3Endpoint } from '../../spec/names';
import { hashOf } from '../../spec/published';
import { Refusal } from '../clients/admin';
import type { KeyInfo } from '../clients/admin-types';
import { attempt, Failure, NotYet } from '../errors';
import type { Generation, KeyRecord } from '../ledger';
import { conceal, log } from '../log';
import type { Run } from '../run';

const newKeyId = (): string => `GK${randomBytes(12).toString('hex')}`;
const unite = (...lists: (string[] | undefined)[]): string[] => [...new Set(lists.flatMap((list) => list ?? []))];

/** The name in Garage before `#<generation>`, by which a key is found again if the ledger is lost. */
const garageName = (run: Run, key: KeySpec): string => `cdk8s-garage:${ownerOf(run.spec)}:${qualifiedName(key)}`;

const bucketIds = (run: Run, inventory: Inventory, key: KeySpec): string[] =>
  key.grants.flatMap(({ bucket }) => grantedBucketId(run, inventory, bucket) ?? []);

const localAliases = (key: KeySpec): string[] => key.grants.flatMap(({ localAlias }) => localAlias ?? []);

function fingerprint(run: Run, inventory: Inventory, key: KeySpec): string {
  const buckets = key.allBuckets ? [...inventory.aliases.keys()] : bucketIds(run, inventory, key);
  return hashOf([key, buckets, s3Endpoint(run.spec), run.spec.region]);
}

/** Chooses each id before the key exists: Garage's names are not unique, so a repeated CreateKey would make two. */
export function recordKeys(run: Run, inventory: Inventory, keys: KeySpec[]): void {
  const found = new Map<string, KeyRecord['generations']>();
  for (const [id, fullName] of inventory.keys) {
    const [name, generation] = fullName.split('#');
    found.set(name, { ...found.get(name), [generation]: { id } });
  }
  for (const key of keys) {
    const record = run.ledger.keys.get(qualifiedName(key)) ?? { generations: found.get(garageName(run, key)) ?? {}, granted: [] };
    if (!key.importFrom) record.generations[key.generation ?? 1] ??= { id: newKeyId() };
    record.granted = unite(record.granted, bucketIds(run, inventory, key));
    if (key.allBuckets) record.allBuckets = true;
    if (localAliases(key).length > 0) record.aliases = unite(record.aliases, localAliases(key));
    const exists = inventory.keys.has(record.generations[key.generation ?? 1]?.id);
    if (record.applied !== fingerprint(run, inventory, key) || !exists) delete record.applied;
    run.ledger.keys.set(qualifiedName(key), record);
  }
}

export async function ensureKey(run: Run, inventory: Inventory, key: KeySpec): Promise<void> {
  const record = run.ledger.keys.get(qualifiedName(key))!;
  if (record.applied && !run.thorough) return;
  const current = key.generation ?? 1;
  const earlier = Object.entries(record.generations).filter(([n]) => Number(n) !== current);
  // The keys that exist lose rights first, whatever then holds up a new one.
  const known = new Map<string, KeyInfo>();
  for (const { id } of Object.values(record.generations).filter((generation) => inventory.keys.has(generation.id))) {
    known.set(id, await inventory.admin.read('GetKeyInfo', { id, showSecretKey: 'true' }));
    await align(run, inventory, key, record, known.get(id)!);
  }
  const info = await (key.importFrom ? importKey(run, inventory, key, record) : makeKey(run, inventory, key, record, known));
  if (!known.has(info.accessKeyId)) await align(run, inventory, key, record, info);
  await setProperties(inventory, key, info, key.expiresAt);
  delete record.generations[current].replacedAt;
  record.granted = bucketIds(run, inventory, key);
  record.allBuckets = key.allBuckets && true;
  record.aliases = localAliases(key).length > 0 ? localAliases(key) : undefined;
  const missing = key.grants.find(({ bucket }) => !grantedBucketId(run, inventory, bucket));
  if (missing) throw new Failure(`its bucket ${missing.bucket} is not to be had`, `Create that bucket, or mend its failure.`);

  await ensureKeySecret(run, inventory, key, info);
  for (const [n, generation] of earlier) {
    const old = known.get(generation.id);
    if (!old || Number(n) <= (key.retiredGeneration ?? 0)) {
      await retire(run, inventory, `${qualifiedName(key)}#${n}`, record, generation);
      delete record.generations[Number(n)];
      continue;
    }
    generation.replacedAt ??= Date.now();
    const graceEnd = key.graceSeconds === undefined ? undefined : new Date(generation.replacedAt + key.graceSeconds * 1000).toISOString();
    await setProperties(inventory, key, old, [graceEnd, key.expiresAt].sort()[0]);
  }
  record.applied = fingerprint(run, inventory, key);
}

async function align(run: Run, inventory: Inventory, key: KeySpec, record: KeyRecord, info: KeyInfo): Promise<void> {
  await setRights(run, inventory, key, record, info);
  await setLocalAliases(run, inventory, key, record, info);
}

async function makeKey(run: Run, inventory: Inventory, key: KeySpec, record: KeyRecord, known: Map<string, KeyInfo>): Promise<KeyInfo> {
  const generation = record.generations[key.generation ?? 1];
  const info = known.get(generation.id) ?? (await create(run, inventory, key, generation.id, randomBytes(32).toString('hex')));
  if (info) return info;
  const spent = generation.id;
  generation.id = newKeyId();
  throw new NotYet(`its id ${spent} was deleted from Garage and is spent, so it gets a new one`, 'Run the Job again.');
}

/** An id in a Secret proves nothing: the key counts as this one's only with its secret. */
async function importKey(run: Run, inventory: Inventory, key: KeySpec, record: KeyRecord): Promise<KeyInfo> {
  const { accessKeyId: id, secretAccessKey } = await readImport(run, key);
  const n = key.generation ?? 1;
  const source = `the Secret ${key.importFrom?.name}`;
  const recorded = record.generations[n]?.id;
  if (recorded && recorded !== id) throw new Failure(`${source} now holds the id ${id}, not ${recorded}`, `Raise 'generation' to change keys.`);
  if (Object.entries(record.generations).some(([other, entry]) => entry.id === id && Number(other) !== n)) {
    throw new NotYet(`${source} still holds the key of another generation`, 'Put the new key there.');
  }
  const holder = [...run.ledger.keys.values()].some((other) => other !== record && Object.values(other.generations).some((entry) => entry.id === id));
  const foreign = key.namespace && !recorded && inventory.keys.has(id) && !inventory.keys.get(id)?.startsWith(`${garageName(run, key)}#`);
  if (holder || foreign) throw new Failure(`${source} holds the id ${id}, which is that of another key`, 'Import a key of its own.');
  const info = inventory.keys.has(id)
    ? await inventory.admin.read('GetKeyInfo', { id, showSecretKey: 'true' })
    : await create(run, inventory, key, id, secretAccessKey);
  if (info?.secretAccessKey !== secretAccessKey) {
    throw new Failure(`Garage ${info ? 'has another secret for' : 'has deleted'} the id ${id} in ${source}`, `An id cannot be used twice: put a new key there, and raise 'generation'.`);
  }
  record.generations[n] = { ...record.generations[n], id, imported: true };
  await run.ledger.save();
  return info;
}

/** Undefined if the id is spent. */
async function create(run: Run, { admin }: Inventory, key: KeySpec, id: string, secretAccessKey: string): Promise<KeyInfo | undefined> {
  const name = `${garageName(run, key)}#${key.generation ?? 1}`;
  const made = await attempt(admin.write('ImportKey', { accessKeyId: id, secretAccessKey: conceal(secretAccessKey), name }));
  if (made instanceof Refusal && made.code === 'KeyAlreadyExists') return admin.find('GetKeyInfo', { id, showSecretKey: 'true' });
  if (made instanceof Failure) throw made;
  log('change', `created the key ${qualifiedName(key)} (${id})`);
  return { ...made, secretAccessKey };
}

/** An imported key expires instead, since a deleted id is spent and the code could never have it back. */
async function retire(run: Run, inventory: Inventory, name: string, record: KeyRecord, { id, imported }: Generation): Promise<void> {
  if (!inventory.keys.has(id)) return;
  if (imported) {
    const [nothing, info] = [{ name, grants: [] }, await inventory.admin.read('GetKeyInfo', { id })];
    await align(run, inventory, nothing, record, info);
    await setProperties(inventory, nothing, info, new Date(0).toISOString());
  } else {
    await inventory.admin.write('DeleteKey', undefined, { id });
    log('change', `deleted the key ${name} (${id})`);
  }
}

export async function dropKey(run: Run, inventory: Inventory, { name }: { name: string }): Promise<void> {
  const record = run.ledger.keys.get(name)!;
  for (const generation of Object.values(record.generations)) await retire(run, inventory, name, record, generation);
  run.ledger.keys.delete(name);
}
