import { GarageEdgeGateway, GarageNode, GarageNodePool } from '../../src';
import { poolPaths } from '../cluster/disks';
import { clientsOf } from '../cluster/load';
import { exec, Namespace, testInLab } from '../cluster/namespace';
import { twoSites } from '../cluster/sites';
import { data, newStore, withMedia } from '../support/app';

// The lab has one build of Garage, so this is the same program under another name.
const image = 'dxflrs/garage:v2.5.1';
const aliasImage = () => exec('lab', ['image', 'alias', 'dxflrs/garage:v2.5.0', image]);
const imagesIn = async (namespace: Namespace) =>
  (await namespace.memberPods()).map(({ spec }) => spec.containers[0].image);
jest.setTimeout(1_500_000);

async function rollTo(namespace: Namespace, garage) {
  await namespace.apply(garage);
  return namespace.expectJob(garage.provisioner.jobName, 900);
}

testInLab('a new image reaches storage, gateways and an edge, while clients are served', async () => {
  await aliasImage();
  const namespace = await Namespace.create();
  const app = (props = {}) => {
    const chart = namespace.chart();
    const cluster = withMedia(newStore({ storage: { replicas: 5, data }, gateway: { replicas: 2 }, ...props }, chart));
    const edge = new GarageEdgeGateway(chart, 'Edge', { cluster, gateway: { replicas: 2 } });
    edge.addBucket('near').grantReadWrite(edge.addKey('app'));
    return [cluster, edge];
  };
  for (const part of app()) await rollTo(namespace, part);
  const loads = [await clientsOf(namespace), await clientsOf(namespace, 'edge-key-app')];

  const [garage, edge] = app({ image });
  await rollTo(namespace, garage);
  await namespace.expectJob(edge.provisioner.jobName, 900);
  await Promise.all(loads.map((clients) => clients.expectServed()));
  expect(await imagesIn(namespace)).toEqual(Array(9).fill(image));
});

testInLab('a new image reaches a pool and a single node, a zone is added, while clients are served', async () => {
  await aliasImage();
  const namespace = await Namespace.create('privileged');
  const hosts = (await namespace.nodes()).slice(0, 2).map(({ name, zone }) => ({ name, zone }));
  const pool = { hosts, mountGuard: false, ...poolPaths(namespace) };
  const store = (zones: string[], props = {}) => {
    const cluster = withMedia(newStore({ storage: undefined, ...props }, namespace.chart()));
    new GarageNodePool(cluster, 'Pool', { cluster, ...pool });
    for (const zone of zones) new GarageNode(cluster, zone, { cluster, zone, data });
    return cluster;
  };
  await namespace.deploy(store(['c']));
  const clients = await clientsOf(namespace);

  await rollTo(namespace, store(['c'], { image }));
  await rollTo(namespace, store(['c', 'd'], { image }));
  await clients.expectServed();
  expect(await imagesIn(namespace)).toEqual(Array(4).fill(image));
  expect((await namespace.roles())['garage-d'].storedPartitions).toBeGreaterThan(0);
});

testInLab('a new image reaches one site after the other, a site grows, while clients are served', async () => {
  await aliasImage();
  const { east, west, store } = await twoSites();
  await Promise.all([east.deploy(store('east', undefined, 2)), west.deploy(store('west', undefined, 2))]);
  const loads = [await clientsOf(east), await clientsOf(west)];

  expect(await rollTo(east, store('east', undefined, 2, { image }))).toMatch(/of west has not called member/);
  await rollTo(west, store('west', undefined, 2, { image }));
  await rollTo(west, store('west', undefined, 3, { image }));
  await Promise.all(loads.map((clients) => clients.expectServed()));
  expect([...(await imagesIn(east)), ...(await imagesIn(west))]).toEqual(Array(5).fill(image));
});
