// What every restore promises, in a store that is damaged or in use.
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytes, MIB } from './bucket';
import { Platform } from './platform';
import { backUp, newSite, restore, runIn, succeeded } from './site';
import { GarageBackup, GarageBucket, GarageLocation, GarageRestore, type GarageCluster } from '../../src';
import type { Loopback } from '../garage/loopback';
import { mib, withUploads } from '../garage/teams';
import { sleep } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';
import { statusOf } from '../support/s3';

function blockFiles({ members }: Loopback) {
  const data = join([...members.values()][0].dir, 'data');
  const all = readdirSync(data, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /[\da-f]{64}(\.zst)?$/.test(name),
  );
  return all.map((name) => join(data, name));
}

function garble(file: string) {
  const content = readFileSync(file);
  writeFileSync(file, content.fill(7, Math.floor(statSync(file).size / 2)));
}

describeWithGarage('a restore', () => {
  test.each([
    ['damaged', garble, {}],
    ['missing', (file: string) => rmSync(file), {}],
    ['damaged, with overwrite', garble, { overwrite: true }],
  ])('mends objects whose blocks are %s, and names them', async (_, harm, props) => {
    const [{ media, loopback }, { vault }] = await Promise.all([newSite(), newSite()]);
    await media.put('inline');
    await media.put('one block', bytes(50_000));
    await media.put('eight blocks', bytes(8 * MIB));
    await media.putParts('parts', [bytes(5 * MIB + 100, 1), bytes(MIB + 5, 2)]);
    await media.put('deleted', bytes(2 * MIB, 3));
    const contents = await media.contents();
    await backUp(media, vault);
    blockFiles(loopback).forEach(harm);
    // Its files stay for ten minutes, and a write of the same bytes is pointed to them.
    await media.delete('deleted');

    const { log, lastLine } = await restore(vault, media, props);
    expect(await media.contents()).toEqual(contents);
    expect(log.match(/wrote .*/g)!.sort()).toEqual([
      'wrote "deleted"',
      ...['eight blocks', 'one block', 'parts'].map((key) => `wrote "${key}", which could not be read`),
    ]);
    expect(lastLine).toMatch(/4 copied, 1 unchanged/);
  });

  test('fails if an app has written to a new bucket before it, until told which to keep', async () => {
    const { media, vault } = await newSite();
    await media.putAll(['index.json', 'photo']);
    await backUp(media, vault);
    await sleep(1000);
    const { media: fresh } = await newSite();
    await fresh.put('index.json', '{}');
    expect(await restore.try(vault, fresh)).toMatchObject({
      code: 2,
      lastLine: expect.stringMatching(/"index.json", were written to this new bucket before the restore/),
    });
    expect((await restore(vault, fresh, { overwrite: false })).log).toMatch(
      /"index.json" differs from the backup, and was left/,
    );
    expect([await fresh.get('index.json'), await fresh.get('photo')]).toEqual(['{}', 'photo']);
    await restore(vault, fresh, { overwrite: true });
    expect(await fresh.get('index.json')).toBe('index.json');
  });

  test('has a key only for its own buckets, which ends with its Secret once it is done', async () => {
    const { vault } = await newSite();
    const store = await Platform.installed({ vault }, undefined, { restoreIntoNewStore: false });
    store.teams.apply('shop', (tenant) => withUploads(tenant));
    await store.teams.pickUp();
    const buckets = [store.bucket(), store.bucket('web', 'shop')];
    for (const bucket of buckets) await bucket.put('a');
    await store.backUp();
    let back!: GarageRestore;
    const code =
      (props = {}) =>
      (garage: GarageCluster) => {
        const to = GarageLocation.allBuckets(garage, [garage.addBucket('private')]);
        back = new GarageRestore(garage, 'Back', { from: store.location, to, ...props });
      };
    const keyNames = async () => (await store.loopback.admin('ListKeys')).map(({ name }) => name).join();

    for (const props of [{}, { overwrite: true }]) {
      for (const bucket of buckets) await bucket.clear();
      await store.apply(code(props));
      const [pod] = await Promise.all([runIn(store.loopback, back.workload), store.loopback.expectSuccess()]);
      succeeded(pod);
      for (const bucket of buckets) expect(await bucket.get('a')).toBe('a');
      const own = store.bucket('back-to', undefined, 'media');
      expect([await statusOf(own.keys()), await statusOf(own.s3.put('a', 'b', 'private'))]).toEqual([200, 403]);

      await store.loopback.expectSuccess({ scheduled: true });
      expect([await statusOf(own.keys()), store.hasSecret('back-to')]).toEqual([403, false]);
      expect(await keyNames()).not.toContain('back-to');
      expect((await store.loopback.expectSuccess({ scheduled: true })).log).not.toContain('change: ');
      expect(succeeded(await runIn(store.loopback, back.workload)).lastLine).toContain('has run before');
    }
    expect((await vault.keys()).filter((key) => key.endsWith('.hold'))).toEqual([]);
  });

  test("of all buckets gives no tenant what was another's under the same name", async () => {
    const { vault } = await newSite();
    const request = (store: Platform, team: string, names: string[]) =>
      store.teams.apply(team, (tenant) => {
        const key = tenant.addKey('web');
        for (const name of names) tenant.addBucket(name, { maxSize: mib(1) }).grantReadWrite(key);
      });
    const old = await Platform.installed({ vault }, undefined, { restoreIntoNewStore: false });
    request(old, 'shop', ['wanted', 'orders']);
    await old.teams.pickUp();
    for (const name of ['wanted', 'orders']) await old.bucket('web', 'shop', name).put('of the shop');
    await old.backUp();
    await sleep(1000);

    const fresh = await Platform.installed({ vault }, undefined, { restoreIntoNewStore: false });
    request(fresh, 'shop', ['orders']);
    request(fresh, 'billing', ['wanted']);
    await fresh.teams.pickUp();
    let back!: GarageRestore;
    await fresh.deploy(
      (garage) =>
        (back = new GarageRestore(garage, 'Back', { from: fresh.location, to: GarageLocation.allBuckets(garage) })),
    );
    expect((await runIn(fresh.loopback, back.workload)).lastLine).toMatch(
      /^failed: 1 of 3 buckets failed \(wanted\).*namespace billing/,
    );
    expect(await fresh.bucket('web', 'billing', 'wanted').keys()).toEqual([]);
    expect(await fresh.bucket('web', 'shop', 'orders').keys()).toEqual(['of the shop']);
  });
});

