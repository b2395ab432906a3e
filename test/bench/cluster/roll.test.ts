import { GarageEdgeGateway } from '../../../src';
import { clientsOf } from '../../cluster/load';
import { Namespace } from '../../cluster/namespace';
import { twoSites } from '../../cluster/sites';
import { newStore, withMedia } from '../../support/app';
import { report, secondsOf } from '../report';

jest.setTimeout(900_000);

test('a roll under load', async () => {
  const namespace = await Namespace.create();
  const store = (webHostInMetrics: boolean) => withMedia(newStore({ webHostInMetrics }, namespace.chart()));
  await namespace.deploy(store(false));
  const clients = await clientsOf(namespace);
  const seconds = await secondsOf(() => namespace.deploy(store(true)));
  await clients.expectServed();
  report('A roll under load, for each member, against a budget', seconds / 3, 15, 's');
});

test('a roll beside an edge', async () => {
  const namespace = await Namespace.create();
  const app = (webHostInMetrics: boolean) => {
    const chart = namespace.chart();
    const cluster = newStore({ webHostInMetrics }, chart);
    const edge = new GarageEdgeGateway(chart, 'Edge', { cluster, gateway: { replicas: 2 } });
    edge.addBucket('near').grantReadWrite(edge.addKey('app'));
    return [cluster, edge];
  };
  for (const part of app(false)) await namespace.deploy(part);
  const clients = await clientsOf(namespace, 'edge-key-app');
  const seconds = await secondsOf(() => namespace.deploy(app(true)[0]));
  await clients.expectServed();
  report('A roll beside an edge of two, for each member, against a budget', seconds / 3, 20, 's');
});

test.each([
  ['one member', 1],
  ['two members', 2],
])('a roll beside a site of %s', async (size, replicas) => {
  const { east, west, store } = await twoSites();
  await Promise.all([east.deploy(store('east', undefined, 3)), west.deploy(store('west', undefined, replicas))]);
  const clients = await clientsOf(west);
  const changed = store('east', undefined, 3, { webHostInMetrics: true });
  const seconds = await secondsOf(async () => {
    await east.apply(changed);
    await east.expectJob(changed.provisioner.jobName, 600);
  });
  await clients.expectServed();
  report(`A roll beside a site of ${size}, for each member, against a budget`, seconds / 3, 20, 's');
});
