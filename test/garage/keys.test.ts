import { execFileSync } from 'node:child_process';
import { CreateBucketCommand } from '@aws-sdk/client-s3';
import { Duration } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { Loopback } from './loopback';
import { GarageAccess, GarageAdminToken, type GarageKeyOptions } from '../../src';
import { SCOPES } from '../../src/rules/keys';
import { callAdmin } from '../support/admin';
import { loneStore } from '../support/app';
import { eventually, sleep } from '../support/eventually';
import { describeWithGarage, isNewGarage } from '../support/garage-process';
import { statusOf, type S3 } from '../support/s3';

function store(options: GarageKeyOptions = {}, grant: 'grantRead' | 'grantReadWrite' | '' = 'grantReadWrite') {
  const garage = loneStore();
  const [media, key] = [garage.addBucket('media'), garage.addKey('app', options)];
  garage.acknowledge('key-access', 'a test');
  if (grant) media[grant](key);
  return garage;
}

const writes = (s3: S3, bucket = 'media') => statusOf(s3.put('x', 'x', bucket));
const reads = (s3: S3, bucket = 'media') => statusOf(s3.get('x', bucket));

describeWithGarage('a key', () => {
  test('loses what is lowered or dropped, keeps what was given by hand, and stops when it is dropped', async () => {
    const loopback = await Loopback.deployed(store());
    const s3 = loopback.s3('garage-key-app');
    const { id } = await loopback.admin('CreateBucket', { globalAlias: 'other' });
    await loopback.admin('AllowBucketKey', {
      bucketId: id,
      accessKeyId: s3.entries.AWS_ACCESS_KEY_ID,
      permissions: { write: true },
    });
    const rights = async () => [await writes(s3), await reads(s3), await writes(s3, 'other')];
    expect(await rights()).toEqual([200, 200, 200]);
    await loopback.deploy(store({}, 'grantRead'));
    expect(await rights()).toEqual([403, 200, 200]);
    await loopback.deploy(store({}, ''));
    expect(await rights()).toEqual([403, 403, 200]);
    await loopback.deploy(loneStore());
    expect(await rights()).toEqual([403, 403, 403]);
  });

  test('can have all buckets, create its own, and expire', async () => {
    const loopback = await Loopback.deployed(store({ allBuckets: GarageAccess.READ_WRITE, createBuckets: true }, ''));
    const s3 = loopback.s3('garage-key-app');
    const creates = (Bucket: string) => statusOf(s3.client.send(new CreateBucketCommand({ Bucket })));
    await loopback.admin('CreateBucket', { globalAlias: 'later' });
    await loopback.expectSuccess({ scheduled: true });
    expect([await writes(s3), await writes(s3, 'later'), await creates('own')]).toEqual([200, 200, 200]);

    await loopback.deploy(store({ expiresAt: new Date('2999-01-01') }));
    expect([await writes(s3), await writes(s3, 'later'), await creates('more')]).toEqual([200, 403, 403]);
    await loopback.expectNoWrites();
    await loopback.deploy(store({ expiresAt: new Date('2020-01-01') }));
    expect(await writes(s3)).toBe(403);
    await loopback.deploy(store());
    expect(await writes(s3)).toBe(200);
  });

  test('is rotated, and the old one works until it is retired or its grace has passed', async () => {
    const loopback = await Loopback.deployed(store());
    const first = loopback.s3('garage-key-app');
    await loopback.deploy(store({ generation: 2 }));
    const second = loopback.s3('garage-key-app');
    expect(second.entries.AWS_ACCESS_KEY_ID).not.toBe(first.entries.AWS_ACCESS_KEY_ID);
    expect([await writes(first), await writes(second)]).toEqual([200, 200]);

    loopback.objects.delete('ConfigMap', 'garage-ledger');
    await loopback.deploy(store({ generation: 2 }, 'grantRead'));
    expect([await writes(first), await reads(first), await reads(second)]).toEqual([403, 200, 200]);

    await loopback.deploy(store({ generation: 3, retiredGeneration: 1, gracePeriod: Duration.seconds(5) }));
    expect([await writes(first), await writes(second)]).toEqual([403, 200]);
    await eventually(async () => expect(await writes(second)).toBe(403), 10);
    await loopback.expectNoWrites();

    await loopback.deploy(store({ generation: 4, retiredGeneration: 1 }));
    expect(await writes(second)).toBe(403);

    await loopback.deploy(store({ generation: 2, retiredGeneration: 1 }));
    expect([await writes(second), await writes(loopback.s3('garage-key-app'))]).toEqual([403, 200]);
  });

  test('that has expired works again when it is extended, even if the ledger is lost', async () => {
    const rotated = (expiresAt?: Date) => store({ generation: 2, gracePeriod: Duration.hours(1), expiresAt });
    const loopback = await Loopback.deployed(store());
    const first = loopback.s3('garage-key-app');
    await loopback.deploy(rotated());
    const second = loopback.s3('garage-key-app');
    await loopback.deploy(rotated(new Date('2020-01-01')));
    expect(await writes(second)).toBe(403);
    loopback.objects.delete('ConfigMap', 'garage-ledger');
    await loopback.deploy(rotated(new Date('2999-01-01')));
    expect([await writes(first), await writes(second)]).toEqual([403, 200]);
  });

  test.each([
    ['keyId', { retiredGeneration: 1 }],
    ['keyId', { gracePeriod: Duration.seconds(1) }],
    ['importFrom', { retiredGeneration: 1 }],
    ['importFrom', { gracePeriod: Duration.seconds(1) }],
  ])('that came by %s and was ended by %j stays ended after a revert', async (way, ending) => {
    const loopback = await Loopback.deployed(loneStore());
    const made = await loopback.admin('CreateKey', { name: 'old' });
    loopback.setSecret('old', { 'access-key-id': made.accessKeyId, 'secret-access-key': made.secretAccessKey });
    const secret = Secret.fromSecretName(loneStore(), 'Old', 'old');
    const importing = () => store(way === 'keyId' ? { keyId: made.accessKeyId } : { importFrom: { secret } });
    await loopback.deploy(importing());
    const leaked = loopback.s3('garage-key-app');
    await loopback.deploy(store({ generation: 2, ...ending }));
    await eventually(async () => expect(await writes(leaked)).toBe(403), 10);
    const expectRefusedRevert = async () => {
      await loopback.apply(importing());
      const { code, lastLine } = await loopback.run();
      expect([code, lastLine, await writes(leaked)]).toEqual([2, expect.stringContaining("raise 'generation'"), 403]);
    };
    await expectRefusedRevert();
    expect(await writes(loopback.s3('garage-key-app'))).toBe(200);

    await loopback.deploy(loneStore());
    await expectRefusedRevert();
    await loopback.deploy(store({ generation: 3, retiredGeneration: 2 }));
    expect([await writes(leaked), await writes(loopback.s3('garage-key-app'))]).toEqual([403, 200]);
  });

  test('is retired even if its Secret cannot be written, and dropped even if the ledger is lost', async () => {
    const loopback = await Loopback.deployed(store());
    const first = loopback.s3('garage-key-app');
    await loopback.deploy(store({ generation: 2 }));
    const second = loopback.s3('garage-key-app');
    loopback.setSecret('garage-key-app', { AWS_ACCESS_KEY_ID: 'theirs' });
    await loopback.apply(store({ generation: 2, retiredGeneration: 1 }));
    expect([(await loopback.run()).code, await writes(first), await writes(second)]).toEqual([2, 403, 200]);

    loopback.objects.delete('ConfigMap', 'garage-ledger');
    await loopback.deploy(loneStore());
    expect(await writes(second)).toBe(403);
  });

  test('keeps its own buckets beside all-buckets rights, and its rights while its bucket has a name clash', async () => {
    const options = { allBuckets: GarageAccess.READ, createBuckets: true };
    const loopback = await Loopback.deployed(store(options));
    const s3 = loopback.s3('garage-key-app');
    await s3.client.send(new CreateBucketCommand({ Bucket: 'own' }));
    await loopback.admin('CreateBucket', { globalAlias: 'taken' });
    const clashing = loneStore();
    clashing.addBucket('media', { aliases: ['taken'] }).grantReadWrite(clashing.addKey('app', options));
    await loopback.apply(clashing);
    expect([(await loopback.run({ scheduled: true })).code, await writes(s3), await writes(s3, 'own')]).toEqual([
      2, 200, 200,
    ]);
  });

  test('that existed keeps its settings on import, and a later key of that name does not inherit it', async () => {
    const loopback = await Loopback.deployed(loneStore());
    const made = await loopback.admin('CreateKey', {
      name: 'old',
      expiration: '2999-01-01T00:00:00Z',
      allow: { createBucket: true },
    });
    loopback.setSecret('old', { 'access-key-id': made.accessKeyId, 'secret-access-key': made.secretAccessKey });
    await loopback.deploy(store({ importFrom: { secret: Secret.fromSecretName(loneStore(), 'Old', 'old') } }));
    expect(await loopback.admin(`GetKeyInfo?id=${made.accessKeyId}`)).toMatchObject({
      expiration: made.expiration,
      permissions: made.permissions,
    });
    const imported = loopback.s3('garage-key-app');
    await loopback.deploy(loneStore());
    await loopback.deploy(store());
    expect([await writes(imported), await writes(loopback.s3('garage-key-app'))]).toEqual([403, 200]);
  });

  test('that was deleted by hand comes back under a new id', async () => {
    const loopback = await Loopback.deployed(store());
    await loopback.admin(`DeleteKey?id=${loopback.secret('garage-key-app').AWS_ACCESS_KEY_ID}`, {});
    await loopback.expectSuccess({ scheduled: true });
    await loopback.s3('garage-key-app').expectRoundTrip();
  });

  test('is imported from a Secret that comes late, stops when dropped, and can come back', async () => {
    const credentials = { 'access-key-id': `GK${'1'.repeat(24)}`, 'secret-access-key': `${'2'.repeat(64)}\n` };
    const importing = () => store({ importFrom: { secret: Secret.fromSecretName(loneStore(), 'Old', 'old') } });
    const loopback = await Loopback.start(importing());
    const run = loopback.expectSuccess();
    await eventually(() => expect(loopback.calls.map(({ name }) => name)).toContain('GET secrets/old'));
    await sleep(300);
    loopback.setSecret('old', credentials);
    expect((await run).log).toContain('waiting: key app: the Secret store/old, for its import, does not exist');
    const s3 = loopback.s3('garage-key-app');
    expect([s3.entries.AWS_ACCESS_KEY_ID, await writes(s3)]).toEqual([credentials['access-key-id'], 200]);

    await loopback.deploy(loneStore());
    expect(await writes(s3)).toBe(403);
    await loopback.deploy(importing());
    expect(await writes(s3)).toBe(200);

    loopback.setSecret('old', { ...credentials, 'secret-access-key': '3'.repeat(64) });
    expect((await loopback.run({ scheduled: true })).lastLine).toMatch(
      /Garage has another secret for the id.*raise 'generation'/,
    );
  });
});

