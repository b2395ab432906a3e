import { Adoption } from './adoption';
import { claimedBy, grantedBucketId, identify, namesOf, type Identity } from './bucket-identity';
import { RULE_SETTINGS, settingsUpdate, statedSettings } from './bucket-settings';
import { inventoryOf, orNone, unite, type Inventory } from './inventory';
import { undeclaredOn } from './undeclared';
import type { AdminTarget } from '../../clients/admin';
import type { BucketInfo } from '../../clients/admin-types';
import { Failure } from '../../clients/errors';
import { qualifiedName, type BucketSpec } from '../../spec/access';
import { hashOf } from '../../spec/published';
import { undeclaredLines } from '../../spec/status';
import { FINISH, write, type Action } from '../planning/actions';
import type { Goal, RunState } from '../planning/stage';
import { record } from '../state/transitions';

const creationOf = (name: string): string => `creation of the bucket ${name}`;

export function bucketGoals(run: RunState): Goal[] {
  const { buckets } = run.spec;
  if (buckets.length === 0) return [];
  const inventory = inventoryOf(run, buckets.length);
  const identities = identify(run, inventory);
  const intents = planIntents(run, inventory, identities);
  if (intents.length > 0) return [{ name: '', plan: () => intents }];
  return buckets.map((bucket) => ({
    name: `bucket ${qualifiedName(bucket)}`,
    plan: () => planBucket(run, inventory, bucket, identities.get(bucket.name)),
  }));
}

/** The ledger learns what is about to be made or set, so that a run that is killed leaves nothing unknown. */
function planIntents(run: RunState, inventory: Inventory, identities: Map<string, Identity>): Action[] {
  const { spec, ledger, snapshot } = run;
  const adoption = new Adoption(run, inventory);
  const recordedNames = new Map<string | undefined, string[]>();
  for (const [name, { id }] of ledger.buckets) if (id) recordedNames.set(id, [...(recordedNames.get(id) ?? []), name]);
  return spec.buckets.flatMap((bucket) => {
    const id = identities.get(bucket.name);
    if (id instanceof Failure || snapshot.answer(creationOf(bucket.name)) instanceof Failure) return [];
    // After a rename or its revert, the same bucket is on record under another name.
    const isSame = (name: string): boolean => ledger.buckets.has(name) && (ledger.buckets.get(name)!.id ?? id) === id;
    const formerNames = unite(recordedNames.get(id), [bucket.renamedFrom ?? ''].filter(isSame)).filter(
      (name) => name !== bucket.name,
    );
    const earlier = [...[bucket.name].filter(isSame), ...formerNames].map((name) => ledger.buckets.get(name)!);
    const isComplete =
      earlier[0]?.applied === hashOf(bucket) &&
      id &&
      formerNames.length === 0 &&
      namesOf(bucket).every((name) => inventory.buckets.has(name));
    const aliases = unite(...earlier.map((each) => each.aliases), formerNames, bucket.aliases).filter(
      (name) => name !== bucket.name,
    );
    const adopts = !!id && adoption.isNeeded(bucket, id);
    const { namespace, origin, maxBytes, sharedWith } = bucket;
    const intent = {
      id,
      namespace,
      adopted: adopts || earlier[0]?.adopted,
      undeclared: earlier[0]?.undeclared,
      ...(origin && { origin, maxBytes, sharedWith }),
      managed: unite(...earlier.map(({ managed }) => managed), statedSettings(bucket)),
      aliases: orNone(aliases),
      applied: isComplete ? earlier[0].applied : undefined,
      rulesApplied: earlier[0]?.rulesApplied,
    };
    const says = `adopted the bucket ${bucket.name} (${id}), which was there already: its settings are now this app's`;
    return record(ledger, 'intendBucket', bucket.name, intent, formerNames).map((action) =>
      adopts ? { ...action, says } : action,
    );
  });
}

