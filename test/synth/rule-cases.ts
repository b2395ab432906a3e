import { Duration, Size } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { GarageEngine, GarageKey } from '../../src';
import { data, loneStore, newChart, newStore } from '../support/app';

type Build = () => unknown;
/** A rule's id, what its message must show, an app that breaks it, and the nearest app that does not. */
export type Case = [id: string, shows: string, failing: Build, passing: Build];

/** Builds both apps of a case from one function and two values. */
export const vary = <Value>(
  id: string,
  shows: string,
  build: (value: Value) => unknown,
  bad: Value,
  good: Value,
): Case => [id, shows, () => build(bad), () => build(good)];

export const withStorage = (storage) => newStore({ storage: { data, ...storage } });
export const withPod = (pod) => withStorage({ pod });
const withBucket = (options) => newStore().addBucket('media', options);
const withKeys = (list: object[]) => {
  const media = newStore().addBucket('media');
  return list.map((options, n) => media.grantRead(media.cluster.addKey(`k${n}`, options)))[0];
};
const withToken = (name: string) => {
  const chart = newChart();
  return newStore({ adminToken: { secret: Secret.fromSecretName(chart, 'S', name), key: 'token' } }, chart);
};
const memory = (request: number, limit: number) => ({
  resources: { memory: { request: Size.mebibytes(request), limit: Size.mebibytes(limit) } },
});

