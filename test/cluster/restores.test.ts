import { randomBytes } from 'node:crypto';
import { DeleteObjectCommand, ListObjectsV2Command } from '@aws-sdk/client-s3';
import { Duration } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { commandsIn } from './cli';
import { fill } from './load';
import { Namespace } from './namespace';
import { onVolumesOf } from './volumes';
import {
  GarageBackup,
  GarageCopy,
  GarageEngine,
  GarageLocation,
  GarageMetadataBackup,
  GarageRestore,
  GarageTask,
} from '../../src';
import { loneStore, withMedia } from '../support/app';
import { eventually, sleep } from '../support/eventually';
import { statusOf, type S3 } from '../support/s3';

async function runNow(namespace: Namespace, cronJob: string) {
  const name = `${cronJob}-${randomBytes(3).toString('hex')}`;
  await namespace.kubectl('create', 'job', name, `--from=cronjob/${cronJob}`);
  return name;
}

const keysIn = async ({ client, entries }: S3, Prefix = '') =>
  ((await client.send(new ListObjectsV2Command({ Bucket: entries.S3_BUCKET, Prefix }))).Contents ?? []).map(
    ({ Key }) => Key!,
  );

/** A second store in a namespace of its own, which the first knows only as any S3. */
async function vaultFor(...users: Namespace[]) {
  const namespace = await Namespace.create();
  const garage = withMedia(loneStore({}, namespace.chart()));
  await namespace.deploy(garage);
  for (const user of users) await user.setSecret('vault', await namespace.secret('garage-key-app'));
  const at = (scope, prefix: string) =>
    GarageLocation.s3({
      endpoint: garage.s3Endpoint,
      bucket: 'media',
      prefix,
      credentials: Secret.fromSecretName(scope, `Vault-${prefix}`, 'vault'),
    });
  return { s3: await namespace.s3('garage-key-app'), at };
}

test('a destroyed store comes back from its backups, which a failing run leaves untouched', async () => {
  const [old, fresh] = [await Namespace.create(), await Namespace.create()];
  const vault = await vaultFor(old, fresh);
  const store = (keepFor?: Duration) => {
    const garage = loneStore({}, old.chart());
    const media = garage.addBucket('media');
    media.grantReadWrite(garage.addKey('app'));
    new GarageBackup(garage, 'Nightly', {
      from: GarageLocation.bucket(media),
      to: vault.at(garage, 'nightly'),
      suspendSchedule: true,
      keepLast: 2,
      keepFor,
    });
    new GarageCopy(garage, 'Mirror', {
      from: GarageLocation.bucket(media),
      to: vault.at(garage, 'mirror'),
      schedule: '@daily',
      suspendSchedule: true,
      deleteExtra: true,
    });
    return garage;
  };
  const finished = async () => (await keysIn(vault.s3, 'nightly/')).filter((key) => key.endsWith('Z.done'));
  const backUp = async () => old.expectJob(await runNow(old, 'nightly'));
  await old.deploy(store(Duration.hours(1)));
  const s3 = await old.s3('garage-key-app');
  const objects = await fill(s3, 20);
  expect(await statusOf((await old.s3('garage-key-nightly-from')).put('x', 'x'))).toBe(403);
  await backUp();
  await s3.put('mistake', 'precious');
  await Promise.all([backUp(), old.expectJob(await runNow(old, 'mirror'))]);
  const beforeMistake = new Date();
  await s3.client.send(new DeleteObjectCommand({ Bucket: 'media', Key: 'mistake' }));
  await sleep(1000);
  await Promise.all([backUp(), old.expectJob(await runNow(old, 'mirror'))]);
  expect(await finished()).toHaveLength(3);
  expect((await old.get('configmap', 'mirror-record')).data.checked).toMatch(/source/);
  expect((await keysIn(vault.s3, 'mirror/')).sort()).toEqual(
    [...objects.written.keys()].map((key) => `mirror/${key}`).sort(),
  );

  await old.deploy(store());
  const intact = await keysIn(vault.s3);
  await old.kubectl(
    'patch',
    'secret',
    'garage-key-nightly-from',
    '-p',
    '{"stringData":{"AWS_SECRET_ACCESS_KEY":"wrong"}}',
  );
  const failing = await runNow(old, 'nightly');
  await eventually(async () => expect((await old.get('job', failing)).status.failed).toBeGreaterThan(0));
  await old.kubectl('delete', 'job', failing, '--cascade=foreground');
  expect(await keysIn(vault.s3)).toEqual(intact);
  await old.delete();

  const garage = loneStore({}, fresh.chart());
  const [media, standby] = [garage.addBucket('media'), garage.addBucket('standby')];
  for (const bucket of [media, standby]) bucket.grantReadWrite(garage.addKey(bucket.name));
  const nightly = vault.at(garage, 'nightly');
  const jobs = [
    new GarageRestore(garage, 'Restore', { from: nightly, to: GarageLocation.bucket(media), asOf: beforeMistake }),
    new GarageCopy(garage, 'Back', { from: vault.at(garage, 'mirror'), to: GarageLocation.bucket(standby) }),
  ];
  new GarageBackup(garage, 'Nightly', {
    from: GarageLocation.bucket(standby),
    to: nightly,
    suspendSchedule: true,
    keepLast: 1,
  });
  await fresh.deploy(garage);
  for (const { workload } of jobs) await fresh.expectJob(workload.toJson().metadata.name);
  await objects.expectAllObjects(await fresh.s3('garage-key-media'));
  await objects.expectAllObjects(await fresh.s3('garage-key-standby'));
  expect(await (await fresh.s3('garage-key-media')).get('mistake')).toBe('precious');

  expect((await commandsIn(fresh)('status')).stdout).toMatch(
    /nightly has another store's backups.*restore nightly --all --as-of/,
  );
  const inherited = await finished();
  expect(await fresh.expectJob(await runNow(fresh, 'nightly'))).toContain("another store's backups");
  expect(await finished()).toEqual(expect.arrayContaining(inherited));

  // Neither brings back what was deleted since, when its Job is deleted and the YAML is applied again.
  const buckets = await Promise.all(['media', 'standby'].map((name) => fresh.s3(`garage-key-${name}`)));
  const [Key] = objects.written.keys();
  for (const { client, entries } of buckets) {
    await client.send(new DeleteObjectCommand({ Bucket: entries.S3_BUCKET, Key }));
  }
  const names = jobs.map(({ workload }) => workload.toJson().metadata.name);
  await fresh.kubectl('delete', 'job', ...names);
  await fresh.deploy(garage);
  for (const name of names) expect(await fresh.expectJob(name)).toContain('has run before');
  for (const bucket of buckets) expect(await keysIn(bucket)).not.toContain(Key);
  await fresh.runScheduled();
  expect((await fresh.get('secrets')).items.filter(({ metadata }) => /-(restore|back)-/.test(metadata.name))).toEqual(
    [],
  );
});

