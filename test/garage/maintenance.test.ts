import { readdirSync } from 'node:fs';
import { Duration } from 'cdk8s';
import { Loopback } from './loopback';
import { GarageTask } from '../../src';
import { data, find, loneStore, newChart, synth, withMedia } from '../support/app';
import { describeWithGarage } from '../support/garage-process';
import { surrounded } from '../support/production';
import { statusOf } from '../support/s3';

describeWithGarage('maintenance', () => {
  test('Garage takes every task, each runs once for its id, and the status has its outcome', async () => {
    const tasks = Object.entries(GarageTask).filter(([, task]) => task instanceof GarageTask);
    const store = () => {
      const garage = loneStore();
      for (const [name, task] of tasks) garage.runTask(name.toLowerCase().replaceAll('_', '-'), task);
      return garage;
    };
    const loopback = await Loopback.deployed(store());
    expect(Object.values(loopback.status.tasks)).toEqual(Array(15).fill('succeeded'));
    expect(readdirSync(`${loopback.members.get('garage-storage-0')!.dir}/snapshots/snapshots`)).toHaveLength(1);
    await loopback.expectNoWrites();
    loopback.objects.delete('ConfigMap', 'garage-ledger');
    expect((await loopback.expectSuccess()).log).not.toContain('ran the task');
  });

  test('a task that fails is shown and tried again, and a revert frees a blocked layout', async () => {
    const loopback = await Loopback.deployed(loneStore());
    await loopback.admin('UpdateClusterLayout', {
      roles: [{ id: 'ab'.repeat(32), zone: 'x', capacity: null, tags: [] }],
    });
    const garage = loneStore({ storage: { data, tags: ['new'] }, provisioner: { timeout: Duration.seconds(2) } });
    garage.runTask('unblock', GarageTask.REVERT_STAGED_LAYOUT);
    garage.runTask('now', GarageTask.SNAPSHOT);
    await loopback.apply(garage);
    loopback.fault = ({ name }) =>
      name === 'CreateMetadataSnapshot'
        ? { status: 200, body: { success: {}, error: { id: 'disk full' } } }
        : undefined;
    expect((await loopback.run()).lastLine).toMatch(/task now: .*disk full/);
    expect(loopback.status).toMatchObject({
      layoutVersion: 2,
      tasks: { unblock: 'succeeded', now: expect.stringMatching(/^failed: .*disk full/) },
    });

    loopback.fault = () => undefined;
    await loopback.expectSuccess({ scheduled: true });
    expect(loopback.status.tasks.now).toBe('succeeded');
  });

  test('worker settings are set and kept, and a paused Job changes nothing', async () => {
    const workers = { resyncWorkers: 4, resyncTranquility: 0, scrubTranquility: 9 };
    const loopback = await Loopback.deployed(loneStore({ workers }));
    expect(Object.values((await loopback.admin('GetWorkerVariable?node=self', {})).success)).toMatchObject([
      { 'resync-worker-count': '4', 'resync-tranquility': '0', 'scrub-tranquility': '9' },
    ]);
    await loopback.expectNoWrites();

    const paused = withMedia(loneStore({ provisioner: { paused: true } }));
    expect(await loopback.deploy(paused)).toContain('done: the Job is paused');
    expect([await loopback.admin('ListBuckets'), find(synth(paused), 'CronJob').spec.suspend]).toEqual([[], true]);
  });
});

describeWithGarage('monitoring', () => {
  test("every Garage series of the alerts and the dashboard is in /metrics, which takes the ServiceMonitor's token", async () => {
    const garage = surrounded(newChart());
    const loopback = await Loopback.deployed(garage);
    const s3 = loopback.s3('garage-key-app');
    await s3.expectRoundTrip();
    expect(await statusOf(s3.get('absent'))).toBe(404);

    const objects = synth(garage);
    const { name, key } = find(objects, 'ServiceMonitor').spec.endpoints[0].authorization.credentials;
    const scrape = (ip: string, token: string) =>
      fetch(`http://${ip}:3903/metrics`, { headers: { authorization: `Bearer ${token}` } });
    expect((await scrape(loopback.ip, 'wrong')).status).toBe(403);
    const pages = await Promise.all(
      [...loopback.members.values()].map(async ({ ip }) => (await scrape(ip, loopback.secret(name)[key])).text()),
    );
    const queries = JSON.stringify([find(objects, 'PrometheusRule'), find(objects, 'ConfigMap', 'garage-dashboard')]);
    const series = [...queries.matchAll(/(\w+)\{namespace=/g)]
      .map(([, metric]) => metric)
      .filter((metric) => metric !== 'up' && !metric.startsWith('kube_'));
    const labels = ['api_endpoint', 'status_code', 'volume', 'table_name'];

    expect(new Set(series).size).toBeGreaterThan(14);
    expect(series.filter((metric) => !new RegExp(`^${metric}[ {]`, 'm').test(pages.join('')))).toEqual([]);
    expect(labels.filter((label) => !queries.includes(label) || !pages.join('').includes(`${label}="`))).toEqual([]);
  });
});
