import { readFileSync } from 'node:fs';
import { GarageConsistency, GarageLayout } from '../../src';
import { data, newStore } from '../support/app';

const TB = 1e12;
const nodes = (...entries: [string, number?][]) =>
  entries.map(([zone, tb]) => ({ zone, capacityBytes: tb && tb * TB }));

test("agrees with each of Garage's 200 recorded answers", () => {
  const recorded = readFileSync(`${__dirname}/layouts.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const planned = recorded.map(({ replicationFactor, zoneRedundancy, nodes: members }) => {
    try {
      const given = members.map(({ zone, capacity }) => ({ zone, capacityBytes: capacity ?? undefined }));
      return GarageLayout.plan({ replicationFactor, minZones: zoneRedundancy.atLeast, nodes: given })
        .partitionSizeBytes;
    } catch (error: any) {
      return error.constructor.name;
    }
  });
  expect(recorded).toHaveLength(200);
  expect(planned).toEqual(recorded.map(({ partitionSize }) => partitionSize ?? 'LayoutRefused'));
});

test('tells what a zone and a member cannot use, and where a disk would help', () => {
  const plan = GarageLayout.plan({ replicationFactor: 3, nodes: nodes(['a', 4], ['b', 1], ['b', 1], ['c', 1]) });
  expect(plan).toMatchObject({
    usableBytes: TB,
    rawBytes: 7 * TB,
    strandedBytes: 4 * TB,
    advice: expect.stringMatching(/in the zone c$/),
  });
  expect(plan.zones.map(({ unusableBytes }) => unusableBytes)).toEqual([3 * TB, TB, 0]);
  expect(plan.members.map(({ unusableBytes }) => unusableBytes)).toEqual([3 * TB, 0, 0, 0]);
});

const three = nodes(['a', 1], ['b', 1], ['c', 1]);
test.each<[string, object, string]>([
  ['three zones', { nodes: three }, '1 abc, 1 abc, 1 abc'],
  ['one zone', { nodes: nodes(['a', 1], ['a', 1], ['a', 1]) }, '1 , 1 , 1 '],
  ['two zones', { nodes: nodes(['a', 1], ['a', 1], ['b', 1]) }, '1 b, 1 b, 1 b'],
  ['factor 2', { nodes: three, replicationFactor: 2 }, '1 abc, 0 , 1 abc'],
  ['factor 1', { nodes: three, replicationFactor: 1 }, '0 , 0 , 1 abc'],
  ['gateways in one zone', { nodes: [...three, ...nodes(['a'], ['a'])] }, '1 abc, 1 abc, 2 bc'],
  ['degraded', { nodes: three, consistency: GarageConsistency.DEGRADED }, '2 abc, 1 abc, 1 abc'],
  ['dangerous', { nodes: three, consistency: GarageConsistency.DANGEROUS }, '2 abc, 2 abc, 2 abc'],
])('reads, writes and administration with %s', (_, options, survives) => {
  const { reads, writes, administration } = GarageLayout.plan({ replicationFactor: 3, nodes: [], ...options });
  expect([reads, writes, administration].map(({ members, zones }) => `${members} ${zones.join('')}`).join(', ')).toBe(
    survives,
  );
});

test('a cluster plans its own members, unless only the live cluster can tell', () => {
  const plan = newStore({ storage: { zones: ['a', 'b', 'c'], replicasPerZone: 2, data }, gateway: {} }).plan();
  expect(plan).toMatchObject({ usableBytes: 2 * 2 ** 30, administration: { members: 3 } });
  expect(() => newStore({ storage: { data, zoneFromNodeLabel: 'rack' } }).plan()).toThrow('comes from a Node label');
});

test.each([
  [{ replicationFactor: 1.5, nodes: three }, "'replicationFactor' is 1.5"],
  [{ replicationFactor: 1, nodes: [{ zone: 'a', capacityBytes: 0 }] }, 'capacity of node-0 is 0'],
  [{ replicationFactor: 1, nodes: [{ zone: 'a', capacityBytes: NaN }] }, "'nodes[0].capacityBytes' is NaN"],
  [{ replicationFactor: 1, nodes: Array(257).fill(three[0]) }, '257 storage members'],
  [{ replicationFactor: 2, nodes: nodes(['a', 1], ['a', 1], ['dmz']) }, 'dmz hold only gateways'],
])('refuses %#: %s', (options, message) => expect(() => GarageLayout.plan(options)).toThrow(message));
