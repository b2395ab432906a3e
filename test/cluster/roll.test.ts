import { Duration, JsonPatch, Size } from 'cdk8s';
import { clientsOf } from './load';
import { Namespace, testInLab } from './namespace';
import { data, newStore, withMedia } from '../support/app';

const uids = async (namespace: Namespace) => (await namespace.memberPods()).map(({ metadata }) => metadata.uid);

testInLab('a roll, a scale-up and a growth keep clients served, and a bucket edit restarts nothing', async () => {
  const namespace = await Namespace.create();
  const store = (props, storage = {}) => {
    const garage = withMedia(newStore({ ...props, storage: { data, ...storage } }, namespace.chart()));
    for (const { statefulSet } of props.webHostInMetrics ? garage.members : []) {
      statefulSet.addJsonPatch(JsonPatch.add('/spec/template/metadata/labels/patched', 'yes'));
    }
    return garage;
  };
  await namespace.deploy(store({}));
  const clients = await clientsOf(namespace);
  const first = await uids(namespace);

  const withBucket = store({});
  withBucket.addBucket('more');
  await namespace.deploy(withBucket);
  expect(await uids(namespace)).toEqual(first);

  const log = await namespace.deploy(store({ webHostInMetrics: true }));
  expect(log.match(/restarting member \S+/g)).toEqual([0, 1, 2].map((n) => `restarting member garage-storage-${n}`));
  const rolled = await namespace.memberPods();
  expect(rolled.map(({ metadata }) => metadata.labels.patched)).toEqual(['yes', 'yes', 'yes']);
  expect(rolled.filter(({ metadata }) => first.includes(metadata.uid))).toEqual([]);

  await namespace.deploy(
    store(
      { webHostInMetrics: true, minZones: 1 },
      { replicas: 4, tags: ['new'], data: { ...data, expandTo: Size.gibibytes(2) } },
    ),
  );
  await clients.expectServed();
  expect((await uids(namespace)).slice(0, 3)).toEqual(rolled.map(({ metadata }) => metadata.uid));
  expect((await namespace.get('pvc', 'data-garage-storage-0-0')).status.capacity.storage).toBe('2Gi');
  expect(await namespace.admin('GetClusterLayout')).toMatchObject({
    parameters: { zoneRedundancy: { atLeast: 1 } },
    roles: Array(4).fill({ capacity: 2 * 2 ** 30, tags: { 0: 'new' } }),
  });
});

test('a bad image stops at the first member, a revert recovers, and of two quick applies the second wins', async () => {
  const namespace = await Namespace.create();
  const store = (props = {}, maxObjects = 100) => withMedia(newStore(props, namespace.chart()), { maxObjects });
  await namespace.deploy(store());
  const first = await uids(namespace);

  const bad = store({ image: 'dxflrs/garage:v2.99.0-absent', provisioner: { timeout: Duration.seconds(45) } });
  expect(await namespace.deployToFail(bad)).toMatch(/member garage-storage-0 cannot start: .*Image.*Correct 'image'/);
  expect((await uids(namespace)).slice(1)).toEqual(first.slice(1));
  await namespace.expectS3();

  expect(await namespace.deploy(store())).toContain('replaced the pod of member garage-storage-0');
  expect((await uids(namespace)).slice(1)).toEqual(first.slice(1));
  expect((await namespace.status()).health).toBe('healthy');

  await namespace.apply(store({}, 200));
  await namespace.deploy(store({}, 300));
  expect((await namespace.admin('GetBucketInfo?globalAlias=media')).quotas.maxObjects).toBe(300);
  expect((await namespace.get('jobs', '-l', 'cdk8s-garage.io/revision')).items).toHaveLength(1);
});
