// Members that share a Node: on volumes that follow their pods, and on volumes that cannot.
import { nodeOf } from './hardware';
import { commandsIn, saying } from '../cluster/cli';
import { Load } from '../cluster/load';
import { exec, Namespace, testInLab } from '../cluster/namespace';
import { newStore, withMedia } from '../support/app';

const MEMBERS = [0, 1, 2].map((n) => `garage-storage-${n}`);
const nodesOf = (namespace: Namespace) => Promise.all(MEMBERS.map((member) => nodeOf(namespace, member)));
const store = (namespace: Namespace, props = {}) =>
  withMedia(newStore({ provisioner: { suspendSchedule: true }, ...props }, namespace.chart()));
const uncordon = () => exec('kubectl', ['uncordon', 'node-1', 'node-2', 'node-3']);

afterEach(() => process.env.LAB_HOME && uncordon());

testInLab('members that have gathered while Nodes rebooted in turn part again, and no write fails', async () => {
  const namespace = await Namespace.withVolumes('network');
  const cli = commandsIn(namespace);
  await namespace.deploy(store(namespace));
  expect(new Set(await nodesOf(namespace)).size).toBe(3);
  expect(await cli('status')).toMatchObject(saying(0, /The store is well/));

  for (const node of ['node-1', 'node-2']) {
    await exec('kubectl', ['drain', node, '--pod-selector=cdk8s-garage.io/component=member', '--timeout=300s']);
    await namespace.kubectl(
      'wait',
      '--for=jsonpath={.status.readyReplicas}=1',
      '--timeout=200s',
      'statefulsets',
      '--all',
    );
  }
  expect(await nodesOf(namespace)).toEqual(Array(3).fill('node-3'));
  // No run has seen it yet.
  expect(await cli('status')).toMatchObject(saying(1, /share the Node node-3.*all copies.*would lose those objects/));
  expect(await namespace.runScheduled()).not.toContain('restarting member');

  await uncordon();
  const load = new Load(await namespace.s3('garage-key-app'));
  expect((await namespace.runScheduled()).match(/restarting member/g)).toHaveLength(2);
  await load.expectFewCuts();
  expect(new Set(await nodesOf(namespace)).size).toBe(3);
  expect(await cli('status')).toMatchObject(saying(0, /The store is well/));
});

testInLab('a store starts and rolls on one Node, and its status tells the cost until the code accepts it', async () => {
  const namespace = await Namespace.create();
  const cli = commandsIn(namespace);
  await exec('kubectl', ['cordon', 'node-2', 'node-3']);
  expect(await namespace.deploy(store(namespace))).toMatch(/note: shared-node: .* share the Node node-1/);
  await namespace.expectS3();
  expect(await cli('status')).toMatchObject(
    saying(1, /needs attention.*Warning, shared-node: .*would lose those objects/s),
  );

  // Its volumes now sit together in a cluster that has other Nodes.
  await uncordon();
  const rolled = store(namespace, { logFilter: 'garage=info' });
  expect((await namespace.deploy(rolled)).match(/restarting member/g)).toHaveLength(3);
  expect((await namespace.runScheduled()).match(/restarting member/g)).toHaveLength(3);
  expect(await namespace.runScheduled()).not.toContain('restarting member');
  expect(await nodesOf(namespace)).toEqual(Array(3).fill('node-1'));

  rolled.acknowledge('shared-node', 'we have one machine');
  await namespace.deploy(rolled);
  expect(await cli('status')).toMatchObject(saying(0, /is well.*Accepted, shared-node: .*would lose those objects/s));
  await namespace.expectS3();
});
