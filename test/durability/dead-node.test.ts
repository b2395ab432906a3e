// A scheduled run and a backup are at work on a Node whose power then stays off.
import { isLong, powerOff } from './hardware';
import { GarageBackup, GarageLocation } from '../../src';
import { fill } from '../cluster/load';
import { exec, Namespace, ON_NODE_4, testInLab } from '../cluster/namespace';
import { loneStore, withMedia } from '../support/app';
import { eventually } from '../support/eventually';

// Kubernetes takes pods off a dead Node after five minutes. The short run does not wait for that.
const leavesSoon = { key: 'node.kubernetes.io/unreachable', operator: 'Exists', tolerationSeconds: 1 };
const onNode4 = { matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'In', values: ['node-4'] }] };
const pod = {
  tolerations: [...ON_NODE_4.tolerations, ...(isLong ? [] : [{ ...leavesSoon, effect: 'NoExecute' }])],
  affinity: {
    nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, preference: onNode4 }] },
  },
};

testInLab('scheduled runs and backups go on without the Node that they were on', async () => {
  const namespace = await Namespace.create();
  const store = (schedule: string) => {
    const garage = withMedia(loneStore({ provisioner: { pod, schedule } }, namespace.chart()));
    const [from, to] = [garage.node.findChild('Bucket-media') as any, garage.addBucket('vault')];

    new GarageBackup(garage, 'Nightly', {
      from: GarageLocation.bucket(from),
      to: GarageLocation.bucket(to),
      schedule,
      pod,
    });
    return garage;
  };
  await namespace.deploy(store('0 0 29 2 *'));
  await fill(await namespace.s3('garage-key-app'));

  // With the other Nodes closed and the member's pod gone, both runs start on that Node, and wait there.
  const others = ['node-1', 'node-2', 'node-3'];
  namespace.undo.push(() => exec('kubectl', ['uncordon', ...others]));
  await exec('kubectl', ['cordon', ...others]);
  await namespace.kubectl('delete', 'pod', 'garage-storage-0-0');
  const cronJobs = (await namespace.get('cronjobs')).items.map(({ metadata }) => metadata.name);
  expect(cronJobs).toHaveLength(2);
  for (const name of cronJobs) {
    await namespace.kubectl('patch', 'cronjob', name, '-p', '{"spec":{"schedule":"* * * * *"}}');
  }
  const onDeadNode = ['pods', '--field-selector=spec.nodeName=node-4,status.phase=Running'];
  await eventually(async () => expect((await namespace.get(...onDeadNode)).items).toHaveLength(2), 120);

  await powerOff('node-4');
  await exec('kubectl', ['uncordon', ...others]);
  const succeeded = async () =>
    (await namespace.get('cronjobs')).items.map(({ status }) => !!status.lastSuccessfulTime);
  await eventually(async () => expect(await succeeded()).toEqual([true, true]), isLong ? 900 : 400, 3000);
  const [ready] = (await namespace.get('node', 'node-4')).status.conditions.filter(({ type }) => type === 'Ready');
  expect(ready.status).toBe('Unknown');
  const logs = await namespace.kubectl(
    'logs',
    '--tail=1',
    '--ignore-errors',
    '-l',
    'cdk8s-garage.io/component=transfer',
  );
  expect(logs).toMatch(/done: .*verified/);
});