test('a copy that release 1.1 had applied does not run again after the upgrade', async () => {
  const namespace = await Namespace.create();
  const metadata = { name: 'import-transfer' };
  await namespace.applyObjects({ apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { 'transfer.mjs': '' } });
  await sleep(1100);
  const garage = withMedia(loneStore({}, namespace.chart()));
  const [from, to] = ['old', 'new'].map((name) => GarageLocation.bucket(garage.addBucket(name)));
  const { workload } = new GarageCopy(garage, 'Import', { from, to });
  await namespace.deploy(garage);
  expect(await namespace.awaitJob(workload.toJson().metadata.name)).toMatchObject({
    outcome: 'Failed',
    lastLine: expect.stringContaining('declared with an earlier cdk8s-garage'),
  });
});

test.each([
  [GarageEngine.LMDB, 'its own snapshot'],
  [GarageEngine.SQLITE, 'a metadata backup'],
])("a single node's %s database is corrupted, and restored once from %s", async (engine, source) => {
  const namespace = await Namespace.create();
  const vault = source.includes('backup') ? await vaultFor(namespace) : undefined;
  const store = (step: number) => {
    const cluster = withMedia(loneStore({ engine }, namespace.chart()));
    const from = vault?.at(cluster, 'metadata');
    if (from) {
      new GarageMetadataBackup(cluster, 'Archive', {
        cluster,
        member: 'garage-storage-0',
        to: from,
        suspendSchedule: true,
      });
    }
    if (step > 0) cluster.runTask('before', GarageTask.SNAPSHOT);
    if (step > 1) cluster.restoreMetadata('garage-storage-0', { id: 'first', from });
    return cluster;
  };
  await namespace.deploy(store(0));
  const objects = await fill(await namespace.s3('garage-key-app'), 20);
  await namespace.deploy(store(1));
  if (vault) {
    await sleep(10_000); // a younger snapshot may be unfinished, and is left out
    await namespace.expectJob(await runNow(namespace, 'archive'));
  }

  const garble = `for file in $(find /mnt/meta/db.* -type f); do rm $file; yes garbage | head -c 99999 > $file; done`;
  await onVolumesOf(namespace, vault ? `${garble}; rm -r /mnt/snapshots/snapshots` : garble);
  await namespace.kubectl('delete', 'pod', 'garage-storage-0-0', '--grace-period=1');
  await eventually(async () => {
    const [{ status }] = await namespace.memberPods();
    expect(status.containerStatuses.find(({ name }) => name === 'garage').restartCount).toBeGreaterThan(0);
  });

  const log = await namespace.deploy(store(2));
  expect(log).toContain('ran the task first tables of garage-storage-0');
  expect(log).not.toContain('blocks');
  await eventually(async () => objects.expectAllObjects(await namespace.s3('garage-key-app')), 15);
  const later = await namespace.expectS3();
  expect(
    await onVolumesOf(
      namespace,
      `cd /mnt/meta/replaced-first; head -n 1 ${engine === GarageEngine.LMDB ? 'db.lmdb/data.mdb' : 'db.sqlite'}`,
    ),
  ).toBe('garbage\n');
  await namespace.kubectl('delete', 'pod', 'garage-storage-0-0', '--grace-period=2');
  expect(await eventually(async () => (await namespace.s3('garage-key-app')).get(later.key))).toBe(later.body);
});
