import { randomBytes } from 'node:crypto';
import type { Inventory } from './inventory';
import { ensureKeySecret } from './key-secret';
import { qualifiedName, RIGHTS, type KeySpec, type Right } from '../../spec/access';
import { ownerOf, s3Endpoint } from '../../spec/names';
import { hashOf } from '../../spec/published';
import { Refusal } from '../clients/admin';
import type { KeyInfo } from '../clients/admin-types';
import { attempt, Failure, NotYet } from '../errors';
import type { KeyRecord } from '../ledger';
import { conceal, log } from '../log';
import type { Run } from '../run';

const newKeyId = (): string => `GK${randomBytes(12).toString('hex')}`;

/** The name in Garage, by which a key is found again if the ledger is lost. */
const garageName = (run: Run, key: KeySpec): string => `cdk8s-garage:${ownerOf(run.spec)}:${qualifiedName(key)}`;

const bucketIds = (inventory: Inventory, key: KeySpec): string[] =>
  key.grants.flatMap(({ bucket }) => inventory.buckets.get(bucket) ?? []);

const fingerprint = (run: Run, inventory: Inventory, key: KeySpec): string =>
  hashOf([key, bucketIds(inventory, key), s3Endpoint(run.spec), run.spec.region]);

/** Chooses each id before the key exists: Garage's names are not unique, so a repeated CreateKey would make two. */
export function recordKeys(run: Run, inventory: Inventory): void {
  const idsByName = new Map([...inventory.keys].map(([id, name]) => [name, id]));
  for (const key of run.spec.keys) {
    const record = run.ledger.keys.get(qualifiedName(key)) ?? {
      id: idsByName.get(garageName(run, key)) ?? newKeyId(),
      granted: [],
    };
    record.granted = [...new Set([...record.granted, ...bucketIds(inventory, key)])];
    if (record.applied !== fingerprint(run, inventory, key) || !inventory.keys.has(record.id)) delete record.applied;
    run.ledger.keys.set(qualifiedName(key), record);
  }
}

export async function ensureKey(run: Run, inventory: Inventory, key: KeySpec): Promise<void> {
  const record = run.ledger.keys.get(qualifiedName(key))!;
  if (record.applied && !run.thorough) return;
  const info = await findOrImport(run, inventory, key, record);
  await setRights(inventory, key, record, info);
  await ensureKeySecret(run, inventory, key, {
    accessKeyId: record.id,
    secretAccessKey: conceal(info.secretAccessKey!),
  });
  record.applied = fingerprint(run, inventory, key);
}

async function findOrImport(run: Run, inventory: Inventory, key: KeySpec, record: KeyRecord): Promise<KeyInfo> {
  const { admin } = inventory;
  const find = (): Promise<KeyInfo | undefined> => admin.find('GetKeyInfo', { id: record.id, showSecretKey: 'true' });
  const existing = inventory.keys.has(record.id) && (await find());
  if (existing) return existing;
  const secretAccessKey = conceal(randomBytes(32).toString('hex'));
  const made = await attempt(
    admin.write('ImportKey', { accessKeyId: record.id, secretAccessKey, name: garageName(run, key) }),
  );
  if (!(made instanceof Failure)) {
    log('change', `created the key ${qualifiedName(key)} (${record.id})`);
    return { ...made, secretAccessKey };
  }
  if (!(made instanceof Refusal && made.code === 'KeyAlreadyExists')) throw made;
  const late = await find();
  if (late) return late;
  const spent = record.id;
  record.id = newKeyId();
  throw new NotYet(`its id ${spent} was deleted from Garage and is spent, so it gets a new one`, 'Run the Job again.');
}

/** Exact on the buckets that the code names or once named. Rights on others were given by hand, and stay. */
async function setRights(inventory: Inventory, key: KeySpec, record: KeyRecord, info: KeyInfo): Promise<void> {
  const wanted = new Map(key.grants.map((grant) => [inventory.buckets.get(grant.bucket), grant]));
  for (const bucketId of record.granted.filter((id) => inventory.bucketIds.has(id))) {
    const { bucket = bucketId, rights = [] as Right[] } = wanted.get(bucketId) ?? {};
    const held = info.buckets.find(({ id }) => id === bucketId)?.permissions ?? {};
    const changes = [
      ['DenyBucketKey', 'revoked', RIGHTS.filter((right) => held[right] && !rights.includes(right))],
      ['AllowBucketKey', 'granted', rights.filter((right) => !held[right])],
    ] as const;
    for (const [call, verb, changed] of changes.filter(([, , list]) => list.length > 0)) {
      const permissions = Object.fromEntries(changed.map((right) => [right, true]));
      await inventory.admin.write(call, { bucketId, accessKeyId: record.id, permissions });
      log('change', `key ${qualifiedName(key)}: ${verb} ${changed.join(', ')} on bucket ${bucket}`);
    }
  }
  record.granted = bucketIds(inventory, key);
  const missing = key.grants.find(({ bucket }) => !inventory.buckets.has(bucket));
  if (missing) throw new Failure(`its bucket ${missing.bucket} does not exist`, `Mend that bucket's failure first.`);
}

export async function deleteDroppedKey({ ledger }: Run, inventory: Inventory, name: string): Promise<void> {
  const id = ledger.keys.get(name)?.id;
  if (id && inventory.keys.has(id)) {
    await inventory.admin.write('DeleteKey', undefined, { id });
    log('change', `deleted the key ${name} (${id}); its Secret is now useless and can be deleted`);
  }
  ledger.keys.delete(name);
}
