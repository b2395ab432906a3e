import { ApiObject, Chart, Cron } from 'cdk8s';
import * as plus28 from 'cdk8s-plus-28';
import * as plus33 from 'cdk8s-plus-33';
import { Construct } from 'constructs';
import { GarageCluster } from '../../src';
import { appOf, data, find, newChart, newStore, specOf, synth } from '../support/app';

const containers = [{ name: 'main', image: 'app:1' }];
const fromKey = (name: string) => [{ secretRef: { name } }];

function setUp() {
  const chart = newChart();
  const garage = newStore({}, chart);
  return { chart, garage, media: garage.addBucket('media') };
}

test.each<[string, (chart) => Construct, (spec) => any]>([
  ['a Deployment of plus-28', (c) => new plus28.Deployment(c, 'Web', { containers }), (s) => s.template.spec],
  ['a Deployment of plus-33', (c) => new plus33.Deployment(c, 'Web', { containers }), (s) => s.template.spec],
  [
    'a CronJob',
    (c) => new plus33.CronJob(c, 'Web', { containers, schedule: Cron.daily() }),
    (s) => s.jobTemplate.spec.template.spec,
  ],
  [
    'a typed object',
    (c) => new plus28.k8s.KubeJob(c, 'Web', { spec: { template: { spec: { containers } } } }),
    (s) => s.template.spec,
  ],
  [
    'a raw Pod',
    (c) => new ApiObject(new Construct(c, 'Web'), 'Resource', { apiVersion: 'v1', kind: 'Pod', spec: { containers } }),
    (s) => s,
  ],
])('%s gets one key for all its grants', (_, make, podOf) => {
  const { chart, garage, media } = setUp();
  const workload = make(chart);
  expect(media.grantRead(workload)).toBe(garage.addBucket('logs').grantWrite(workload));
  media.grantWrite(workload);

  expect(podOf(ApiObject.of(workload).toJson().spec).containers[0].envFrom).toEqual(fromKey('garage-key-web'));
  expect(specOf(synth(garage)).keys).toMatchObject([
    {
      name: 'web',
      grants: [
        { bucket: 'logs', rights: ['write'] },
        { bucket: 'media', rights: ['read', 'write'] },
      ],
    },
  ]);
});

test('a grant reaches containers added later, or only those that it names', () => {
  const { chart, media } = setUp();
  const [all, some] = ['All', 'Some'].map(
    (id) => new plus28.Deployment(chart, id, { containers, metadata: { name: id } }),
  );
  media.grantRead(all);
  media.grantRead(some, { containers: ['init'], keyName: 'chosen' });
  all.addContainer({ name: 'later', image: 'app:1' });
  some.addInitContainer({ name: 'init', image: 'app:1' });

  const podOf = (name) => find(synth(chart), 'Deployment', name).spec.template.spec;
  expect(podOf('All').containers.map(({ envFrom }) => envFrom)).toEqual([
    fromKey('garage-key-all'),
    fromKey('garage-key-all'),
  ]);
  expect([podOf('Some').containers[0].envFrom, podOf('Some').initContainers[0].envFrom]).toEqual([
    undefined,
    fromKey('garage-key-chosen'),
  ]);
});

test('a key that is named for one container does not get the rights of another', () => {
  const { chart, garage, media } = setUp();
  const web = new plus28.Deployment(chart, 'Web', { containers: [...containers, { name: 'side', image: 'app:1' }] });
  garage.addBucket('logs').grantWrite(web, { containers: ['side'], keyName: 'shipper' });
  media.grantOwner(web, { containers: ['main'] });
  const rendered = find(synth(chart), 'Deployment').spec.template.spec.containers;
  expect(rendered.map(({ envFrom }) => envFrom)).toEqual([fromKey('garage-key-web'), fromKey('garage-key-shipper')]);
});

test('two keys in one container need a prefix', () => {
  const grantBoth = (envPrefix?: string) => {
    const { chart, media } = setUp();
    const web = new plus28.Deployment(chart, 'Web', { containers });
    media.grantRead(web);
    new GarageCluster(chart, 'Other', { storage: { data } }).addBucket('media').grantRead(web, { envPrefix });
    return find(synth(chart), 'Deployment').spec.template.spec.containers[0].envFrom;
  };
  expect(() => grantBoth()).toThrow(/'main' gets two keys.*'envPrefix'/);
  expect(grantBoth('B_')).toEqual([
    ...fromKey('garage-key-web'),
    { prefix: 'B_', secretRef: { name: 'other-key-web' } },
  ]);
});

test.each<[RegExp, (context: ReturnType<typeof setUp>) => unknown]>([
  [/no pod template/, ({ chart, media }) => media.grantRead(new plus28.ConfigMap(chart, 'Map'))],
  [
    /'store\/Plain', which is not a key or one workload/,
    ({ chart, media }) => media.grantRead(new Construct(chart, 'Plain')),
  ],
  [
    /no container 'typo'; choose from main/,
    ({ chart, media }) => media.grantRead(new plus28.Pod(chart, 'P', { containers }), { containers: ['typo'] }),
  ],
  [
    /it has no namespace/,
    ({ chart, media }) => media.grantRead(new plus28.Pod(new Chart(appOf(chart), 'bare'), 'P', { containers })),
  ],
  [/options apply to workloads/, ({ garage, media }) => media.grantRead(garage.addKey('app'), { keyName: 'x' })],
  [
    /is for the store 'other'/,
    ({ chart, media }) => media.grantRead(new GarageCluster(chart, 'Other', { storage: { data } }).addKey('app')),
  ],
])('a grant that cannot work says so: %s', (message, grant) => {
  const context = setUp();
  expect(() => (grant(context), synth(context.chart))).toThrow(message);
});
