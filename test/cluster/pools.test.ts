import { Size } from 'cdk8s';
import { onNode, poolPaths } from './disks';
import { exec, Namespace } from './namespace';
import { GarageNode, GarageNodePool } from '../../src';
import { data, newStore, withMedia } from '../support/app';
import { eventually, sleep } from '../support/eventually';

test('a group, a guarded pool and single nodes form one store', async () => {
  const namespace = await Namespace.create('privileged');
  const [host] = await namespace.nodes();
  const pool = { hosts: [{ name: host.name, zone: 'AZ_1' }], ...poolPaths(namespace) };
  const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  await namespace.applyObjects({
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name: 'existing' },
    spec: claim,
  });
  const store = (nodeId?: string) => {
    const chart = namespace.chart();
    const storage = { replicas: 1, zone: 'eu.west.b', data: { size: Size.gibibytes(2) } };
    const cluster = withMedia(newStore({ storage }, chart));
    new GarageNodePool(chart, 'Pool', { cluster, ...pool, pod: { labels: nodeId ? { rolled: 'yes' } : {} } });
    const disks = [{ name: 'old', existingClaim: 'existing', ...data }];
    new GarageNode(chart, 'Big', {
      cluster,
      zone: 'c',
      data,
      disks,
      capacity: Size.mebibytes(1900),
      tags: ['hdd'],
      nodeId,
    });
    new GarageNode(chart, 'Door', { cluster, zone: 'c', gateway: true });
    return cluster;
  };

  await onNode(namespace, host.name, 'mkdir meta one two; touch meta/.garage-volume-id one/.garage-volume-id');
  await namespace.apply(store());
  await eventually(async () =>
    expect(await namespace.kubectl('get', 'events')).toContain('two/.garage-volume-id is not a file'),
  );
  await onNode(namespace, host.name, 'touch two/.garage-volume-id');
  await namespace.deploy(store());

  const s3 = await namespace.s3('garage-key-app');
  for (let n = 0; n < 20; n++) await s3.expectRoundTrip();
  const roles = await namespace.roles();
  expect(roles).toMatchObject({
    'garage-storage-0': { zone: 'eu.west.b' },
    [`garage-pool@${host.name}`]: { zone: 'AZ_1', capacity: 2 * 2 ** 30 },
    'garage-big': { capacity: 1900 * 2 ** 20, tags: { 0: 'hdd' } },
    'garage-door': { capacity: null },
  });
  expect(await onNode(namespace, host.name, 'find one two -mindepth 3 -type f')).toMatch(/^one\/[^]*^two\//m);

  expect(await namespace.deployToFail(store('ab'.repeat(32)))).toMatch(
    /garage-big has the id .* but 'nodeId' says abab/,
  );
  expect(await namespace.deploy(store(roles['garage-big'].id))).toContain(`restarting member garage-pool@${host.name}`);
  await s3.expectRoundTrip();
});

test('a pool by selector takes zones from its Nodes, enrols a later one, and re-forms by itself', async () => {
  const namespace = await Namespace.create('privileged');
  const [first, second, third] = (await namespace.nodes()).map(({ name }) => name);
  const chart = namespace.chart();
  const cluster = withMedia(
    newStore({ replicationFactor: 2, storage: undefined, provisioner: { suspendSchedule: true } }, chart),
  );
  const [label, zoneLabel] = [namespace.name, `${namespace.name}-rack`];
  new GarageNodePool(chart, 'Pool', {
    cluster,
    selector: { [label]: 'yes' },
    zoneFromNodeLabel: zoneLabel,
    mountGuard: false,
    ...poolPaths(namespace),
  });
  namespace.undo.push(() =>
    exec('kubectl', ['delete', 'clusterrole,clusterrolebinding', `cdk8s-garage:${namespace.name}:garage`]),
  );
  const join = async (node: string) => {
    await namespace.labelNode(node, zoneLabel, `rack-${node}`.slice(0, 60));
    await namespace.labelNode(node, label, 'yes');
  };
  await join(first);
  await join(second);
  await namespace.deploy(cluster);
  const { key, body } = await namespace.expectS3();

  await join(third);
  await namespace.runScheduled();
  expect((await namespace.roles())[`garage-pool@${third}`].zone).toBe(`rack-${third}`.slice(0, 60));

  await sleep(55_000); // Garage saves its peers once a minute
  await namespace.kubectl('delete', 'pods', '-l', 'cdk8s-garage.io/component=member');
  await eventually(async () => {
    const s3 = await namespace.s3('garage-key-app');
    expect(await s3.get(key)).toBe(body);
    await s3.expectRoundTrip();
  }, 90);
});
