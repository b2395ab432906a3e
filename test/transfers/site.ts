import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ApiObject } from 'cdk8s';
import { PersistentVolumeClaim, Secret, Volume } from 'cdk8s-plus-28';
import { parse } from 'yaml';
import { Bucket } from './bucket';
import { runPod, type PodOptions } from './pod';
import { releasedProgram } from './released';
import { GarageAccess, GarageBackup, GarageCopy, GarageLocation, GarageRestore, type GarageTransfer } from '../../src';
import { JOB_ENV } from '../../src/spec/job';
import { Loopback } from '../garage/loopback';
import { loneStore, newChart, synth } from '../support/app';
import { sleep } from '../support/eventually';
import { S3 } from '../support/s3';

/** A bucket, or a folder in it, perhaps behind another endpoint. Or a folder on disk that stands for a volume. */
export type Place =
  | Bucket
  | {
      bucket?: Bucket;
      dir?: string;
      prefix?: string;
      endpoint?: string;
      ca?: string;
      /** The text of a key file. */
      identity?: string;
      /** In place of the Secret's own. Null for a location without a Secret. */
      entries?: Record<string, string | undefined> | null;
    };

export const dateOf = (stamp: string) => new Date(stamp.replace(/^(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'));
export const daysAgo = (days: number) =>
  new Date(Date.now() - days * 86_400_000).toISOString().replace(/[-:]|\.\d+/g, '');

/** Backups of version 1 from so many days ago, each with the object `a`. Resolves to their stamps. */
export async function seedBackups(vault: Bucket, days: number[]) {
  const stamps = days.map(daysAgo);
  await vault.putAll(
    stamps.map((stamp) => `${stamp}/a`),
    () => 'seeded',
  );
  await vault.putAll(
    stamps.map((stamp) => `${stamp}.done`),
    () => '',
  );
  return stamps;
}

/** Runs a transfer of the store's own app, which must be applied, with the keys that its Job has made. */
export function runIn(loopback: Loopback, workload: ApiObject, options?: Partial<PodOptions>) {
  return runPod(workload.toJson(), loopback.objects.all('ConfigMap'), {
    secret: (name) => loopback.secret(name, workload.metadata.namespace),
    resolves: { 'garage.store.svc': loopback.firstIp, 'garage-admin.store.svc': loopback.firstIp },
    env: { [JOB_ENV.apiUrl]: loopback.apiUrl },
    ...options,
  });
}

/** A real Garage with the buckets that these tests use. */
export async function newSite(garage = loneStore(), more: string[] = []) {
  const names = ['media', 'vault', 'mirror', 'restored', ...more];
  names.forEach((name) => garage.addBucket(name));
  garage.addKey('app', { allBuckets: GarageAccess.READ_WRITE });
  const loopback = await Loopback.deployed(garage);
  const endpoint = `http://${loopback.ip}:3900`;
  const entries = { ...loopback.secret('garage-key-app'), AWS_ENDPOINT_URL_S3: endpoint };
  const s3 = new S3(entries, endpoint, { requestChecksumCalculation: 'WHEN_REQUIRED' });
  const [media, vault, mirror, restored, ...others] = names.map((name) => new Bucket(s3, name));

  const runOwn = (own: GarageTransfer, workload = own.workload, options?: Partial<PodOptions>) =>
    runIn(loopback, workload, options);
  return { loopback, garage, endpoint, media, vault, mirror, restored, others, runOwn };
}

/** Declares a transfer between two places, and runs its pod. */
function transfer(Kind, defaults = {}, workloadOf = (made: GarageTransfer) => made.workload) {
  const tryIt = (from: Place, to: Place, props: object = {}, options?: Partial<PodOptions>) => {
    const chart = newChart();
    const secrets: Record<string, Record<string, string>> = {};
    const mounts: Record<string, string> = {};
    const locate = (place: Place, side: string) => {
      const { bucket, dir, prefix, ca, identity, entries, ...given } =
        place instanceof Bucket ? ({ bucket: place } as Exclude<Place, Bucket>) : place;
      const secret = Secret.fromSecretName(chart, side, side);
      secrets[side] = { ...bucket?.s3.entries, ...entries, 'ca.crt': ca!, identity: identity! };
      if (dir) mounts['/mnt/location'] = dir;
      const plain = dir
        ? GarageLocation.volume(
            Volume.fromPersistentVolumeClaim(chart, 'Nas', PersistentVolumeClaim.fromClaimName(chart, 'Claim', 'nas')),
          )
        : GarageLocation.s3({
            endpoint: given.endpoint ?? bucket!.s3.entries.AWS_ENDPOINT_URL_S3,
            bucket: bucket!.name,
            credentials: entries === null ? undefined : secret,
            caCertificate: ca ? { secret, key: 'ca.crt' } : undefined,
          });
      const location = prefix ? plain.folder(prefix) : plain;
      return identity === undefined ? location : location.encryptedWith({ secret, key: 'identity' });
    };
    const made = new Kind(chart, 'Transfer', {
      from: locate(from, 'from'),
      to: locate(to, 'to'),
      ...defaults,
      ...props,
    });
    return runPod(workloadOf(made).toJson(), synth(chart), { secret: (name) => secrets[name], mounts, ...options });
  };
  const succeed = async (...args: Parameters<typeof tryIt>) => succeeded(await tryIt(...args));
  return Object.assign(succeed, { try: tryIt });
}

export function succeeded<Result extends { code: number; log: string }>(result: Result) {
  if (result.code !== 0) throw new Error(`the run ended with ${result.code}:\n${result.log}`);
  return result;
}

export const backUp = transfer(GarageBackup);
export const rehearse = transfer(GarageBackup, { rehearsalSchedule: '@weekly' }, (made) => made.rehearsalCronJob!);
export const restore = transfer(GarageRestore);
export const copy = transfer(GarageCopy);
export const mirrorTo = transfer(GarageCopy, { deleteExtra: true });

/** Makes a backup of format 2, with the program of release 1.1. */
export function backUpAsRelease2(from: Place, to: Place, props: object = {}, options?: Partial<PodOptions>) {
  return backUp(from, to, props, { ...options, program: releasedProgram() });
}

/** Runs the CronJob that release 1.0 wrote, with its script and the real rclone. */
export async function backUpAsRelease1(from: Bucket, to: Bucket) {
  const documents = readFileSync(join(__dirname, '..', 'releases', '1.0', 'manifest.yaml'), 'utf8').split(/^---$/m);
  const cronJob = parse(documents.find((document) => document.includes('\n  name: nightly\n'))!);
  const secret = (name: string) => {
    const bucket = name.endsWith('-from') ? from : to;
    return { ...bucket.s3.entries, S3_ENDPOINT: bucket.s3.entries.AWS_ENDPOINT_URL_S3, S3_BUCKET: bucket.name };
  };
  await sleep(1000); // it names backups by the second
  return succeeded(await runPod(cronJob, [], { secret }));
}
