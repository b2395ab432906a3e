// Which backups stay, beside each other and beside those of release 1.0.
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Duration } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { bytes, MIB } from './bucket';
import { jobNamed, runPod } from './pod';
import { Proxy } from './proxy';
import { backUp, backUpAsRelease1, dateOf, daysAgo, newSite, rehearse, restore, seedBackups, succeeded } from './site';
import { GarageLocation, GarageMetadataBackup } from '../../src';
import { loneStore, synth } from '../support/app';
import { scratch } from '../support/cli';
import { describeWithGarage } from '../support/garage-process';

const foldersIn = async (vault) => [...new Set((await vault.keys()).map((key) => key.split(/[/.]/)[0]))];

describeWithGarage('backups', () => {
  (process.env.CLIENTS_PATH ? test : test.skip)(
    'of release 1.0 restore, are built on, and count for keepLast',
    async () => {
      const { media, vault, restored } = await newSite();
      await media.put('a', 'first', { ContentType: 'text/x-a', Metadata: { owner: 'me' } });
      await media.putAll(['dir/b', 'dir/c']);
      await backUpAsRelease1(media, vault);
      await media.put('a', 'second');
      await backUpAsRelease1(media, vault);
      const [first, second] = await vault.backups();

      expect((await restore(vault, restored, { asOf: dateOf(first) })).lastLine).toContain('has no manifest');
      expect(await restored.contents()).toEqual(await vault.contents(`${first}/`));
      expect([await restored.get('a'), (await restored.head('a')).ContentType]).toEqual(['first', 'text/x-a']);
      await restored.clear();
      await restore(vault, restored, { keyPrefix: 'dir/' });
      expect(await restored.keys()).toEqual(['dir/b', 'dir/c']);
      expect((await rehearse.try(media, vault)).lastLine).toContain('has no manifest to check it by');

      expect((await backUp(media, vault, { keepLast: 2 })).lastLine).toContain('0 copied, 3 unchanged, 3 deleted');
      expect(await foldersIn(vault)).toEqual([second, expect.anything()]);
      await restore(vault, restored, { overwrite: true });
      expect(await restored.contents()).toEqual(await media.contents());
    },
  );

  test('stay if keepLast or keepFor keeps them, and what is not ours or may be at work stays too', async () => {
    const { media, vault } = await newSite();
    const [ancient, abandoned, old, young, atWork] = [40, 20, 10, 2, 1].map(daysAgo);
    await media.put('a');
    await vault.putAll(
      [ancient, old, young].map((stamp) => `${stamp}.done`),
      () => '',
    );
    await vault.putAll(
      [ancient, abandoned, old, young, atWork].map((stamp) => `${stamp}/a`),
      () => 'a',
    );
    const foreign = ['README', `${ancient}-notes/a`, 'other/20200101T000000Z/a'];
    await vault.putAll(foreign);

    await backUp(media, vault, { keepLast: 1, keepFor: Duration.days(30) });
    const [, , newest] = await vault.backups();
    expect(await foldersIn(vault)).toEqual([`${ancient}-notes`, old, young, atWork, newest, 'README', 'other']);

    await vault.put(`${daysAgo(5)}.done`, '{"version":99}');
    expect((await backUp(media, vault, { keepLast: 1 })).lastLine).toContain('from a newer cdk8s-garage');
    expect(await vault.backups()).toHaveLength(5);
  });

  test('reach back a week by default, after seven runs in a row', async () => {
    const { media, vault, restored } = await newSite();
    const week = await seedBackups(vault, [7, 6, 5, 4, 3, 2, 1]);
    await media.put('a', 'today');
    for (let run = 0; run < 7; run++) await backUp(media, vault);
    expect((await vault.backups()).slice(0, 7)).toEqual(week);
    await restore(vault, restored, { asOf: dateOf(daysAgo(7)) });
    expect(await restored.get('a')).toBe('seeded');
  });

  test('that were scheduled are not pushed out by those made by hand', async () => {
    const { media, vault, restored } = await newSite();
    const [yesterday] = await seedBackups(vault, [1]);
    await media.put('a', 'scheduled');
    await backUp(media, vault, { keepLast: 2 });
    const [, today] = await vault.backups();
    await media.put('a', 'by hand');
    for (const name of ['transfer-f1234567', 'transfer-1', 'transfer-1']) {
      await backUp(media, vault, { keepLast: 2 }, { job: jobNamed(name) });
    }
    expect(await vault.backups()).toEqual([yesterday, today, expect.anything(), expect.anything()]);
    await restore(vault, restored, { asOf: dateOf(today) });
    expect(await restored.get('a')).toBe('scheduled');
  });

  test('of an unchanged source share a folder, which stays for as long as one of them does', async () => {
    const { media, vault, restored, endpoint } = await newSite();
    await media.putAll(['a', 'b']);
    await backUp(media, vault);
    const [first] = await vault.backups();
    const proxy = await Proxy.before(endpoint);
    const { lastLine } = await backUp({ bucket: media, endpoint: proxy.endpoint }, vault, { keepLast: 1 });
    expect([lastLine, proxy.readsOf('media')]).toEqual([
      expect.stringContaining('0 copied, 2 unchanged, 0 deleted'),
      [],
    ]);
    expect(await vault.backups()).not.toContain(first);
    await restore(vault, restored);
    expect(await restored.contents()).toEqual(await media.contents());

    await media.delete('b');
    await backUp(media, vault, { keepLast: 1 });
    expect(await foldersIn(vault)).toEqual(await vault.backups());
  });

  test('that run at once get a folder each, and neither prunes what the other is building on', async () => {
    const { media, vault, restored, endpoint } = await newSite();
    await media.putAll(['a', 'b']);
    await Promise.all([1, 2, 3].map(() => backUp(media, vault)));
    expect(await vault.backups()).toHaveLength(3);

    // The slow run has found the source unchanged, and is about to write its marker.
    const proxy = await Proxy.before(endpoint);
    const before = await media.contents();
    proxy.fault = async ({ method, path }) => {
      if (method !== 'PUT' || !path.endsWith('.done')) return;
      await media.put('a', 'changed');
      await backUp(media, vault, { keepLast: 1 });
    };
    await backUp(media, { bucket: vault, endpoint: proxy.endpoint });
    const stamps = await vault.backups();
    await restore(vault, restored, { asOf: dateOf(stamps[0]) });
    expect([stamps.length, await restored.contents()]).toEqual([2, before]);
  });

  test('of metadata are kept by keepLast when they are over a week old, and hold only finished snapshots', async () => {
    const { vault, endpoint } = await newSite();
    const cluster = loneStore();
    const credentials = Secret.fromSecretName(cluster, 'Vault', 'vault');
    const to = GarageLocation.s3({ endpoint, region: 'garage', bucket: 'vault', credentials });
    const { workload } = new GarageMetadataBackup(cluster, 'Archive', {
      cluster,
      member: 'garage-storage-0',
      to,
      keepLast: 30,
    });
    const claim = scratch();
    const run = () => runPod(workload.toJson(), synth(cluster), { secret: () => vault.s3.entries, claim });
    const snapshot = (name: string, size: number, secondsOld: number) => {
      const file = join(claim, 'snapshots', name, 'db.sqlite');
      mkdirSync(join(file, '..'), { recursive: true });
      // The start of SQLite's header, for pages of 512 bytes. test/garage/restore-metadata has real snapshots.
      const header = Buffer.alloc(32);
      header.write('SQLite format 3');
      header.writeUInt16BE(512, 16);
      header.writeUInt32BE(Math.floor(size / 512), 28);
      writeFileSync(file, Buffer.concat([header, bytes(size)], size));
      utimesSync(file, new Date(), new Date(Date.now() - secondsOld * 1000));
    };
    expect((await run()).lastLine).toContain('has no finished snapshot');

    const old = daysAgo(10);
    await vault.put(`${old}/2026-01-01T00:00:00Z/db.lmdb`, bytes(2000));
    await vault.put(`${old}.done`, '');
    snapshot('2026-02-01T00:00:00Z', 3 * MIB, 60);
    snapshot('2026-02-02T00:00:00Z', 10, 60);
    snapshot('2026-02-03T00:00:00Z', 2000, -60);
    succeeded(await run());
    expect(succeeded(await run()).lastLine).toContain(`1 objects, ${3 * MIB} bytes, 0 copied, 1 unchanged, 0 deleted`);
    const stamps = await vault.backups();
    expect(stamps).toEqual([old, expect.anything(), expect.anything()]);
    expect((await vault.keys()).filter((key) => key.includes('/'))).toEqual([
      `${old}/2026-01-01T00:00:00Z/db.lmdb`,
      `${stamps[1]}/2026-02-01T00:00:00Z/db.sqlite`,
    ]);
  });
});