function planBucket(run: RunState, inventory: Inventory, bucket: BucketSpec, id: Identity): Action[] {
  const { ledger, snapshot, thorough } = run;
  const { name, abortUploadsAfterSeconds: olderThanSecs } = bucket;
  const admin = inventory.adminFor(name);
  const created = snapshot.answer<BucketInfo>(creationOf(name));
  // Someone else made it this moment, so the record of our intent must not claim it.
  if (created instanceof Failure) return [...record(ledger, 'forgetBucket', name), { do: 'fail', failure: created }];
  if (id instanceof Failure) throw id;
  if (!id) {
    return [
      write(admin, 'CreateBucket', {
        body: { globalAlias: name },
        keepAs: creationOf(name),
        says: `created the bucket ${name}`,
      }),
    ];
  }
  const { applied, managed, aliases } = ledger.buckets.get(name)!;
  if (applied && !thorough) return [];

  const info = created?.id === id ? created : inventory.bucketInfo(name, id);
  const update = settingsUpdate(bucket, managed, info);
  const hasOldUploads = thorough && olderThanSecs && info.unfinishedUploads > 0;
  const cleanup = snapshot.answer<{ uploadsDeleted: number }>(`cleanup of ${name}`);
  if (hasOldUploads && !cleanup) {
    return [
      write(admin, 'CleanupIncompleteUploads', { body: { bucketId: id, olderThanSecs }, keepAs: `cleanup of ${name}` }),
    ];
  }
  if (cleanup instanceof Failure) throw cleanup;
  const stillManaged = managed.filter((setting) => [...statedSettings(bucket), ...RULE_SETTINGS].includes(setting));
  // The keys of the store's owner are strangers in the ledger of requests.
  const undeclared = bucket.origin ? undefined : undeclaredOn(run, bucket, managed, info);
  return [
    ...undeclaredLines({ name, undeclared }).map((line): Action => ({
      do: 'note',
      text: `${line}, which the code does not say; see: cdk8s-garage access`,
    })),
    ...planAliases(admin, bucket, unite(aliases, [bucket.renamedFrom ?? '']), info),
    ...(Object.keys(update).length > 0
      ? [
          write(admin, 'UpdateBucket', {
            body: update,
            query: { id },
            says: `bucket ${name}: set ${JSON.stringify(update)}`,
          }),
        ]
      : []),
    ...record(ledger, 'settleBucket', name, {
      managed: stillManaged,
      aliases: orNone(bucket.aliases),
      applied: hashOf(bucket),
      undeclared,
    }),
    cleanup?.uploadsDeleted
      ? { ...FINISH, says: `bucket ${name}: aborted ${cleanup.uploadsDeleted} unfinished upload(s)` }
      : FINISH,
  ];
}

/** Adds before it removes, so that the bucket is never without a name. The aliases of others stay. */
function planAliases(
  admin: AdminTarget,
  bucket: BucketSpec,
  ours: string[],
  { id: bucketId, globalAliases }: BucketInfo,
): Action[] {
  const wanted = namesOf(bucket);
  const change = (call: 'AddBucketAlias' | 'RemoveBucketAlias', verb: string, globalAlias: string): Action =>
    write(admin, call, {
      body: { bucketId, globalAlias },
      says: `bucket ${bucket.name}: ${verb} the name ${globalAlias}`,
    });
  return [
    ...wanted.filter((name) => !globalAliases.includes(name)).map((name) => change('AddBucketAlias', 'added', name)),
    ...globalAliases
      .filter((name) => ours.includes(name) && !wanted.includes(name))
      .map((name) => change('RemoveBucketAlias', 'removed', name)),
  ];
}

export function deletedBucketGoals(run: RunState): Goal[] {
  const { spec, ledger } = run;
  const doomed = spec.deletedBuckets.filter(({ name }) => ledger.buckets.has(name));
  if (doomed.length === 0) return [];
  const inventory = inventoryOf(run, doomed.length);
  const inUse = new Set([
    ...spec.buckets.flatMap((bucket) => [bucket.id, ledger.buckets.get(bucket.name)?.id]),
    ...spec.buckets.flatMap((bucket) => claimedBy(bucket).map((name) => inventory.buckets.get(name))),
    ...spec.keys.flatMap(({ grants }) => grants.map(({ bucket }) => grantedBucketId(run, inventory, bucket))),
  ]);
  return doomed.map(({ name }) => ({
    name: `bucket ${name}`,
    plan: () => planDeletion(run, inventory, name, inUse),
  }));
}

/** Only the very bucket that the ledger knows by that name, so that the line can stay in the code when the name is used again. */
function planDeletion(
  { ledger, snapshot }: RunState,
  inventory: Inventory,
  name: string,
  inUse: Set<string | undefined>,
): Action[] {
  const { id = '' } = ledger.buckets.get(name)!;
  const keepAs = `deletion of the bucket ${name}`;
  const refusal = snapshot.answer(keepAs);
  if (refusal instanceof Failure) {
    if (!('code' in refusal && refusal.code === 'BucketNotEmpty')) throw refusal;
    throw new Failure(
      'it is not deleted, since it holds objects',
      `Empty it, or remove deleteBucket('${name}') to keep it.`,
    );
  }
  const isMeant = inventory.buckets.get(name) === id && !inUse.has(id);
  return [
    ...(isMeant
      ? [
          write(inventory.adminFor(name), 'DeleteBucket', {
            query: { id },
            keepAs,
            says: `deleted the empty bucket ${name}`,
          }),
        ]
      : []),
    ...record(ledger, 'forgetBucket', name),
  ];
}
