import { GarageProfile } from '../../src';
import { Namespace, testInLab } from '../cluster/namespace';
import { data, withMedia } from '../support/app';
import { eventually } from '../support/eventually';

test('the single-node and lightweight profiles serve', async () => {
  const namespace = await Namespace.create();
  const chart = namespace.chart();
  const single = withMedia(GarageProfile.singleNode(chart, 'Single', data));
  single.acknowledge('factor-one', 'a test');
  await namespace.deploy(withMedia(GarageProfile.lightweight(chart, 'Garage', data)));
  await namespace.expectJob(single.provisioner.jobName);
  await namespace.expectS3();
  await namespace.expectS3('single-key-app');

  await namespace.kubectl('exec', 'single-storage-0-0', '-c', 'garage', '--', '/garage', 'meta', 'snapshot');
  expect((await namespace.get('pvc', 'snapshots-single-storage-0-0')).status.phase).toBe('Bound');
  expect((await namespace.status()).members).toHaveLength(3);
});

testInLab('the system profile runs on the control-plane Node', async () => {
  const namespace = await Namespace.create();
  await namespace.labelNode('node-2', 'node-role.kubernetes.io/control-plane', '');
  await namespace.deploy(withMedia(GarageProfile.system(namespace.chart(), 'Garage', data)));
  await namespace.expectS3();
  const { items } = await namespace.get('pods');
  // At each quarter of an hour the scheduled run adds a pod.
  const deployed = items.filter(({ metadata }) => !metadata.name.startsWith('garage-provisioner-'));
  expect(deployed.map(({ spec }) => spec.nodeName)).toEqual(Array(4).fill('node-2'));
  for (const { spec } of items) {
    expect(spec.tolerations).toContainEqual({ key: 'node-role.kubernetes.io/control-plane', operator: 'Exists' });
  }
});

test('the ephemeral profile needs no claim, and is set up again after a restart and after a roll', async () => {
  const namespace = await Namespace.create();
  await namespace.deploy(withMedia(GarageProfile.ephemeral(namespace.chart(), 'Garage')));
  await namespace.expectS3();
  expect((await namespace.get('pvc')).items).toEqual([]);

  await namespace.kubectl('delete', 'pod', 'garage-storage-0-0');
  await namespace.runScheduled();
  await eventually(() => namespace.expectS3(), 10);

  const edited = GarageProfile.ephemeral(namespace.chart(), 'Garage', { pod: { annotations: { edited: 'yes' } } });
  expect(await namespace.deploy(withMedia(edited))).toContain('restarting member');
  await eventually(() => namespace.expectS3(), 10);
});
