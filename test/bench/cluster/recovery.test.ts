// Both sides start on an empty namespace, and end when the app's key can read every object.
import { Secret } from 'cdk8s-plus-28';
import { GarageBackup, GarageLocation } from '../../../src';
import { commandsIn } from '../../cluster/cli';
import { inAnotherStore } from '../../cluster/drill';
import { exec, Namespace } from '../../cluster/namespace';
import { appOf, newStore, withMedia } from '../../support/app';
import { Bucket, bytes, MIB } from '../../transfers/bucket';
import { newIdentity } from '../../transfers/recipe';
import { rclone } from '../rclone';
import { median, report, secondsOf } from '../report';

const ROUNDS = 3;
const [SMALL, LARGE] = [1000, 16];

async function mediaOf(namespace: Namespace) {
  const { AWS_ENDPOINT_URL_S3: url } = await namespace.secret('garage-key-app');
  const s3 = await namespace.s3('garage-key-app', { requestChecksumCalculation: 'WHEN_REQUIRED' });
  s3.entries.AWS_ENDPOINT_URL_S3 = await namespace.reach(url);
  return new Bucket(s3, 'media');
}

test('a recovery, against a first install and a plain copy', async () => {
  const offsite = await inAnotherStore();
  const vault = await mediaOf(offsite.vault);
  const identity = newIdentity();
  const namespace = await Namespace.create();
  /** Resolves to the time of the install and of what follows it. */
  const install = async (restores: boolean, then?: () => Promise<unknown>) => {
    await exec('kubectl', ['delete', 'namespace', namespace.name]);
    await namespace.create();
    await namespace.setSecret('offsite', { ...offsite.entries, identity });
    const garage = withMedia(newStore({ provisioner: { suspendSchedule: true } }, namespace.chart()));
    const secret = Secret.fromSecretName(garage, 'Offsite', 'offsite');
    const to = offsite.locate(garage, secret).encryptedWith({ secret, key: 'identity' });
    const from = GarageLocation.allBuckets(garage);
    if (restores) new GarageBackup(garage, 'Nightly', { from, to, restoreIntoNewStore: true, suspendSchedule: true });
    const [yaml, { jobName }] = [appOf(garage).synthYaml(), garage.provisioner];
    return secondsOf(async () => {
      await namespace.applyYaml(yaml);
      await namespace.expectJob(jobName);
      await then?.();
    });
  };
  await install(true);
  const media = await mediaOf(namespace);
  await media.putAll(
    [...Array(SMALL).keys()].map((n) => `small/${n}`),
    (key) => bytes(20_000, key),
  );
  for (let n = 0; n < LARGE; n++) await media.put(`large/${n}`, bytes(16 * MIB, n));
  expect((await commandsIn(namespace)('run', 'nightly')).status).toBe(0);
  await rclone('copy', [media], [vault, 'plain']);
  const size = await media.size();

  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await install(true));
    expect(await (await mediaOf(namespace)).size()).toBe(size);
    theirs.push(await install(false, async () => rclone('copy', [vault, 'plain'], [await mediaOf(namespace)])));
    expect(await (await mediaOf(namespace)).size()).toBe(size);
  }
  report(
    `An encrypted recovery of ${SMALL + LARGE} objects with ${Math.round(size / MIB)} MiB, against a first install and rclone copy`,
    median(ours),
    median(theirs),
    's',
  );
}, 3_600_000);
