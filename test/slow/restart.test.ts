import { Namespace } from '../cluster/namespace';
import { newStore } from '../support/app';
import { eventually, sleep } from '../support/eventually';

test('all members stop and start on new IPs, and find each other with nothing of ours running', async () => {
  const namespace = await Namespace.create();
  const garage = newStore({}, namespace.chart());
  garage.addBucket('media').grantReadWrite(garage.addKey('app'));
  await namespace.deploy(garage);
  const { key, body } = await (await namespace.s3('garage-key-app')).expectRoundTrip();
  await namespace.kubectl('delete', 'jobs,cronjobs', '--all');
  await sleep(60_000); // Garage saves its peers once a minute

  const ips = async () => (await namespace.memberPods()).map(({ status }) => status.podIP);
  const before = await ips();
  await namespace.kubectl('scale', 'statefulsets', '--all', '--replicas=0');
  await eventually(async () => expect(await ips()).toEqual([]));
  await namespace.kubectl('scale', 'statefulsets', '--all', '--replicas=1');

  await eventually(async () => {
    await namespace.kubectl('wait', '--for=condition=Ready', '--timeout=0', 'pod/garage-storage-0-0');
    const s3 = await namespace.s3('garage-key-app');
    expect(await s3.get(key)).toBe(body);
    await s3.expectRoundTrip();
  }, 90);
  expect((await ips()).filter((ip) => before.includes(ip))).toEqual([]);
});
