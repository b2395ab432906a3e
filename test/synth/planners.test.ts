// Thousands of situations for the planners whose mistakes lose data. They need no server, since they only decide.
import fc from 'fast-check';
import { decide, EMPTY_LEDGER, runStateOf, UPSTREAM, withBucketsOnly } from './run-state';
import { Failure, NotYet, Unavailable } from '../../src/clients/errors';
import { identify } from '../../src/runtime/access/bucket-identity';
import { deletedBucketGoals } from '../../src/runtime/access/deleted-buckets';
import { inventoryOf } from '../../src/runtime/access/inventory';
import { Ownership } from '../../src/runtime/access/ownership';
import { planRoll } from '../../src/runtime/operations/roll';
import { orFailure } from '../../src/runtime/planning/snapshot';
import { planBrokenPods } from '../../src/runtime/topology/restarts';
import { formatName, parseName } from '../../src/spec/garage-names';
import { fromQuantity } from '../../src/spec/quantity';
import { newStore, specOf, synth } from '../support/app';

const base = specOf(synth(newStore()));
const RUNS = { seed: 15, numRuns: 3000 };

describe('buckets', () => {
  const NAMES = ['a', 'b', 'c', 'd', 'e'];
  const id = fc.constantFrom(undefined, 'X', 'Y', 'Z');
  const past = fc.record({
    inGarage: fc.tuple(...NAMES.map(() => id)),
    inLedger: fc.tuple(...NAMES.map(() => id)),
    names: fc.shuffledSubarray(NAMES, { minLength: 5 }),
    hasAlias: fc.boolean(),
    isRenamed: fc.boolean(),
  });
  const judge = <Value>({ inGarage, inLedger, names, hasAlias, isRenamed }, planner: (run) => Value) => {
    const aliasesOf = (bucket: string) => NAMES.filter((_, n) => inGarage[n] === bucket);
    const buckets = [
      { name: names[0], aliases: hasAlias ? [names[2]] : undefined },
      { name: names[1], renamedFrom: isRenamed ? names[3] : undefined },
    ];
    const deletedBuckets = names.slice(hasAlias ? 3 : 2).map((name) => ({ name }));
    const records = NAMES.flatMap((name, n) =>
      inLedger[n] ? [[name, { id: inLedger[n], managed: [] }] as const] : [],
    );
    const run = runStateOf({
      spec: { ...base, upstream: UPSTREAM, buckets, deletedBuckets },
      ledger: { ...EMPTY_LEDGER, buckets: new Map<string, any>(records) },
    });
    const declared = buckets.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
    const world = withBucketsOnly({ X: aliasesOf('X'), Y: aliasesOf('Y'), Z: aliasesOf('Z') });
    return { declared, aliasesOf, result: decide(run, world, planner) };
  };

  test('are never deleted while the code declares them under any name, whatever the ledger says', () => {
    let deletions = 0;
    const property = fc.property(past, (given) => {
      const { declared, aliasesOf, result } = judge(given, (run) =>
        deletedBucketGoals(run).flatMap(({ plan }) => plan()),
      );
      for (const action of result.filter((each) => each.do === 'admin')) {
        deletions++;
        expect(aliasesOf(action.query!.id).filter((name) => declared.includes(name))).toEqual([]);
      }
    });
    fc.assert(property, RUNS);
    expect(deletions).toBeGreaterThan(100);
  });

  test('are never shared by two declarations, and none is made under a name that is in use', () => {
    const property = fc.property(past, (given) => {
      const { result } = judge(given, (run) =>
        identify(run, inventoryOf(run, 1), new Ownership(run, inventoryOf(run, 1))),
      );
      const ids = [...result.values()].filter((each) => typeof each === 'string');
      expect(new Set(ids).size).toBe(ids.length);
      for (const [name, identity] of result) {
        if (!(identity instanceof Failure)) {
          expect([undefined, identity]).toContain(given.inGarage[NAMES.indexOf(name)]);
        }
      }
    });
    fc.assert(property, RUNS);
  });
});

