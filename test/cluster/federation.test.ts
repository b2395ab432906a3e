import { testInLab, type Namespace } from './namespace';
import { twoSites } from './sites';
import { GarageRpc } from '../../src';
import { eventually } from '../support/eventually';

const staged = (namespace: Namespace, job: string) =>
  eventually(
    async () => expect(await namespace.kubectl('logs', '--tail=-1', `job/${job}`)).toMatch(/waiting: .*the site/),
    90,
  );

async function expectOneLayout(east: Namespace, west: Namespace) {
  await west.expectS3();
  const written = await east.expectS3();
  const entries = {
    ...(await east.secret('garage-key-app')),
    AWS_ENDPOINT_URL_S3: (await west.secret('garage-key-app')).S3_ENDPOINT,
  };
  await west.setSecret('borrowed', entries);
  expect(await (await west.s3('borrowed')).get(written.key)).toBe(written.body);
  expect([(await east.status()).layoutVersion, (await west.status()).layoutVersion]).toEqual([1, 1]);
  return written;
}

test('two sites form one layout when the leading one is applied first, and one serves without the other', async () => {
  const { east, west, store } = await twoSites();
  const hosts = (await east.nodes()).map(({ ip }) => ip);
  const leader = store('east', GarageRpc.nodePort({ hosts, basePort: 30200 }));
  await east.apply(leader);
  await staged(east, leader.provisioner.jobName);
  await west.deploy(store('west', GarageRpc.address(`{member}.${west.name}.svc:3901`)));
  await east.expectJob(leader.provisioner.jobName);
  const { key, body } = await expectOneLayout(east, west);

  await west.kubectl('scale', 'statefulset', 'garage-storage-0', '--replicas=0');
  const s3 = await east.s3('garage-key-app', { requestHandler: { requestTimeout: 3000, throwOnRequestTimeout: true } });
  await eventually(async () => {
    await s3.expectRoundTrip();
    expect(await west.memberPods()).toEqual([]);
    expect(await s3.get(key)).toBe(body);
    await s3.expectRoundTrip();
  }, 150);
});

testInLab('two sites behind load balancers form one layout when the other is applied first', async () => {
  const { east, west, store } = await twoSites();
  const balanced = async (namespace: Namespace, site: 'east' | 'west', ips: Record<string, string>) => {
    const garage = store(site, GarageRpc.loadBalancer({ ips }));
    await namespace.apply(garage);
    // The lab has no controller to grant the addresses; kube-proxy routes them once they are in the status.
    for (const [member, ip] of Object.entries(ips)) {
      expect((await namespace.get('service', member)).spec).toMatchObject({ type: 'LoadBalancer', loadBalancerIP: ip });
      const patch = JSON.stringify({ status: { loadBalancer: { ingress: [{ ip }] } } });
      await namespace.kubectl('patch', 'service', member, '--subresource=status', '--type=merge', '-p', patch);
    }
    return garage.provisioner.jobName;
  };
  const follower = await balanced(west, 'west', { 'garage-storage-0': '10.96.0.201' });
  await staged(west, follower);
  await east.expectJob(
    await balanced(east, 'east', { 'garage-storage-0': '10.96.0.202', 'garage-storage-1': '10.96.0.203' }),
  );
  await west.expectJob(follower);
  await expectOneLayout(east, west);
});