describeWithGarage('a backup of all buckets', () => {
  test('goes on when a tenant empties its bucket, and says which bucket it may not read yet', async () => {
    const { vault } = await newSite();
    const store = await Platform.installed({ vault }, undefined, { restoreIntoNewStore: false, keepLast: 1 });
    store.teams.apply('shop', (tenant) => withUploads(tenant));
    await store.teams.pickUp();
    await store.bucket('web', 'shop').put('a', 'of the shop');
    await store.backUp();
    await store.bucket('web', 'shop').clear();
    await store.loopback.admin('CreateBucket', { globalAlias: 'by-hand' });
    expect((await store.backUp()).lastLine).toMatch(
      /all 2 buckets are done, but it left out by-hand.*in shop-uploads nothing was pruned/,
    );
    await store.loopback.expectSuccess({ scheduled: true });
    expect((await store.backUp()).lastLine).toMatch(/all 3 buckets are done/);
    expect(await Promise.all((await vault.keys()).map((key) => vault.get(key)))).toContain('of the shop');

    let fewer!: GarageBackup;
    await store.deploy((garage) => {
      const from = GarageLocation.allBuckets(garage, [
        GarageBucket.fromBucketName(garage, 'Shop', garage, 'shop-uploads'),
        GarageBucket.fromBucketName(garage, 'Typo', garage, 'shop-uplaods'),
      ]);
      fewer = new GarageBackup(garage, 'Fewer', { from, to: GarageLocation.bucket(garage.addBucket('vault')) });
    });
    const { log, lastLine } = succeeded(await runIn(store.loopback, fewer.workload));
    expect(log.match(/^step: [\w-]+(?=: the backup)/gm)).toEqual(['step: media', 'step: by-hand']);
    expect(lastLine.match(/the exception '.*?'/g)).toEqual(["the exception 'shop-uplaods'"]);
  });
});