test('a pod is ended only if its claims stay, and a working one only if every member is up and reaches every other', () => {
  const member = fc.record({
    state: fc.constantFrom('up', 'up', 'up', 'up', 'cut off', 'crashing', 'gone'),
    outdated: fc.boolean(),
    losesClaim: fc.constantFrom(false, false, false, false, true),
  });
  const names = base.members.map(({ name }) => name);
  const ended = { restart: 0, delete: 0 };
  const property = fc.property(fc.tuple(member, member, member), fc.boolean(), (members, settled) => {
    const reachable = names.filter((_, n) => members[n].state === 'up');
    const world = (probe) => {
      const n = names.findIndex((name) => (probe.name ?? probe.target?.name).includes(name));
      const { state, outdated, losesClaim } = members[n] ?? {};
      const container = state === 'crashing' ? { waiting: { reason: 'CrashLoopBackOff' } } : { running: {} };
      const pod = {
        metadata: { name: `${names[n]}-0`, annotations: { hash: outdated ? 'old' : 'new' } },
        spec: { nodeName: 'node' },
        status: { podIP: `10.0.0.${n}`, containerStatuses: [{ name: 'garage', state: container }] },
      };
      const nodes = probe.query?.node === 'self' || state === 'cut off' ? [names[n]] : reachable;
      return {
        Secret: 'a-token',
        Pod: state === 'gone' ? undefined : pod,
        Service: { spec: { clusterIP: '10.1.0.1' } },
        StatefulSet: {
          metadata: { annotations: { 'cdk8s-garage.io/workload-hash': 'h' } },
          spec: { template: { metadata: { annotations: { hash: 'new' } } } },
        },
        PersistentVolumeClaim: { metadata: { name: probe.name, deletionTimestamp: losesClaim ? 'now' : undefined } },
        GetNodeInfo:
          state === 'crashing'
            ? new Unavailable('down', '')
            : { success: Object.fromEntries(nodes.map((id) => [id, {}])) },
        GetClusterLayout: {
          version: 1,
          roles: names.map((id) => ({ id, capacity: 1, tags: [] })),
          stagedRoleChanges: [],
        },
        GetClusterStatus: { nodes: names.map((id) => ({ id, isUp: true, role: {} })) },
        GetClusterLayoutHistory: {
          currentVersion: 1,
          updateTrackers: { [names[0]]: { ack: 1, sync: settled ? 1 : 0 } },
        },
      }[probe.call ?? probe.kind];
    };
    const index: any = { workloads: Object.fromEntries(names.map((name) => [name, 'h'])) };
    const ledger = { ...EMPTY_LEDGER, members: new Map(names.map((name) => [name, { id: name }])) };
    for (const planner of [planBrokenPods, planRoll]) {
      const planned = orFailure(() => decide(runStateOf({ spec: base, index, ledger }), world, planner));
      const endings = (planned instanceof Failure ? [] : planned).filter(
        (action) => action.do === 'restart' || action.do === 'delete',
      );
      for (const action of endings) {
        const { state, outdated, losesClaim } =
          members[names.indexOf((action.do === 'restart' ? action.pod : action.object).metadata.name.slice(0, -2))];
        ended[action.do]++;
        expect({ outdated, losesClaim }).toEqual({ outdated: true, losesClaim: false });
        if (action.do === 'delete') expect(state).toBe('crashing');
        else expect([endings.length, reachable.length, settled]).toEqual([1, 3, true]);
      }
      if (planned instanceof Failure && !(planned instanceof NotYet)) {
        expect(planned.problem).toContain('is being deleted');
      }
    }
  });
  fc.assert(property, RUNS);
  expect(Math.min(ended.restart, ended.delete)).toBeGreaterThan(100);
});

test("a key's name in Garage gives back what was noted in it, and another store's gives nothing", () => {
  const shortId = fc.stringMatching(/^[0-9a-f]{8}$/);
  const notes = fc.tuple(
    shortId,
    fc.uniqueArray(shortId, { maxLength: 4 }),
    fc.subarray(['read', 'write', 'owner'] as const),
  );
  const property = fc.property(
    notes,
    fc.constantFrom('app', 'shop/web', '(provisioner)', '0123abcd'),
    ([mark, ids, allBuckets], name) => {
      const given = {
        notes: { mark, granted: [...ids].sort(), owned: ids.slice(0, 1), allBuckets },
        name,
        generation: 2,
      };
      expect(parseName(base, formatName(base, given))).toEqual(given);
      expect(parseName(base, formatName(base, { name, generation: 1 }))).toEqual({ name, generation: 1 });
      expect(parseName(base, formatName({ ...base, name: 'garage2' }, given))).toBeUndefined();
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 500 });
});

test.each([
  ['1e9', 1e9],
  ['12E2', 1200],
  ['1E', 1e18],
  ['1Ei', 2 ** 60],
  ['1500M', 1.5e9],
  ['1.5Gi', 1.5 * 2 ** 30],
  ['1288490188800m', 1288490188.8],
  ['5k', 5000],
  ['1024', 1024],
])('the quantity %s is %d bytes', (quantity, bytes) => expect(fromQuantity(quantity)).toBe(bytes));
