// A backup knows which store made it.
import { Secret } from 'cdk8s-plus-28';
import { Bucket } from './bucket';
import { releasedProgram } from './released';
import { dateOf, newSite, runIn, succeeded } from './site';
import { storedBackups } from './stored';
import { GarageAccess, GarageBackup, GarageLocation, GarageRestore } from '../../src';
import { Loopback } from '../garage/loopback';
import { loneStore } from '../support/app';
import { cliWith } from '../support/cli';
import { sleep } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';
import { S3 } from '../support/s3';

/** A store made from the same code as every other, which backs all of its buckets up to this vault. */
async function storeOn(vault: Bucket) {
  let loopback: Loopback;
  const deploy = async (
    name: string,
    bucketOptions = {},
    restoring: (location: GarageLocation, garage) => object = () => ({}),
  ) => {
    const garage = loneStore();
    const bucket = garage.addBucket(name, bucketOptions);
    const found = garage.addBucket('found');
    garage.addKey('app', { allBuckets: GarageAccess.READ_WRITE });
    const credentials = Secret.fromSecretName(garage, 'Vault', 'vault');
    const to = GarageLocation.s3({ endpoint: vault.s3.entries.AWS_ENDPOINT_URL_S3, bucket: vault.name, credentials });
    const all = GarageLocation.allBuckets(garage, [found]);
    const backup = new GarageBackup(garage, 'Nightly', { from: all, to, keepLast: 2 });
    const back = new GarageRestore(garage, 'Back', {
      from: to,
      to: all,
      overwrite: true,
      ...restoring(to, { bucket, found }),
    });
    if (loopback) await loopback.deploy(garage);
    else loopback = await Loopback.deployed(garage);
    const endpoint = `http://${loopback.ip}:3900`;
    loopback.setSecret('vault', vault.s3.entries);
    // Every such store has the same address in its own cluster.
    const run = ({ workload }, options = {}) => runIn(loopback, workload, options);
    const s3 = new S3({ ...loopback.secret('garage-key-app'), AWS_ENDPOINT_URL_S3: endpoint }, endpoint);
    return {
      bucket: new Bucket(s3, name),
      found: new Bucket(s3, 'found'),
      backUp: async (options = {}) => succeeded(await run(backup, options)),
      restore: () => run(back),
    };
  };
  return { deploy, ...(await deploy('media')) };
}

describeWithGarage('two stores that share a location', () => {
  test("neither prune nor restore each other's backups", async () => {
    const { vault, endpoint } = await newSite();
    const production = await storeOn(vault);
    await production.bucket.put('a', 'production');
    await production.backUp();
    const staging = await storeOn(vault);
    for (const n of [1, 2, 3]) {
      await staging.bucket.put('a', `staging ${n}`);
      await staging.backUp();
    }
    expect(await vault.backups()).toHaveLength(3);
    for (const [{ bucket, restore }, body] of [
      [production, 'production'],
      [staging, 'staging 3'],
    ] as const) {
      await bucket.delete('a');
      succeeded(await restore());
      expect(await bucket.get('a')).toBe(body);
    }
    const { stdout } = cliWith(vault.s3.entries, 'backups', '--endpoint', endpoint, '--bucket', 'vault');
    expect(stdout.match(/vault\/media \(of the store at .*, in format_3\/\w+\)/g)).toHaveLength(2);

    // A restore into another bucket cannot tell whose store that is.
    const aside = (location, { found }) => ({ from: location.folder('media'), to: GarageLocation.bucket(found) });
    const asking = await production.deploy('media', {}, aside);
    expect([(await asking.restore()).lastLine, await asking.found.keys()]).toEqual([
      expect.stringContaining('several stores'),
      [],
    ]);

    // A third cannot know which of them it stands for.
    const third = await storeOn(vault);
    const { code, lastLine } = await third.restore();
    expect([code, await third.bucket.keys()]).toEqual([2, []]);
    const folder = (await storedBackups(vault))[0].series.split('/').slice(0, 2).join('/');
    expect(lastLine).toContain(`'${folder}' (`);
    succeeded(await (await third.deploy('media', {}, (location) => ({ from: location.folder(folder) }))).restore());
    expect(await third.bucket.get('a')).toBe('production');
  });
});

describeWithGarage('a store that is made anew', () => {
  test.each([
    ['this release', undefined],
    ['release 1.1', releasedProgram()],
  ])("neither prunes nor hides its predecessor's backups of %s", async (_, program) => {
    const { vault } = await newSite();
    const lost = await storeOn(vault);
    await lost.bucket.putAll(['a', 'b', 'c', 'd', 'e']);
    await lost.backUp({ program });
    const [last] = (await vault.keys()).flatMap((key) => /(\d{8}T\d{6}Z)\.done$/.exec(key)?.[1] ?? []);
    await sleep(1000);

    const anew = await storeOn(vault);
    await expect(anew.backUp()).rejects.toThrow('is empty but its backup');
    for (const n of [1, 2, 3]) {
      await anew.bucket.put('index', `${n}`);
      expect((await anew.backUp()).lastLine).toContain(`another store's backups, up to ${last}, are not pruned`);
    }
    expect((await anew.restore()).lastLine).toContain(
      `Set 'asOf' to ${dateOf(last).toISOString().replace('.000', '')}`,
    );
    succeeded(await (await anew.deploy('media', {}, () => ({ asOf: dateOf(last) }))).restore());
    expect(await anew.bucket.keys()).toEqual(['a', 'b', 'c', 'd', 'e', 'index']);
  });
});

describeWithGarage('a bucket that is renamed', () => {
  test('keeps its backups of both formats, also once renamedFrom is gone from the code', async () => {
    const { vault } = await newSite();
    const store = await storeOn(vault);
    await store.bucket.putAll(['a', 'b'], () => 'first');
    await store.backUp({ program: releasedProgram() });
    const [first] = await vault.backups('media/');

    const intoFound = (location, { found }) => ({
      from: location.folder('photos'),
      to: GarageLocation.bucket(found),
      asOf: dateOf(first),
    });
    const renamed = await store.deploy('photos', { renamedFrom: 'media' });
    await renamed.bucket.put('a', 'second');
    await renamed.backUp();
    const later = await store.deploy('photos', {}, intoFound);
    succeeded(await later.restore());
    expect(await later.found.get('a')).toBe('first');

    const again = await store.deploy('pictures', { renamedFrom: 'photos', aliases: ['cdn'] });
    await again.bucket.delete('a');
    succeeded(await again.restore());
    await again.backUp();
    expect(await again.bucket.get('a')).toBe('second');
    expect((await (await store.deploy('pictures', { aliases: ['cdn'] })).backUp()).lastLine).toContain(
      '0 copied, 2 unchanged',
    );
    expect([await vault.keys('media/'), (await vault.backups()).length]).toEqual([[], 2]);
  });
});
