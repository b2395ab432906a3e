import { Secret } from 'cdk8s-plus-28';
import { GarageBackup, GarageBucket, GarageCopy, GarageLocation, GarageReferenceGrant, GarageRestore } from '../../src';
import { appOf, findings, newChart, newStore, synth } from '../support/app';

const podOf = ({ spec }) => (spec.jobTemplate?.spec ?? spec).template.spec;

function withBackup(garage = newStore(), props = {}) {
  const to = GarageLocation.bucket(garage.addBucket('vault'));
  garage.addBucket('media');
  return new GarageBackup(garage, 'Nightly', { from: GarageLocation.allBuckets(garage), to, ...props });
}

test('every scheduled pod ends by a deadline', () => {
  const cronJobs = synth(withBackup(undefined, { rehearsalSchedule: '@weekly' })).filter(
    ({ kind }) => kind === 'CronJob',
  );
  expect(
    cronJobs.map(({ metadata, spec }) => [metadata.name, spec.jobTemplate.spec.activeDeadlineSeconds / 3600]),
  ).toEqual([
    ['garage-provisioner', 1],
    ['nightly', 23],
    ['nightly-rehearsal', 23],
  ]);
});

test("all buckets are those declared by the time of synthesis, tenants' too, without the vault", () => {
  const garage = newStore();
  const backup = withBackup(garage);
  new GarageReferenceGrant(garage, 'Teams', { cluster: garage, namespaces: ['shop'] });
  new GarageBucket(newChart('shop', appOf(garage)), 'uploads', { cluster: garage });
  expect(findings(() => garage)).toEqual([]);
  expect(podOf(backup.workload.toJson()).containers[0].args).toEqual(['media', 'uploads']);
});

test("where only a private registry can be reached, a transfer takes the image and pull secrets of the store's Job", () => {
  const chart = newChart();
  const pulling = (name: string) => ({ imagePullSecrets: [Secret.fromSecretName(chart, name, `pull-${name}`)] });
  const pod = { image: 'registry.corp/node:1', ...pulling('node') };
  const backup = withBackup(newStore({ provisioner: { pod } }, chart), { pod: pulling('own') });
  expect(podOf(backup.workload.toJson())).toMatchObject({
    containers: [{ image: 'registry.corp/node:1' }],
    imagePullSecrets: [{ name: 'pull-own' }, { name: 'pull-node' }],
  });
});

test("a key's prefix means nothing to Helm, Flux or the kubelet", () => {
  const garage = newStore();
  const [from, to] = ['vault', 'media'].map((name) => GarageLocation.bucket(garage.addBucket(name)));
  const prefix = '{{ a }} ${b} $(c) $$ \u2028';
  const { value } = podOf(new GarageRestore(garage, 'Back', { from, to, keyPrefix: prefix }).workload.toJson())
    .containers[0].env[0];
  expect([/\$|\{\{/.test(value), JSON.parse(value).keyPrefix]).toEqual([false, prefix]);
});

test('a restore and a copy keep the names that they were released with, so that no upgrade runs them again', () => {
  const chart = newChart('garage');
  const credentials = Secret.fromSecretName(chart, 'Far', 'far');
  const [from, to] = ['vault', 'media'].map((bucket) =>
    GarageLocation.s3({ endpoint: 'https://far.example', bucket, credentials }),
  );
  const jobs = [new GarageRestore(chart, 'Back', { from, to }), new GarageCopy(chart, 'Import', { from, to })];
  expect(jobs.map(({ workload }) => workload.toJson().metadata.name)).toEqual([
    'back-26b84b8fba02',
    'import-5abceeaebc7f',
  ]);
});
