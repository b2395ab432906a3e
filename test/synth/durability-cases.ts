import { Size } from 'cdk8s';
import { vary, withPod, withStorage, type Case } from './rule-cases';
import { GarageConsistency, GarageSecretFormat } from '../../src';
import { data, loneStore, newStore } from '../support/app';

/** Three members, each in a zone of its own. */
export function withNodes(optionsOf: (n: number) => object) {
  const garage = newStore({ storage: undefined });
  for (const [n, zone] of ['a', 'b', 'c'].entries()) garage.addNode(zone, { zone, data, ...optionsOf(n) });
  return garage;
}

export const onNfs = (servers: string[]) =>
  withNodes((n) => ({ data: { ...data, source: { nfs: { server: servers[n], path: `/garage/${n}` } } } }));

const onIscsi = (portals: string[]) =>
  withNodes((n) => ({ data: { ...data, source: { iscsi: { targetPortal: portals[n], iqn: 'iqn.2026', lun: n } } } }));

const bySelector = (nodes: string[]) =>
  withNodes((n) => ({ pod: { nodeSelector: { 'kubernetes.io/hostname': nodes[n] } } }));

const byAffinity = (nodes: string[]) =>
  withNodes((n) => {
    const matchExpressions = [{ key: 'kubernetes.io/hostname', operator: 'In', values: [nodes[n]] }];
    const required = { nodeSelectorTerms: [{ matchExpressions }] };
    return { pod: { affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } } } };
  });

function withRestic(consistency: GarageConsistency) {
  const garage = newStore({ consistency });
  garage.addBucket('volumes').grantReadWrite(garage.addKey('restic', { secretFormat: GarageSecretFormat.restic() }));
  return garage;
}

const withBuffer = (mebibytes: number) =>
  newStore({
    pod: { resources: { memory: { limit: Size.gibibytes(1) } } },
    tuning: { blockRamBufferMax: Size.mebibytes(mebibytes) },
  });

const inOneClaim = { data: { ...data, subPath: 'data' }, metadata: { within: 'data', subPath: 'meta' } };

export const DURABILITY_CASES: Case[] = [
  vary('data-fsync-on', 'is false', (dataFsync) => newStore({ dataFsync }), false, undefined),
  vary('data-fsync-on', 'is false', (dataFsync) => withNodes(() => ({ dataFsync })), false, true),
  vary('metadata-fsync-on', 'is false', (metadataFsync) => newStore({ metadataFsync }), false, true),
  vary('snapshots-elsewhere', "'snapshots' volume", (storage) => loneStore({ storage }), inOneClaim, { data }),
  vary('garage-loses-data', 'a full disk', (tag) => newStore({ image: `dxflrs/garage:${tag}` }), 'v2.2.0', 'v2.3.0'),
  vary('garage-loses-data', 'mirror/s3:v2.2.1', (image) => withPod({ image }), 'mirror/s3:v2.2.1', 'mirror/s3:v2.5.0'),
  vary('shared-storage', 'the server nas, so it may hold all', onNfs, ['nas', 'NAS', 'nas.'], ['a', 'b', 'c']),
  vary('shared-storage', 'can stop reads and writes', onNfs, ['nas', 'nas', 'c'], ['fd00::1', 'fd00::2', 'fd00::3']),
  vary('shared-storage', '10.0.0.5', onIscsi, ['10.0.0.5:3260', '10.0.0.5', 'c'], ['a:3260', 'b:3260', 'c:3260']),
  vary(
    'shared-storage',
    'the StorageClass nfs-client',
    (storageClassName) => withStorage({ zones: ['a', 'b', 'c'], data: { ...data, storageClassName } }),
    'nfs-client',
    'local-path',
  ),
  vary('shared-node', 'garage-a, garage-b share the Node one', bySelector, ['one', 'one', 'two'], ['a', 'b', 'c']),
  vary('shared-node', 'all copies', byAffinity, ['one', 'one', 'one'], ['a', 'b', 'c']),
  vary('restic-needs-consistent', 'degraded', withRestic, GarageConsistency.DEGRADED, GarageConsistency.CONSISTENT),
  vary('block-buffer-fits', '2 GiB of blocks', withBuffer, 2048, 512),
  vary(
    'block-buffer-fits',
    '256 MiB of blocks',
    (limit) => withPod({ resources: { memory: { limit: Size.mebibytes(limit) } } }),
    200,
    640,
  ),
];
