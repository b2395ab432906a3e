import { Size } from 'cdk8s';
import { ACCESS_CASES } from './access-cases';
import { DURABILITY_CASES } from './durability-cases';
import { MISTAKE_CASES } from './mistake-cases';
import { PRODUCTION_CASES } from './production-cases';
import { CASES as BASIC_CASES } from './rule-cases';
import { SET_UP_CASES } from './set-up-cases';
import { RETIREMENT_CASES, TOPOLOGY_CASES } from './topology-cases';
import { TRANSFER_CASES } from './transfer-cases';
import { GarageCluster, GarageBackup, GarageEngine, GarageLocation, GarageNode, GarageRpc } from '../../src';
import { RULES } from '../../src/rules';
import { longestGapSeconds } from '../../src/spec/schedule';
import { appOf, data, findings, newChart, newStore } from '../support/app';
import { SCHEDULES } from '../support/schedules';

const CASES = [
  ...BASIC_CASES,
  ...TOPOLOGY_CASES,
  ...ACCESS_CASES,
  ...RETIREMENT_CASES,
  ...PRODUCTION_CASES,
  ...TRANSFER_CASES,
  ...MISTAKE_CASES,
  ...SET_UP_CASES,
  ...DURABILITY_CASES,
];

test.each(CASES)('%s: %s', (id, shows, failing, passing) => {
  const level = RULES.find((rule) => rule.id === id)!.level === 'warning' ? 'warning ' : '';
  expect(
    findings(failing)
      .filter((line) => line.includes(`] ${level}${id}: `))
      .join('\n'),
  ).toContain(shows);
  expect(findings(passing)).toEqual([]);
});

test('every rule has an id of its own, and a case', () => {
  expect(RULES.map(({ id }) => id).sort()).toEqual([...new Set(CASES.map(([id]) => id))].sort());
});

test('all findings come at once, each under the path of its construct', () => {
  const lines = findings(() =>
    newStore({ region: 'a b', storage: { replicas: 2, data } }).addBucket('B', { maxObjects: 0.5 }),
  );
  expect(lines.map((line) => line.split(':')[0])).toEqual([
    '[store/Garage] enough-storage',
    '[store/Garage] region-name',
    '[store/Garage/Bucket-B] bucket-name',
    '[store/Garage/Bucket-B] quota-range',
  ]);
});

test('two stores of one name in a chart are refused', () => {
  const chart = newChart();
  newStore({}, chart);
  expect(() => new GarageCluster(chart, 'Second', { name: 'garage' })).toThrow("'store/Garage' is named 'garage' too");
});

test('taking over needs the image and the factor stated too', () => {
  const cluster = newStore({ engine: GarageEngine.LMDB });
  expect(() => new GarageNode(cluster, 'Old', { cluster, data, takesOverFrom: 'old-0' })).toThrow(
    "set the store's 'image', 'replicationFactor'",
  );
});

test('existing metadata needs its engine stated, and a disk cannot pass for the snapshot volume', () => {
  expect(() => newStore({ storage: { data, metadata: { selector: { a: 'b' } } } })).toThrow("set the store's 'engine'");
  expect(() => newStore({ storage: { data, disks: [{ name: 'snapshots', ...data }] } })).toThrow(
    "a disk is named 'snapshots'",
  );
});

describe('a warning', () => {
  test('is printed once, however many charts there are', () => {
    expect(findings(() => newChart('other', appOf(newStore({ replicationFactor: 1 }))))).toHaveLength(1);
  });

  test('can be acknowledged for one construct', () => {
    const lines = findings(() => {
      const garage = newStore();
      garage.acknowledge('key-access', 'gets its rights by hand', garage.addKey('manual'));
      return garage.addKey('forgotten');
    });
    expect(lines).toEqual([expect.stringContaining("'forgotten'")]);
  });

  test('is among findings(), also that of a transfer, and fails a strict store until it is acknowledged', () => {
    const store = (strict: boolean) => {
      const garage = newStore({ replicationFactor: 1, strict });
      const [from, to] = ['media', 'vault'].map((name) => GarageLocation.bucket(garage.addBucket(name)));
      new GarageBackup(garage, 'Nightly', { from, to, schedule: '0 0 30 2 *' });
      return garage;
    };
    const expected = (level: string) => [
      { rule: 'factor-one', level, path: 'store/Garage', message: expect.stringContaining("'replicationFactor' is 1") },
      {
        rule: 'transfer-never-runs',
        level,
        path: 'store/Garage/Nightly',
        message: expect.stringContaining('0 0 30 2 *'),
      },
    ];
    expect([store(false).findings(), store(true).findings()]).toEqual([expected('warning'), expected('error')]);
    expect(() => appOf(store(true)).synthYaml()).toThrow(/factor-one.*'strict'[^]*transfer-never-runs/);

    const accepted = store(true);
    accepted.findings().forEach(({ rule }) => accepted.acknowledge(rule, 'a test'));
    expect([accepted.findings(), findings(() => accepted)]).toEqual([[], []]);
  });

  test('needs a reason, and an error cannot be acknowledged', () => {
    expect(() => newStore().acknowledge('factor-one', ' ')).toThrow('give a reason');
    expect(() => newStore().acknowledge('enough-storage', 'please')).toThrow(/only warnings can be.*factor-one/);
  });
});

