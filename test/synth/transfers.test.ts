import { Secret } from 'cdk8s-plus-28';
import { GarageBackup, GarageBucket, GarageLocation, GarageReferenceGrant, GarageRestore } from '../../src';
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

test("a transfer's pod follows the store's Job, unless it says otherwise", () => {
  const pod = {
    securityContext: {},
    containerSecurityContext: { runAsNonRoot: true },
    annotations: { 'sidecar.istio.io/inject': 'false' },
    tolerations: [{ key: 'storage', operator: 'Exists' }],
  };
  const templateOf = (own = {}) =>
    withBackup(newStore({ provisioner: { pod } }), { pod: own }).workload.toJson().spec.jobTemplate.spec.template;
  const { metadata, spec } = templateOf();
  expect([metadata.annotations, spec.tolerations, spec.securityContext, spec.containers[0].securityContext]).toEqual([
    pod.annotations,
    pod.tolerations,
    { fsGroupChangePolicy: 'OnRootMismatch' },
    pod.containerSecurityContext,
  ]);
  expect(templateOf({ tolerations: [], image: 'node:24' })).toMatchObject({ metadata, spec: { tolerations: [] } });
});

test.each([
  ['0 3 * * 7', { schedule: '0 3 * * 0' }],
  ['0 3 7 * 5-7', { schedule: '0 3 7 * 0,5,6' }],
  ['7 3 * * */7', { schedule: '7 3 * * */7' }],
  ['CRON_TZ=Europe/Berlin 0 3 * * *', { schedule: '0 3 * * *', timeZone: 'Europe/Berlin' }],
  ['TZ=UTC @daily', { schedule: '@daily', timeZone: 'UTC' }],
])("the schedule '%s' is written as Kubernetes takes it", (line, expected) => {
  const { schedule, timeZone } = withBackup(undefined, { schedule: line }).workload.toJson().spec;
  expect({ schedule, timeZone }).toEqual(expected);
});

test('a program has the library for encryption only if one of its users encrypts', () => {
  const garage = newStore();
  const backup = withBackup(garage);
  const size = () => JSON.stringify(backup.program.toJson()).length;
  const plain = size();
  const secret = Secret.fromSecretName(garage, 'Key', 'key');
  const from = GarageLocation.bucket(garage.addBucket('old')).encryptedWith({ secret, key: 'identity' });
  new GarageRestore(garage, 'Back', { from, to: GarageLocation.bucket(garage.addBucket('new')) });
  expect([size() > plain * 1.5, size() < 200_000]).toEqual([true, true]);
});
