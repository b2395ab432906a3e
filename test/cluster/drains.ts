// Each drains a store of its own, and reads its objects afterwards.
import { randomInt } from 'node:crypto';
import { GitOpsApp, type TOOLS } from './gitops';
import { clientsOf, fill } from './load';
import { exec, Namespace } from './namespace';
import { twoSites } from './sites';
import { GarageNode, GarageNodePool } from '../../src';
import { callAdmin } from '../support/admin';
import { data, loneStore, newStore, withMedia } from '../support/app';
import { eventually } from '../support/eventually';

// Garage can miss a change of the layout until its next sync, and so any step of a drain can take ten minutes.
const PATIENCE = 1100;
// A scheduled run could take over a drain, and the Job's log would then not tell of its end.
const provisioner = { suspendSchedule: true };

export async function atFactorThree() {
  const namespace = await Namespace.create();
  const store = (step?: 'drain' | 'remove') => {
    const garage = withMedia(newStore({ storage: { replicas: 4, data }, provisioner }, namespace.chart()));
    if (step) garage[step]('garage-storage-1');
    return garage;
  };
  await namespace.deploy(store());
  const clients = await clientsOf(namespace, 'garage-key-app', 1000);
  const draining = store('drain');
  await namespace.apply(draining);
  await eventually(
    async () => expect((await namespace.status()).message).toMatch(/draining garage-storage-1: it has \d+ block/),
    PATIENCE,
    2000,
  );
  await namespace.kubectl(
    'delete',
    'pods',
    '-l',
    `job-name=${draining.provisioner.jobName}`,
    '--grace-period=0',
    '--force',
  );
  expect(await namespace.expectJob(draining.provisioner.jobName, PATIENCE)).toContain(
    `remove('garage-storage-1') is safe`,
  );
  await namespace.deploy(store('remove'));

  await clients.expectServed();
  expect(await namespace.memberPods()).toHaveLength(3);
  expect((await namespace.get('pvc', 'data-garage-storage-1-0')).status.phase).toBe('Bound');
}

export async function singleNodeCalledOffAndSuperseded() {
  const namespace = await Namespace.create();
  const store = (step?: 'drain' | 'remove', maxObjects = 1000) => {
    const cluster = withMedia(loneStore({ provisioner }, namespace.chart()), { maxObjects });
    new GarageNode(cluster, 'Old', { cluster, data });
    if (step) cluster[step]('garage-old');
    return cluster;
  };
  const startDrain = async () => {
    await namespace.apply(store('drain'));
    await eventually(
      async () => expect((await namespace.status()).message).toMatch(/draining garage-old: it has \d+ block/),
      PATIENCE,
      2000,
    );
  };
  await namespace.deploy(store());
  const objects = await fill(await namespace.s3('garage-key-app'), 100);

  await startDrain();
  await namespace.deploy(store());
  expect(Object.keys(await namespace.roles())).toContain('garage-old');
  await objects.expectAllObjects(await namespace.s3('garage-key-app'));

  await startDrain();
  const superseding = store('drain', 2000);
  await namespace.apply(superseding);
  expect(await namespace.expectJob(superseding.provisioner.jobName, PATIENCE)).toContain(
    `remove('garage-old') is safe`,
  );
  expect((await namespace.admin('GetBucketInfo?globalAlias=media')).quotas.maxObjects).toBe(2000);
  await namespace.deploy(store('remove', 2000));

  await eventually(async () => expect(await namespace.memberPods()).toHaveLength(1));
  await objects.expectAllObjects(await namespace.s3('garage-key-app'));
}

export async function removedTooEarlyAtFactorOne() {
  const namespace = await Namespace.create();
  const store = (replicas: number) =>
    withMedia(loneStore({ storage: { replicas, data }, provisioner }, namespace.chart()));
  await namespace.deploy(store(3));
  const objects = await fill(await namespace.s3('garage-key-app'), 200);
  const removing = store(2);
  removing.remove('garage-storage-2');
  await namespace.apply(removing);
  expect(await namespace.expectJob(removing.provisioner.jobName, PATIENCE)).toMatch(
    /holds nothing now[^]*deleted the StatefulSet garage-storage-2/,
  );

  await eventually(async () => expect(await namespace.memberPods()).toHaveLength(2));
  await objects.expectAllObjects(await namespace.s3('garage-key-app'));
  await namespace.deploy(store(2));
}