test.each<[unknown, string]>([
  [null, 'the argument is null; use an object'],
  [{ extraConfig: { a: [null] } }, "'extraConfig[a]' is [ null ]"],
  [{ storage: { disks: [{}] } }, "'storage.disks[0].name' is missing"],
  [{ storage: { data }, replicationFactor: NaN }, "'replicationFactor' is NaN; use a number"],
  [{ storage: { data }, replicationFactor: '3' }, "'replicationFactor' is '3'; use a number"],
  [{ storage: { data }, name: '' }, "'name' is empty"],
  [{ storage: { data }, engine: 'rocks' }, "'engine' is 'rocks'; use one of lmdb, sqlite"],
  [{ storage: { data, zones: 'abc' } }, "'storage.zones' is 'abc'; use a list"],
  [{ storage: { data, replica: 3 } }, "'storage.replica' is not a prop"],
  [{ storage: { data: { size: '10Gi' } } }, "'storage.data.size' is '10Gi'; use a Size"],
  [{ storage: { data: { size: Size.gibibytes(NaN) } } }, 'amount: NaN'],
  [{ storage: { data, pod: { labels: { a: 1 } } } }, "'storage.pod.labels[a]' is 1; use a string"],
  [{ storage: { data }, rpcSecret: 'abcdef0123456789' }, "'rpcSecret' is a string; use a Secret"],
])('plain JavaScript gets a clear error for %j', (props, message) => {
  expect(findings(() => new GarageCluster(newChart(), 'Garage', props as any)).join('\n')).toMatch(
    /^\[store\/Garage\] props: /,
  );
  expect(() => new GarageCluster(newChart(), 'Garage', props as any)).toThrow(message);
});

test.each([{ replicas: 200 }, { zones: ['a', 'b', 'c'], replicasPerZone: 0.5 }])('%j is one finding', (count) => {
  const lines = findings(() => {
    const garage = newStore({ storage: { data, ...count }, gateway: {} });
    garage.drain('garage-storage-0');
    return garage;
  });
  expect(lines).toEqual([expect.stringContaining('replica-range')]);
});

test("'zoneBasePorts' may name the zone of any member, and no other", () => {
  const rpc = GarageRpc.nodePort({ hosts: ['n'], basePort: 30000, zoneBasePorts: { b: 30010, c: 30020 } });
  const nodesIn = (...zones: string[]) => {
    const cluster = newStore({ storage: undefined });
    zones.forEach((zone) => new GarageNode(cluster, zone, { cluster, data, zone, rpc }));
    return cluster;
  };
  expect(findings(() => nodesIn('a', 'b', 'c'))).toEqual([]);
  expect(findings(() => nodesIn('a', 'b', 'x'))).toContainEqual(expect.stringContaining("'zoneBasePorts' has 'c'"));
});

test('a schedule is refused exactly if Kubernetes would refuse it', () => {
  const isTaken = (schedule: string) =>
    newStore({ provisioner: { schedule } })
      .findings()
      .every(({ level }) => level !== 'error');
  expect([...SCHEDULES.valid, ...SCHEDULES.invalid].filter(isTaken)).toEqual(SCHEDULES.valid);
});

test.each([
  ['*/15 * * * *', 0.25],
  ['0 9-17 * * mon-fri', 64],
  ['0 3,5 * * *', 22],
  ['5/20 * * * *', 1 / 3],
  ['0 0 1 * 1', 7 * 24],
  ['@monthly', 31 * 24],
  ['@every 1h30m', 1.5],
  ['0 0 31 6 *', Infinity],
])("the longest pause of '%s' is %d hours", (schedule, hours) => {
  expect(longestGapSeconds(schedule)).toBe(hours * 3600);
});

test('no rule stops Garage 2.6, which was never run here, and Garage 3 is refused', () => {
  const store = (tag: string) => () =>
    newStore({ image: `dxflrs/garage:${tag}` }).addBucket('site', {
      website: { redirects: [{ to: 'https://a.example/' }] },
      corsRules: [{ allowedOrigins: ['https://*.example'], allowedMethods: ['GET'] }],
    });
  expect(findings(store('v2.6.0'))).toEqual([]);
  expect(findings(store('v3.0.0-beta1')).join('\n')).toContain('whose tag says Garage 3; use Garage 2');
});
