// The rotation of the store's own secrets, while clients write.
import { GarageEdgeGateway, GarageNodePool } from '../../src';
import { poolPaths } from '../cluster/disks';
import { clientsOf, fill } from '../cluster/load';
import { Namespace, testInLab } from '../cluster/namespace';
import { data, newStore, secretValue, withMedia } from '../support/app';
import { eventually, sleep } from '../support/eventually';
import { newValues, statusesAt } from '../support/own-secrets';

const provisioner = { suspendSchedule: true };
const LONGEST_STOP_SECONDS = 30;

async function expectTokens(namespace: Namespace, accepted, refused, store = 'garage') {
  const pods = (await namespace.memberPods()).filter(({ metadata }) => metadata.name.startsWith(store));
  expect(pods.length).toBeGreaterThanOrEqual(3);
  for (const { status } of pods) {
    expect(new Set(await statusesAt(status.podIP, accepted))).toEqual(new Set([200]));
    expect(new Set(await statusesAt(status.podIP, refused))).toEqual(new Set([403]));
  }
}

/** The longest time between two writes that succeeded, of one started every 100 ms on a new connection with no retry. */
async function secondsAway(namespace: Namespace, secret: string, during: () => Promise<unknown>) {
  const requestHandler = {
    connectionTimeout: 1000,
    requestTimeout: 2000,
    throwOnRequestTimeout: true,
    httpAgent: { keepAlive: false },
  };
  const s3 = await namespace.s3(secret, { maxAttempts: 1, requestHandler });
  const successes = [Date.now()];
  const write = () =>
    s3.put('probe', 'x').then(
      () => successes.push(Date.now()),
      () => 'counted as time away',
    );
  const timer = setInterval(write, 100);
  await during()
    .then(() => sleep(1000))
    .finally(() => clearInterval(timer));
  const times = [...successes, Date.now()];
  return Math.max(...times.slice(1).map((time, n) => time - times[n])) / 1000;
}

testInLab(
  'tokens rotate with no failed request though the Job is killed, and the RPC secret with one short stop',
  async () => {
    const namespace = await Namespace.create();
    const store = (tokens: number, rpcSecretGeneration = 1) => {
      const generations = { adminTokenGeneration: tokens, metricsTokenGeneration: tokens, rpcSecretGeneration };
      return withMedia(newStore({ provisioner, ...generations }, namespace.chart()));
    };
    const tokensOf = async (suffix: string) => ({
      admin: (await namespace.secret(`garage-admin-token${suffix}`))['admin-token'],
      metrics: (await namespace.secret(`garage-metrics-token${suffix}`))['metrics-token'],
    });
    await namespace.deploy(store(1));
    const old = await tokensOf('');
    const clients = await clientsOf(namespace);

    await namespace.apply(store(2));
    const ofJob = ['-l', `job-name=${store(2).provisioner.jobName}`];
    await eventually(async () => expect(await namespace.kubectl('logs', ...ofJob)).toContain('restarting member'), 120);
    await namespace.kubectl('delete', 'pod', ...ofJob, '--grace-period=0', '--force');
    expect(await namespace.expectJob(store(2).provisioner.jobName)).toContain(
      'rotated the admin token and the metrics',
    );
    await clients.expectServed();
    await expectTokens(namespace, await tokensOf('-2'), old);

    const stops: number[] = [];
    for (const generation of [2, 3, 4]) {
      const rotate = async () =>
        expect(await namespace.deploy(store(2, generation))).toContain('rotated the RPC secret');
      stops.push(await secondsAway(namespace, 'garage-key-app', rotate));
    }
    process.stderr.write(
      `${clients.written().length} writes beside the tokens. S3 was away for ${stops.join(', ')} s\n`,
    );
    expect(Math.max(...stops)).toBeLessThan(LONGEST_STOP_SECONDS);
    expect((await namespace.get('secrets')).items.map(({ metadata }) => metadata.name)).toEqual([
      'garage-admin-token-2',
      'garage-key-app',
      'garage-known-secrets',
      'garage-metrics-token-2',
      'garage-rpc-secret-4',
    ]);
    await clients.expectServed();
  },
);

testInLab("a user's Secret that changes in place is followed by a scheduled run, with a pool and an edge", async () => {
  const namespace = await Namespace.create('privileged');
  const [[{ name: host }], paths] = [await namespace.nodes(), poolPaths(namespace)];
  const app = (name: string) => {
    const chart = namespace.chart();
    const [rpcSecret, adminToken, metricsToken] = ['rpc', 'admin', 'metrics'].map((key) =>
      secretValue(chart, name, key),
    );
    const storage = { replicas: 2, data };
    const cluster = withMedia(newStore({ provisioner, storage, rpcSecret, adminToken, metricsToken }, chart));
    new GarageNodePool(cluster, 'Pool', { cluster, hosts: [{ name: host }], mountGuard: false, ...paths });
    const edge = new GarageEdgeGateway(chart, 'Edge', { cluster, provisioner });
    edge.addBucket('near').grantReadWrite(edge.addKey('app'));
    return [cluster, edge];
  };
  const deploy = async (name: string) => {
    const [cluster, edge] = app(name);
    return (await namespace.deploy(cluster)) + (await namespace.expectJob(edge.provisioner.jobName));
  };
  const [first, second, third] = [newValues(), newValues(), newValues()];
  await namespace.setSecret('own', first);
  await deploy('own');
  const near = await fill(await namespace.s3('edge-key-app'), 20);

  const clients = await clientsOf(namespace);
  await namespace.setSecret('own', { ...second, rpc: first.rpc });
  expect(await namespace.runScheduled()).toContain('rotated the admin token and the metrics token');
  await clients.expectServed();
  await expectTokens(namespace, second, first);

  // The edge's own Job does not run meanwhile.
  await namespace.setSecret('own', second);
  const rotate = async () => {
    expect(await namespace.runScheduled()).toContain('restarting the pod edge-gateway-0 on the new RPC secret');
    await eventually(() => namespace.expectS3('edge-key-app'));
  };
  const atEdge = await secondsAway(namespace, 'edge-key-app', rotate);
  process.stderr.write(
    `${clients.written().length} writes beside the tokens. S3 at the edge was away for ${atEdge} s\n`,
  );
  expect(atEdge).toBeLessThan(LONGEST_STOP_SECONDS);
  expect(await namespace.runScheduled('edge')).not.toContain('restarting');

  await namespace.setSecret('other', third);
  expect((await deploy('other')).match(/rotated the RPC secret/g)).toHaveLength(2);
  await expectTokens(namespace, third, second);
  await clients.expectServed();
  await near.expectAllObjects();
});