export const CASES: Case[] = [
  vary('name-fits', "'1st'", (name) => newStore({ name }), '1st', 'first'),
  vary('name-fits', 'up to 40', (length) => newStore({ name: 'n'.repeat(length) }), 41, 40),
  vary('name-fits', 'up to 52', (length) => withStorage({ zones: ['z'.repeat(length)], replicasPerZone: 3 }), 36, 35),
  vary('name-fits', "'My_Space'", (namespace) => newStore({ namespace }), 'My_Space', 'my-space'),
  vary('name-fits', "'Own Secret'", withToken, 'Own Secret', 'own.secret'),
  vary('name-fits', "'a_b'", (name) => withKeys([{ name, secretName: 's' }]), 'a_b', 'a-b'),
  vary('zone-name', "'a b'", (zone) => withStorage({ zones: [zone], replicasPerZone: 3 }), 'a b', 'AZ_1.b'),
  vary('zone-name', "'a/b/c'", (zoneLabel) => withStorage({ zones: ['a', 'b', 'c'], zoneLabel }), 'a/b/c', 'a/b'),
  vary('no-duplicates', 'garage-storage-a-1-0', (zone) => withStorage({ zones: ['a.1', zone, 'c'] }), 'A_1', 'A_2'),
  vary(
    'no-duplicates',
    "buckets are named 'media'",
    (name) => withBucket({}).cluster.addBucket('b', { name }),
    'media',
    'other',
  ),
  vary('no-duplicates', "keys are named 'k0'", (name) => withKeys([{}, { name }]), 'k0', 'media'),
  vary('replica-range', '51', (replicas) => withStorage({ replicas }), 51, 50),
  vary('replica-range', '3.5', (replicas) => withStorage({ replicas }), 3.5, 3),
  vary(
    'replica-range',
    "both 'zones' and 'replicas'",
    (replicas) => withStorage({ zones: ['a', 'b', 'c'], replicas }),
    3,
    undefined,
  ),
  vary('replica-range', "no 'zones'", (replicasPerZone) => withStorage({ replicasPerZone }), 2, undefined),
  vary('enough-storage', 'is 3 but the store has 2', (replicas) => withStorage({ replicas }), 2, 3),
  vary(
    'reserved-tags',
    'cdk8s-garage.io/owner=x',
    (tag) => withStorage({ tags: [tag] }),
    'cdk8s-garage.io/owner=x',
    'owner=x',
  ),
  vary('volumes-required', "'data' has no 'size'", (volume) => withStorage({ data: volume }), {}, data),
  vary('volumes-required', '0 B', (size) => withStorage({ metadata: { size: Size.gibibytes(size) } }), 0, 0.1),
  vary('volume-fields-apply', "'Fast SSD'", (storageClassName) => withStorage({ storageClassName }), 'Fast SSD', ''),
  vary(
    'factor-one',
    'prefer sqlite',
    (replicationFactor) => newStore({ replicationFactor, engine: GarageEngine.LMDB }),
    1,
    2,
  ),
  vary('metadata-fsync-on', 'is false', (metadataFsync) => loneStore({ metadataFsync }), false, true),
  vary(
    'snapshot-interval',
    '540 seconds',
    (minutes) => newStore({ snapshotInterval: Duration.minutes(minutes) }),
    9,
    10,
  ),
  vary('value-range', 'is 8', (replicationFactor) => newStore({ replicationFactor }), 8, 7),
  vary(
    'value-range',
    'is 0 seconds',
    (seconds) => newStore({ provisioner: { timeout: Duration.seconds(seconds) } }),
    0,
    1,
  ),
  vary('region-name', "'a/b'", (region) => newStore({ region }), 'a/b', 'us-east-1'),
  vary(
    'schedule-syntax',
    "'61 * * * *'",
    (schedule) => newStore({ provisioner: { schedule } }),
    '61 * * * *',
    '0,30 1-5/2 * JAN mon-fri',
  ),
  vary(
    'reserved-env',
    'GARAGE_RPC_SECRET_FILE',
    (name) => withPod({ env: [{ name, value: 'x' }] }),
    'GARAGE_RPC_SECRET_FILE',
    'RUST_LOG',
  ),
  vary('reserved-env', "'GARAGE_'", (prefix) => withPod({ envFrom: [{ prefix }] }), 'GARAGE_', 'APP_'),
  vary(
    'reserved-env',
    '257',
    (length) => withPod({ env: Array.from({ length }, (_, n) => ({ name: `V${n}` })) }),
    257,
    256,
  ),
  vary(
    'reserved-pod-metadata',
    'app.kubernetes.io/name',
    (key) => withPod({ labels: { [key]: 'x' } }),
    'app.kubernetes.io/name',
    'app',
  ),
  vary('selector-syntax', "'a b'", (value) => withPod({ labels: { team: value } }), 'a b', ''),
  vary(
    'volume-fields-apply',
    "'a b'",
    (key) => withStorage({ data: { ...data, annotations: { [key]: 'x y' } } }),
    'a b',
    'a.io/b',
  ),
  vary(
    'pod-settings',
    "'not an image:1'",
    (image) => newStore({ image }),
    'not an image:1',
    'host:5000/garage@sha256:abc',
  ),
  vary('pod-settings', 'use Garage 2', (image) => newStore({ image }), 'dxflrs/garage:v1.0.1', 'dxflrs/garage:v2.3.0'),
  vary('pod-settings', '2Gi is above the limit 1Gi', (request) => withPod(memory(request, 1024)), 2048, 1024),
  vary('image-pinned', "'host:5000/garage'", (image) => newStore({ image }), 'host:5000/garage', 'host:5000/garage:v2'),
  vary('memory-headroom', '512Mi', (limit) => withPod(memory(64, limit)), 512, 640),
  ...['ab', 'Media', '-ab', '10.0.0.1', 'a.xn--b', 'a-s3alias', 'b'.repeat(64)].map((bad) =>
    vary('bucket-name', `'${bad}'`, (name) => withBucket({ name }), bad, 'a..1'),
  ),
  vary('quota-range', '-1', (maxObjects) => withBucket({ maxObjects }), -1, 1),
  vary('secret-template', "'A'", (secretName) => withKeys([{ secretName }]), 'A', 'a.b'),
  vary('secret-template', "store's own", (secretName) => withKeys([{ secretName }]), 'garage-rpc-secret', 'garage-rpc'),
  vary(
    'secret-template',
    "'same'",
    (secretName) => withKeys([{ secretName: 'same' }, { secretName }]),
    'same',
    'other',
  ),
  ['key-access', "'idle'", () => newStore().addKey('idle'), () => withKeys([{}])],
  vary(
    'reference-granted',
    "'tenant'",
    (namespace) => {
      const media = withBucket({});
      return media.grantRead(
        new GarageKey(newChart(namespace, media.node.root as any, 'second'), 'Key', { cluster: media.cluster }),
      );
    },
    'tenant',
    'store',
  ),
];
