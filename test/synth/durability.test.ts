import { Secret } from 'cdk8s-plus-28';
import { parse } from 'smol-toml';
import { onNfs } from './durability-cases';
import { GarageLocation, GarageMetadataBackup, GarageProfile } from '../../src';
import { ABSENT, judge } from '../durability/checker';
import { data, edited, find, findings, loneStore, newChart, newStore, synth } from '../support/app';
import { review } from '../support/review';

const configOf = (garage, member = 'garage-storage-0') =>
  parse(
    synth(garage).find(({ data: files, metadata }) => files && metadata.name.startsWith(member)).data['garage.toml'],
  );

test('blocks are flushed at every factor, unless they are ephemeral', () => {
  const stores = [loneStore(), newStore({ replicationFactor: 2 }), newStore()];
  expect(stores.map((garage) => configOf(garage).data_fsync)).toEqual([true, true, true]);
  expect(configOf(GarageProfile.lightweight(newChart(), 'Garage', data)).data_fsync).toBe(true);
  expect(configOf(GarageProfile.ephemeral(newChart(), 'Garage')).data_fsync).toBe(false);
});

test('a member with an empty or old database starts outside the Services, unless no other could serve', () => {
  const serving = (garage) =>
    synth(garage)
      .filter(({ kind }) => kind === 'StatefulSet')
      .map(({ spec }) => spec.template.metadata.labels['cdk8s-garage.io/serving']);
  const restored = (garage, ...numbers: number[]) =>
    edited(garage, () => numbers.forEach((n) => garage.restoreMetadata(`garage-storage-${n}`, { id: 'a' })));
  const rebuilt = edited(newStore(), (garage) => garage.rebuildMetadata('garage-storage-1', 'a'));

  expect(serving(rebuilt)).toEqual(['true', 'false', 'true']);
  expect(serving(restored(newStore(), 0, 1))).toEqual(['false', 'false', 'true']);
  expect(serving(restored(newStore(), 0, 1, 2))).toEqual(['true', 'true', 'true']);
  expect(serving(restored(loneStore(), 0))).toEqual(['true']);
  expect(serving(restored(loneStore({ gateway: { replicas: 1 } }), 0))).toEqual(['true', 'true']);
});

test("an ephemeral member's pod has nothing new, since a restart would wipe it", () => {
  const { spec } = find(synth(GarageProfile.ephemeral(newChart(), 'Garage')), 'StatefulSet').spec.template;
  expect([...spec.initContainers, ...spec.containers].map(({ name }) => name)).toEqual([
    'await-endpoint-1',
    'await-endpoint-2',
    'garage',
  ]);
  expect(spec.affinity).toBeUndefined();
});

test.each([
  ['the data volume', { data }, '/mnt/data/snapshots'],
  ['a volume of their own', { data, snapshots: data }, '/mnt/snapshots/snapshots'],
  [
    'a disk that can be written',
    {
      disks: [
        { name: 'old', ...data, readOnly: true },
        { name: 'new', ...data },
      ],
    },
    '/mnt/new/snapshots',
  ],
  [
    'a disk that does not hold the database',
    {
      data: { ...data, subPath: 'data' },
      metadata: { within: 'data', subPath: 'meta' },
      disks: [{ name: 'b', ...data }],
    },
    '/mnt/b/snapshots',
  ],
])('snapshots go to %s', (_, storage, folder) => {
  expect(configOf(newStore({ storage })).metadata_snapshots_dir).toBe(folder);
});

test('snapshots stay where a backup can mount them', () => {
  const cluster = newStore({ storage: { data: { ...data, accessModes: ['ReadWriteOncePod'] } } });
  const credentials = Secret.fromSecretName(cluster, 'Vault', 'vault');
  const to = GarageLocation.s3({ endpoint: 'https://s3.example.net', bucket: 'vault', credentials });
  new GarageMetadataBackup(cluster, 'Archive', { cluster, member: 'garage-storage-0', to });
  expect(configOf(cluster).metadata_snapshots_dir).toBeUndefined();
  expect(JSON.stringify(find(synth(cluster), 'CronJob', 'archive'))).toContain('meta-garage-storage-0-0');
});

describe('what a store survives', () => {
  test('counts a server that zones share as lost with each of them', () => {
    expect(onNfs(['a', 'b', 'c']).plan().reads.zones).toEqual(['a', 'b', 'c']);
    expect(onNfs(['nas', 'nas', 'c']).plan().reads.zones).toEqual(['c']);
    expect(onNfs(['nas', 'nas', 'nas']).plan()).toMatchObject({ reads: { zones: [] }, writes: { zones: [] } });
  });

  test('is told by plan, also when the warning is acknowledged', () => {
    const shared = onNfs(['nas', 'nas', 'nas']);
    shared.acknowledge('shared-storage', 'a test');
    const [report] = review(onNfs(['a', 'b', 'c']), shared);
    expect(report.shared).toEqual([expect.stringMatching(/share the server nas.*would lose those objects/)]);
    expect(JSON.stringify(report.dangers)).toContain('no longer survives the loss of the zone a or b or c');
  });

  test('is not lowered by a server for each zone, whose members hold other objects', () => {
    const garage = newStore({ storage: undefined });
    for (const name of ['a0', 'a1', 'b0', 'b1', 'c0', 'c1']) {
      const source = { nfs: { server: `nas-${name[0]}`, path: `/${name}` } };
      garage.addNode(name, { zone: name[0], data: { ...data, source } });
    }
    expect(findings(() => garage)).toEqual([]);
    expect(garage.plan().writes.zones).toEqual(['a', 'b', 'c']);
  });
});

describe('the checker of the durability tests', () => {
  const write = (value: string, endedAt: number, acknowledged = true) => ({ value, endedAt, acknowledged });
  const twice = [write('old', 100_000), write('new', 200_000)];

  test.each([
    ['right', 'new', twice, []],
    ['lost', 'old', twice, []],
    ['lost', ABSENT, twice, []],
    ['lost', 'old', twice, [202_000]],
    ['lost', 'new', [...twice, write(ABSENT, 300_000)], []],
    ['lost', 'old', [write('old', 100_000, false), write('new', 200_000)], []],
    ['last commit lost', 'old', twice, [200_100]],
    ['lost', ABSENT, twice, [200_100]],
    ['unreadable', undefined, twice, [200_100]],
    ['never written', 'other', twice, []],
    ['right', 'old', [write('old', 100_000), write('new', 200_000, false)], []],
    ['right', 'new', [write('old', 100_000), write('new', 200_000, false)], []],
  ])('says %s of a read of %s', (verdict, value, writes, cuts) => {
    expect(judge({ key: 'key', value, writes }, cuts)).toBe(verdict);
  });
});