describeWithGarage('an admin token', () => {
  test('has its scopes and expiry, is replaced when its Secret is lost, and is revoked when dropped', async () => {
    const tokenStore = (scopes: string[], expiresAt?: Date) => {
      const cluster = loneStore();
      new GarageAdminToken(cluster, 'Ci', { cluster, scopes, expiresAt });
      return cluster;
    };
    const loopback = await Loopback.deployed(tokenStore(['ListBuckets']));
    const current = () => loopback.secret('garage-token-ci')['admin-token'];
    const may = (token: string, call: string) =>
      callAdmin(`http://${loopback.ip}:3903`, token, call).then(
        () => true,
        (error) => (/403/.test(error.message) ? false : error),
      );
    const first = current();
    expect([await may(first, 'ListBuckets'), await may(first, 'ListKeys')]).toEqual([true, false]);
    await loopback.expectNoWrites();

    await loopback.deploy(tokenStore(['ListKeys'], new Date('2999-01-01')));
    expect([await may(first, 'ListBuckets'), await may(first, 'ListKeys')]).toEqual([false, true]);
    await loopback.deploy(tokenStore(['ListKeys'], new Date('2020-01-01')));
    expect(await may(first, 'ListKeys')).toBe(false);

    loopback.objects.delete('Secret', 'garage-token-ci');
    await loopback.deploy(tokenStore(['ListKeys']));
    expect([await may(first, 'ListKeys'), await may(current(), 'ListKeys')]).toEqual([false, true]);
    await loopback.deploy(loneStore());
    expect(await may(current(), 'ListKeys')).toBe(false);
  });

  test("can name each of Garage's calls", () => {
    const schema = JSON.parse(execFileSync(process.env.GARAGE_BINARY!, ['admin-api-schema'], { encoding: 'utf8' }));
    const calls = Object.keys(schema.paths).flatMap((path) => path.split('/v2/')[1] ?? []);
    const later = isNewGarage ? [] : ['ListBucketsInfo', 'ListKeysInfo'];
    expect([...SCOPES].sort()).toEqual(['*', 'Metrics', ...calls, ...later].sort());
  });
});
