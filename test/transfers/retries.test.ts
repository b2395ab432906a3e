// Several pods of one Job, and several buckets in one pod.
import type { ChildProcess } from 'node:child_process';
import { scheduledJob, type PodOptions } from './pod';
import { Proxy } from './proxy';
import { backUp, dateOf, newSite, restore, succeeded } from './site';
import { bodiesOf, leftovers, storedBackups } from './stored';
import { GarageBackup, GarageLocation } from '../../src';
import { loneStore } from '../support/app';
import { describeWithGarage } from '../support/garage-process';

const NAMES = ['first', 'second', 'third'];

async function withThreeBuckets() {
  const site = await newSite(loneStore(), NAMES);
  const { garage, vault, others } = site;
  const at = (name: string) => garage.node.findChild(`Bucket-${name}`) as any;
  const backup = new GarageBackup(garage, 'All', {
    from: GarageLocation.buckets(NAMES.map(at)),
    to: GarageLocation.bucket(at('vault')),
    keepLast: 2,
    rehearsalSchedule: '@weekly',
  });
  await site.loopback.deploy(garage);
  const proxy = await Proxy.before(site.endpoint);
  const run = (options?: Partial<PodOptions>, workload = backup.workload) =>
    site.runOwn(backup, workload, { reach: (url) => (url.endsWith(':3900') ? proxy.endpoint : url), ...options });
  const write = (body: string) => Promise.all(others.map((bucket) => bucket.put('a', body)));
  /** What each backup of each bucket holds. */
  const versions = async () => {
    const backups = await storedBackups(vault);
    const bodyOf = async ({ entries }) => vault.get((await entries()).get('a').bodies[0]);
    return Promise.all(
      NAMES.map((name) => Promise.all(backups.filter(({ marker }) => marker.bucket === name).map(bodyOf))),
    );
  };
  await write('monday');
  succeeded(await run());
  await write('tuesday');
  return { vault, backup, proxy, run, write, versions };
}

describeWithGarage('a retry', () => {
  test('does only the buckets that are left, in a backup and in a rehearsal', async () => {
    const { vault, backup, proxy, run, write, versions } = await withThreeBuckets();
    const job = scheduledJob();
    proxy.fault = ({ path }) => (path === '/second/a' ? 403 : undefined);
    for (const body of ['retry 1', 'retry 2']) {
      expect(await run({ job })).toMatchObject({ code: 1, lastLine: expect.stringContaining('1 of 3 buckets failed') });
      await write(body);
    }
    proxy.fault = () => {};
    proxy.requests = [];
    succeeded(await run({ job }));
    expect(proxy.requests.filter(({ path }) => /^\/(first|third)/.test(path))).toEqual([]);
    expect(await versions()).toEqual([
      ['monday', 'tuesday'],
      ['monday', 'retry 2'],
      ['monday', 'tuesday'],
    ]);

    const rehearsal = { job: scheduledJob() };
    const newest = (await storedBackups(vault)).findLast(({ marker }) => marker.bucket === 'second')!;
    proxy.fault = ({ path }) => (path.startsWith(`/vault/${newest.series}bodies`) ? 403 : undefined);
    expect((await run(rehearsal, backup.rehearsalCronJob)).code).toBe(1);
    proxy.fault = () => {};
    proxy.requests = [];
    succeeded(await run(rehearsal, backup.rehearsalCronJob));
    expect(proxy.readsOf('vault').filter((key) => key.includes('/bodies/'))).toEqual([
      ...newest.pages,
      ...(await newest.entries()).get('a').bodies,
    ]);
  });

  test('gets to the other buckets when one causes an error that nobody foresaw, or ends the pod', async () => {
    const { proxy, run, write, versions } = await withThreeBuckets();
    const undecodable =
      '<ListBucketResult><EncodingType>url</EncodingType><Contents><Key>%</Key></Contents></ListBucketResult>';
    proxy.fault = ({ path }) => (path === '/first' ? { body: undecodable } : undefined);
    expect(await run()).toMatchObject({ code: 1, lastLine: expect.stringMatching(/1 of 3 .*\(first\).*URIError/) });
    expect(await versions()).toEqual([['monday'], ['monday', 'tuesday'], ['monday', 'tuesday']]);

    await write('wednesday');
    let child: ChildProcess;
    proxy.fault = ({ path }) => void (path === '/first/a' && child.kill('SIGKILL'));
    const options = { job: scheduledJob(), started: (started) => (child = started) };
    expect([(await run(options)).code, (await run(options)).code]).toEqual([null, null]);
    expect(await versions()).toEqual([['monday'], ['tuesday', 'wednesday'], ['tuesday', 'wednesday']]);
  });

  test('prunes what the pod before it did not get to', async () => {
    const { media, vault, endpoint } = await newSite();
    await media.put('a', 'old');
    await backUp(media, vault);
    await media.put('a', 'new');
    const proxy = await Proxy.before(endpoint);
    proxy.fault = ({ method, path }) => (method === 'DELETE' && path.endsWith('.done') ? 403 : undefined);
    const job = scheduledJob();
    expect((await backUp.try(media, { bucket: vault, endpoint: proxy.endpoint }, { keepLast: 1 }, { job })).code).toBe(
      1,
    );
    const [, made] = await vault.backups();
    await backUp(media, vault, { keepLast: 1 }, { job });
    expect([await vault.backups(), await leftovers(vault)]).toEqual([[made], []]);
    expect(await vault.get((await bodiesOf(vault, ['a']))[0])).toBe('new');
  });

  test('goes ahead beside a pod that is cut off but still at work, and the two count as one run', async () => {
    const { media, vault, restored, endpoint } = await newSite();
    const props = { keepLast: 2 };
    await media.putAll(['a', 'b'], () => 'monday');
    await backUp(media, vault, props);
    await media.put('b', 'tuesday');
    const job = scheduledJob();
    const proxy = await Proxy.before(endpoint);
    let replacement: ReturnType<typeof backUp> | undefined;
    proxy.fault = async ({ method, path }) => {
      if (method === 'PUT' && path.includes('/bodies/')) await (replacement ??= backUp(media, vault, props, { job }));
    };
    await backUp(media, { bucket: vault, endpoint: proxy.endpoint }, props, { job });
    await replacement;

    const found: string[][] = [];
    for (const stamp of await vault.backups()) {
      await restore(vault, restored, { asOf: dateOf(stamp), overwrite: true });
      found.push([await restored.get('a'), await restored.get('b')]);
    }
    expect(found).toEqual([
      ['monday', 'monday'],
      ['monday', 'tuesday'],
      ['monday', 'tuesday'],
    ]);
  });
});
