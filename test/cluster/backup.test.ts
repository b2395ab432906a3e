import { join } from 'node:path';
import { Duration } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { exec, Namespace } from './namespace';
import { GarageAccess, GarageBackup, GarageLocation, GarageRestore } from '../../src';
import { loneStore, withMedia } from '../support/app';
import { eventually } from '../support/eventually';
import { ALL_HEADERS, Bucket, bytes, MIB, ODD_KEYS } from '../transfers/bucket';
import { newIdentity } from '../transfers/recipe';

const CLI = join(__dirname, '..', '..', 'lib', 'cli', 'main.js');

test('a store whose namespace was deleted comes back from an encrypted backup with every object', async () => {
  const [home, far] = [await Namespace.create(), await Namespace.create()];
  const vault = withMedia(loneStore({}, far.chart()));
  const identity = newIdentity();
  const store = (restoring = false) => {
    const garage = loneStore({}, home.chart());
    ['media', 'docs', 'unused'].forEach((name) => garage.addBucket(name));
    garage.addKey('app', { allBuckets: GarageAccess.READ_WRITE });
    const credentials = Secret.fromSecretName(garage, 'Vault', 'vault');
    const offsite = GarageLocation.s3({ endpoint: vault.s3Endpoint, bucket: 'media', credentials }).encryptedWith({
      secret: credentials,
      key: 'identity',
    });
    const all = GarageLocation.allBuckets(garage);
    new GarageBackup(garage, 'Nightly', {
      from: all,
      to: offsite,
      schedule: 'CRON_TZ=Europe/Berlin 0 3 * * 7',
      rehearsalSchedule: '@weekly',
      suspendSchedule: true,
    });
    return { garage, restore: restoring ? new GarageRestore(garage, 'Back', { from: offsite, to: all }) : undefined };
  };
  const install = async (garage) => {
    await home.setSecret('vault', { ...(await far.secret('garage-key-app')), identity });
    await home.deploy(garage);
    const s3 = await home.s3('garage-key-app', { requestChecksumCalculation: 'WHEN_REQUIRED' });
    return ['media', 'docs'].map((name) => new Bucket(s3, name));
  };
  const runNow = async (cronJob: string) => {
    await home.kubectl('create', 'job', `${cronJob}-1`, `--from=cronjob/${cronJob}`);
    return home.expectJob(`${cronJob}-1`);
  };
  await far.deploy(vault);
  const [media, docs] = await install(store().garage);
  await media.putAll(ODD_KEYS);
  await docs.putParts('parts', [bytes(5 * MIB), 'end'], ALL_HEADERS);
  const before = [await media.contents(), await docs.contents()];

  expect(await runNow('nightly')).toContain(`all 3 buckets are done: ${ODD_KEYS.length + 1} objects`);
  await runNow('nightly-rehearsal');
  const listed = JSON.parse(await exec(process.execPath, [CLI, 'backups', '-n', home.name, '--format=json'])).locations;
  expect(listed.map(({ backups }) => backups)).toMatchObject(
    [1, ODD_KEYS.length, 0].map((objects) => [{ objects, state: 'verified', rehearsal: { passed: true } }]),
  );

  await exec('kubectl', ['delete', 'namespace', home.name]);
  await home.create();
  const { garage, restore } = store(true);
  const buckets = await install(garage);
  await home.expectJob(restore!.workload.toJson().metadata.name);
  expect(await Promise.all(buckets.map((bucket) => bucket.contents()))).toEqual(before);
});

test('a backup made by hand does not push out the scheduled one', async () => {
  const namespace = await Namespace.create();
  const garage = loneStore({}, namespace.chart());
  const [from, to] = ['media', 'vault'].map((name) => GarageLocation.bucket(garage.addBucket(name)));
  new GarageBackup(garage, 'Nightly', { from, to, schedule: '* * * * *', keepLast: 1 });
  await namespace.deploy(garage);
  const cli = (...args: string[]) => exec(process.execPath, [CLI, ...args, '-n', namespace.name]);
  await eventually(
    async () => expect((await namespace.get('cronjob', 'nightly')).status.lastSuccessfulTime).toBeDefined(),
    200,
    2000,
  );
  await namespace.kubectl('patch', 'cronjob', 'nightly', '-p', '{"spec":{"suspend":true}}');
  await eventually(
    async () => expect((await namespace.get('cronjob', 'nightly')).status.active).toBeUndefined(),
    100,
    2000,
  );

  await cli('run', 'nightly');
  await namespace.kubectl('create', 'job', 'nightly-1', '--from=cronjob/nightly');
  await namespace.expectJob('nightly-1');
  const [{ backups }] = JSON.parse(await cli('backups', '--format=json')).locations;
  expect(backups.map(({ byHand }) => byHand)).toEqual([false, true]);
});

test('a scheduled pod that can never start ends by its deadline, and the next run goes ahead', async () => {
  const namespace = await Namespace.create();
  const [schedule, deadline, pod] = ['* * * * *', Duration.seconds(5), { nodeSelector: { no: 'such-node' } }];
  const garage = loneStore({ provisioner: { schedule, scheduledDeadline: deadline, pod } }, namespace.chart());
  const [from, to] = ['media', 'vault'].map((name) => GarageLocation.bucket(garage.addBucket(name)));
  new GarageBackup(garage, 'Nightly', { from, to, schedule, deadline });
  await namespace.apply(garage);

  const seen = new Map<string, string | undefined>();
  const look = async () => {
    for (const { metadata, status } of (await namespace.get('jobs')).items) {
      seen.set(metadata.name, status.conditions?.find(({ type }) => type === 'Failed')?.reason);
    }
    for (const cronJob of ['nightly', 'garage-provisioner']) {
      const reasons = [...seen].filter(([name]) => name.startsWith(`${cronJob}-`)).map(([, reason]) => reason);
      expect([reasons[0], reasons.length > 1]).toEqual(['DeadlineExceeded', true]);
    }
  };
  await eventually(look, 200, 5000);
});