export async function ephemeralAtFactorOne() {
  const namespace = await Namespace.create();
  const storage = { replicas: 3, data: { ephemeral: true }, metadata: { ephemeral: true } };
  const store = () => withMedia(loneStore({ storage, provisioner }, namespace.chart()));
  await namespace.deploy(store());
  const objects = await fill(await namespace.s3('garage-key-app'), 100);
  const removing = store();
  removing.remove('garage-storage-1');
  await namespace.apply(removing);
  expect(await namespace.expectJob(removing.provisioner.jobName, PATIENCE)).not.toContain('restarting');

  await eventually(async () => expect(await namespace.memberPods()).toHaveLength(2));
  await objects.expectAllObjects(await namespace.s3('garage-key-app'));
}

export async function poolMemberAtFactorOne() {
  const namespace = await Namespace.create('privileged');
  const [stays, leaves] = (await namespace.nodes()).map(({ name }) => name);
  const [path, hostPort] = [`/var/lib/${namespace.name}`, randomInt(20000, 29000)];
  for (const node of [stays, leaves]) await namespace.labelNode(node, namespace.name, 'yes');
  const store = (step?: 'drain' | 'remove') => {
    const cluster = withMedia(
      loneStore({ storage: undefined, provisioner: { waitForDrains: true } }, namespace.chart()),
    );
    const paths = {
      metadataPath: `${path}/meta`,
      snapshotsPath: `${path}/snapshots`,
      disks: [{ path: `${path}/data`, ...data }],
    };
    new GarageNodePool(cluster, 'Pool', {
      cluster,
      selector: { [namespace.name]: 'yes' },
      mountGuard: false,
      hostPort,
      ...paths,
    });
    if (step) cluster[step](`garage-pool@${leaves}`);
    return cluster;
  };
  await namespace.deploy(store());
  const objects = await fill(await namespace.s3('garage-key-app'), 100);
  const draining = store('drain');
  await namespace.apply(draining);
  await exec('kubectl', ['label', 'node', leaves, `${namespace.name}-`]);
  await namespace.expectJob(draining.provisioner.jobName, PATIENCE);
  await namespace.deploy(store('remove'));

  await eventually(async () => expect(await namespace.memberPods()).toHaveLength(1));
  await objects.expectAllObjects(await namespace.s3('garage-key-app'));
}

export async function wholeSite() {
  const { east, west, store } = await twoSites();
  const site = (name: 'east' | 'west', props = {}) => store(name, undefined, name === 'east' ? 3 : 1, props);
  await Promise.all([east.deploy(site('east')), west.deploy(site('west'))]);
  const objects = await fill(await east.s3('garage-key-app'));
  expect(await west.deploy(site('west', { webHostInMetrics: true }))).toContain('restarting member garage-storage-0');
  for (const step of ['drain', 'remove'] as const) {
    const leaving = site('west', { webHostInMetrics: true, provisioner });
    leaving.acknowledge('removal-unverified', 'a test');
    leaving[step]('garage-storage-0');
    await west.apply(leaving);
    await west.expectJob(leaving.provisioner.jobName, PATIENCE);
  }
  await eventually(async () => expect(await west.memberPods()).toEqual([]));
  await objects.expectAllObjects();
  const [endpoint, { token }] = [await east.reach('http://garage-admin:3903'), await east.secret('sites')];
  expect((await callAdmin(endpoint, token, 'GetClusterLayout')).roles).toHaveLength(3);
}

export async function underGitOps(tool: (typeof TOOLS)[number]) {
  const namespace = await Namespace.create();
  const app = new GitOpsApp(tool, namespace.name);
  const store = (step?: 'drain' | 'remove') => {
    const props = { storage: { replicas: 2, data }, provisioner: { schedule: '*/2 * * * *' } };
    const garage = withMedia(loneStore(props, namespace.chart()));
    if (step) garage[step]('garage-storage-1');
    return garage;
  };
  const leaver = async () => (await namespace.status()).members.find(({ name }) => name === 'garage-storage-1');
  await app.expectGreen(store());
  const objects = await fill(await namespace.s3('garage-key-app'));

  await app.expectGreen(store('drain'));
  expect((await leaver()).state).toBe('draining');
  await eventually(async () => expect((await leaver()).state).toBe('drained'), PATIENCE, 15_000);
  await app.expectGreen(store('remove'));
  await eventually(async () => expect(await namespace.memberPods()).toHaveLength(1));
  await objects.expectAllObjects(await namespace.s3('garage-key-app'));
}
