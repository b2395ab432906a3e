// A Node or a location whose clock is wrong.
import { Duration } from 'cdk8s';
import { describeWithMinio, minioBucket } from './minio';
import { Proxy } from './proxy';
import { releasedProgram } from './released';
import { backUp, newSite, restore, seedBackups } from './site';
import { cliWith } from '../support/cli';
import { describeWithGarage } from '../support/garage-process';

const HOUR = 3_600_000;
const YEAR = 365 * 24 * HOUR;
const props = { keepLast: 2, keepFor: Duration.hours(60) };

async function withFourDays() {
  const site = await newSite();
  const { media, vault, restored, endpoint } = site;
  const seeded = await seedBackups(vault, [4, 3, 2, 1]);
  const newest = async (more = {}, options = {}) => {
    await restore(vault, restored, { overwrite: true, ...more }, options);
    return restored.get('a');
  };
  const list = () => cliWith(vault.s3.entries, 'backups', '--endpoint', endpoint, '--bucket', 'vault');
  await media.put('a', 'wrong');
  return { ...site, seeded, newest, list };
}

describeWithGarage('a run whose clock is wrong', () => {
  test.each([
    [YEAR, '365 days ahead of'],
    [-YEAR, '365 days behind'],
    [-HOUR, '60 minutes behind'],
  ])('by %i ms makes a backup, prunes nothing and says why', async (clockAheadMs, words) => {
    const { media, vault, seeded, newest, list } = await withFourDays();
    const { lastLine } = await backUp(media, vault, props, { clockAheadMs });
    expect(lastLine).toContain(`nothing was pruned: the Node's clock is ${words} the location's`);
    expect(await vault.backups()).toEqual([...seeded, expect.anything()]);
    expect(list()).toMatchObject({ status: 1, stdout: expect.stringContaining(words) });
    expect(await newest({ asOf: new Date(Date.now() + 60_000) }, { clockAheadMs })).toBe('wrong');

    await media.put('a', 'later');
    await backUp(media, vault, props);
    expect([await newest(), (await vault.backups()).slice(0, -2)]).toEqual(['later', seeded.slice(2)]);
  });

  test('in release 1.1 has left a backup that counts from when it was written', async () => {
    const { media, vault, newest, list } = await withFourDays();
    const program = releasedProgram();
    await backUp(media, vault, {}, { program, clockAheadMs: YEAR });
    const future = (await vault.backups()).at(-1)!;
    expect(await newest({ asOf: new Date(Date.now() + 60_000) })).toBe('wrong');

    await media.put('a', 'later');
    await backUp(media, vault);
    expect([await newest(), list().status]).toEqual(['later', 0]);
    await backUp(media, vault, { keepLast: 2 });
    expect(await vault.keys(future)).toEqual([]);
  });

  test.each([
    ['the location is ahead', YEAR, 0],
    ['the location is behind', -YEAR, 0],
    ['both are ahead', 20 * HOUR, 20 * HOUR],
    ['both are behind', -20 * HOUR, -20 * HOUR],
  ])('since %s costs no backup, and hides no later one', async (_, locationAheadMs, clockAheadMs) => {
    const { media, vault, seeded, newest, endpoint } = await withFourDays();
    const proxy = await Proxy.before(endpoint);
    proxy.clockAheadMs = locationAheadMs;
    const [from, to] = [media, vault].map((bucket) => ({ bucket, endpoint: proxy.endpoint }));
    await backUp(from, to, {}, { clockAheadMs });
    expect(await vault.backups()).toEqual(expect.arrayContaining(seeded));
    expect(await newest()).toBe('wrong');

    await media.put('a', 'later');
    await backUp(media, vault);
    expect(await vault.backups()).toEqual(expect.arrayContaining(seeded));
    expect(await newest()).toBe('later');
  });
});

describeWithMinio('a service that refuses signatures of another time', () => {
  test('still gets its backup', async () => {
    const [{ media, restored }, far] = await Promise.all([newSite(), minioBucket()]);
    await media.put('a');
    expect((await backUp(media, far, {}, { clockAheadMs: YEAR })).lastLine).toContain('nothing was pruned');
    await restore(far, restored, {}, { clockAheadMs: -HOUR });
    expect(await restored.contents()).toEqual(await media.contents());
  });
});
