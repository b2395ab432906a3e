import { vary, type Case } from './rule-cases';
import {
  GarageApi,
  GarageConsistency,
  GarageEngine,
  GarageHttpRoute,
  GarageIngress,
  GarageNode,
  GarageServiceType,
  GarageTask,
} from '../../src';
import { data, edited, newStore, withMedia } from '../support/app';

const { LOAD_BALANCER, NODE_PORT } = GarageServiceType;
const withIngress = (props, cluster = newStore()) =>
  new GarageIngress(cluster, 'Ingress', { cluster, hosts: ['s3.example.com'], ...props });
const withRoute = (props, cluster = newStore()) =>
  new GarageHttpRoute(cluster, 'Route', { cluster, hosts: ['s3.example.com'], ...props });

function takingOver(props) {
  const cluster = newStore({ engine: GarageEngine.LMDB, image: 'dxflrs/garage:v2.3.0', replicationFactor: 3 });
  return new GarageNode(cluster, 'Old', {
    cluster,
    data: { ...data, existingClaim: 'data' },
    metadata: { existingClaim: 'meta' },
    nodeId: 'a'.repeat(64),
    takesOverFrom: 'old-0',
    ...props,
  });
}

function rebuilding(props: object, members = 1) {
  const garage = newStore(props);
  for (let n = 0; n < members; n++) garage.rebuildMetadata(`garage-storage-${n}`, 'x');
  return garage;
}

export const PRODUCTION_CASES: Case[] = [
  vary(
    'service-fields',
    "'service.sourceRanges' does nothing on a NodePort",
    (type) => newStore({ service: { type, sourceRanges: ['10.0.0.0/8'] } }),
    NODE_PORT,
    LOAD_BALANCER,
  ),
  vary(
    'service-fields',
    'localTraffic',
    (type) => newStore({ service: { type, localTraffic: true } }),
    undefined,
    NODE_PORT,
  ),
  vary(
    'admin-exposed',
    'no TLS',
    (sourceRanges) => newStore({ adminService: { type: LOAD_BALANCER, sourceRanges } }),
    undefined,
    ['10.0.0.0/8'],
  ),
  vary(
    'route-hosts',
    "'https://a.example'",
    (host) => withIngress({ hosts: [host] }),
    'https://a.example',
    'a.example',
  ),
  vary(
    'route-hosts',
    "'s3RootDomain' is 's3.example'",
    (s3RootDomain) => withIngress({ hosts: ['*.s3.example'] }, newStore({ s3RootDomain })),
    undefined,
    '.s3.example',
  ),
  vary(
    'route-hosts',
    'no host',
    (webRootDomain) =>
      withIngress({ hosts: undefined, api: GarageApi.WEB }, withMedia(newStore({ webRootDomain }), { website: {} })),
    undefined,
    'web.example',
  ),
  vary('route-hosts', 'neither', (parentRef) => withRoute({ parentRef }), undefined, { name: 'shared' }),
  vary(
    'route-hosts',
    "'tls' belongs to the Gateway",
    (props) => withRoute({ tls: {}, ...props }),
    { parentRef: { name: 'shared' } },
    { gatewayClassName: 'envoy' } as object,
  ),
  vary(
    'ingress-body-size',
    '1m',
    (limit) => withIngress({ annotations: { 'nginx.ingress.kubernetes.io/proxy-body-size': limit } }),
    '1m',
    '0',
  ),
  vary(
    'task-id',
    'used twice',
    (id) => {
      const garage = newStore();
      return (['one', id].forEach((name) => garage.runTask(name, GarageTask.SNAPSHOT)), garage);
    },
    'one',
    'two',
  ),
  vary(
    'task-id',
    '../x',
    (id) => {
      const garage = newStore();
      return (garage.restoreMetadata('garage-storage-0', { id }), garage);
    },
    '../x',
    'x-1',
  ),
  vary(
    'metadata-restore',
    'fjall',
    (engine) => {
      const garage = newStore({ engine });
      return (garage.restoreMetadata('garage-storage-0', { id: 'x' }), garage);
    },
    GarageEngine.FJALL,
    GarageEngine.SQLITE,
  ),
  vary('metadata-rebuild', 'the factor is 1', (replicationFactor) => rebuilding({ replicationFactor }), 1, 2),
  vary(
    'metadata-rebuild',
    "mode 'dangerous'",
    (consistency) => rebuilding({ consistency }),
    GarageConsistency.DANGEROUS,
    GarageConsistency.CONSISTENT,
  ),
  vary('metadata-rebuild', 'is replaced too', (count) => rebuilding({}, count), 2, 1),
  vary('takes-over', "'data' would be new", takingOver, { data }, {} as object),
  vary(
    'engine-change',
    'from lmdb to fjall',
    (engine) => edited(newStore(), (garage) => garage.changeEngine(engine)),
    GarageEngine.FJALL,
    GarageEngine.SQLITE,
  ),
  vary('worker-range', 'is 9', (resyncWorkers) => newStore({ workers: { resyncWorkers } }), 9, 8),
  vary('takes-over', "no 'nodeId'", takingOver, { nodeId: undefined }, {}),
  vary('takes-over', "'garage-old-0'", takingOver, { takesOverFrom: 'garage-old-0' }, {}),
];
