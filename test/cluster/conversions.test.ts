import { Duration } from 'cdk8s';
import { clientsOf, fill } from './load';
import { Namespace } from './namespace';
import { GarageEngine } from '../../src';
import { data, loneStore, withMedia } from '../support/app';
import { eventually } from '../support/eventually';
import { IMPATIENT, Readers } from '../support/readers';

// Garage 2.5 waits twice `rpcTimeout` before it fetches a block.
const props = { tuning: { rpcTimeout: Duration.seconds(20) }, provisioner: { suspendSchedule: true } };

test('one member grows to three copies and denies no object, and then changes its engine under load', async () => {
  const namespace = await Namespace.create();
  const store = (replicas: number, engine?: GarageEngine) => {
    const garage = withMedia(loneStore({ ...props, storage: { replicas, data } }, namespace.chart()));
    if (replicas > 1) garage.changeReplicationFactor(replicas);
    if (engine) garage.changeEngine(engine);
    return garage;
  };
  await namespace.deploy(store(1));
  const objects = await fill(await namespace.s3('garage-key-app'));
  const identity = async () => [await namespace.secret('garage-key-app'), await namespace.buckets()];
  const before = await identity();

  const readers = new Readers([await namespace.s3('garage-key-app', IMPATIENT)], [...objects.written.keys()], 200);
  await namespace.apply(store(3));
  expect(await namespace.expectJob(store(3).provisioner.jobName)).toContain('every block is on its 3 member(s)');
  await readers.expectNoneDenied();
  expect(await identity()).toEqual(before);

  const clients = await clientsOf(namespace, 'garage-key-app', 1000);
  const converting = store(3, GarageEngine.LMDB);
  await namespace.apply(converting);
  await namespace.expectJob(converting.provisioner.jobName);
  await clients.expectServed();
  const nodes = Object.values<any>((await namespace.admin('GetNodeInfo?node=*')).success);
  expect(nodes.map(({ dbEngine }) => dbEngine)).toEqual(Array(3).fill(expect.stringContaining('LMDB')));

  await namespace.kubectl('scale', 'statefulset', 'garage-storage-0', '--replicas=0');
  await namespace.kubectl('wait', '--for=delete', '--timeout=2m', 'pod/garage-storage-0-0');
  await eventually(() => objects.expectAllObjects(), 120);
});
