// Hosted services cannot be run here. A proxy in front of a real server imitates one trait of theirs at a time.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { PutBucketLifecycleConfigurationCommand, PutBucketVersioningCommand } from '@aws-sdk/client-s3';
import { Duration } from 'cdk8s';
import { bytes, MIB } from './bucket';
import { describeWithMinio, minioBucket, temporaryCredentials } from './minio';
import { Nights } from './nights';
import { Proxy, refusal } from './proxy';
import { describeWithSeaweed, seaweedBucket } from './seaweed';
import { backUp, backUpAsRelease2, copy, mirrorTo, newSite, rehearse, restore } from './site';
import { leftovers } from './stored';
import { scratch } from '../support/cli';
import { describeWithGarage } from '../support/garage-process';

async function imitating(trait: (proxy: Proxy) => void) {
  const site = await newSite();
  const proxy = await Proxy.before(site.endpoint);
  trait(proxy);
  const [far, standby] = [site.vault, site.mirror].map((bucket) => ({ bucket, endpoint: proxy.endpoint }));
  const expectRestore = async () => {
    await site.restored.clear();
    await restore(far, site.restored);
    expect(await site.restored.contents()).toEqual(await site.media.contents());
  };
  return { ...site, proxy, far, standby, expectRestore };
}

/** Refuses to complete an upload whose parts have these sizes. */
const refusingParts = (isRefused: (sizes: number[]) => boolean) => (proxy: Proxy) => {
  proxy.fault = ({ method, query }) => {
    if (method !== 'POST' || !query.has('uploadId')) return undefined;
    const parts = proxy.requests.filter(
      (each) => each.method === 'PUT' && each.query.get('uploadId') === query.get('uploadId'),
    );
    parts.sort((a, b) => Number(a.query.get('partNumber')) - Number(b.query.get('partNumber')));
    return isRefused(parts.map(({ headers }) => Number(headers['content-length'])))
      ? refusal(400, 'InvalidPart')
      : undefined;
  };
};

describeWithGarage('a service that', () => {
  test('unpacks what is stored as gzip, as R2 and Google do, gives back what was backed up, in format 2 as well', async () => {
    const { media, vault, far, expectRestore } = await imitating((proxy) => {
      proxy.edit = ({ method, headers }, answer) => {
        if (
          method !== 'GET' ||
          answer.headers['content-encoding'] !== 'gzip' ||
          /gzip/.test(`${headers['accept-encoding']}`)
        ) {
          return;
        }
        answer.body = gunzipSync(answer.body);
        delete answer.headers['content-encoding'];
      };
    });
    await media.put('page.html', gzipSync('text '.repeat(1000)), { ContentEncoding: 'gzip' });
    await backUpAsRelease2(media, vault);
    await expectRestore();
    await backUp(media, far);
    await expectRestore();
  });

  test('rewrites Accept-Encoding, as Google and Cloudflare do, takes every request', async () => {
    const { media, mirror, far, standby, expectRestore } = await imitating((proxy) => {
      proxy.fault = ({ headers }) => void (headers['accept-encoding'] = 'gzip, br');
    });
    await media.put('a');
    await Promise.all([backUp(media, far), mirrorTo(media, standby)]);
    await expectRestore();
    expect(await mirror.keys()).toEqual(['a']);
  });

  test('wants parts of one size, as R2 does, takes a backup and a mirror', async () => {
    const uneven = (sizes: number[]) => new Set(sizes.slice(0, -1)).size > 1;
    const { media, mirror, restored, far, standby, expectRestore } = await imitating(refusingParts(uneven));
    await media.putParts('uneven', [bytes(6 * MIB), bytes(5 * MIB), 'end']);
    await Promise.all([backUp(media, far), mirrorTo(media, standby)]);
    await expectRestore();
    expect((await restored.head('uneven')).ETag).toBe((await media.head('uneven')).ETag);
    expect([await mirror.contents(), await mirror.uploads()]).toEqual([await media.contents(), []]);
    expect((await mirrorTo(media, standby)).lastLine).toContain('0 copied, 1 unchanged');
  });

  test('takes at most 1,000 parts, as Scaleway does, is sent none by a backup', async () => {
    const { media, far, proxy, expectRestore } = await imitating(refusingParts((sizes) => sizes.length > 1000));
    await media.putParts(
      'many',
      Array.from({ length: 1001 }, (_, n) => `part ${n}`),
    );
    await media.putParts('large', [bytes(5 * MIB), 'end']);
    await backUp(media, far);
    expect(proxy.requests.filter(({ query }) => query.has('uploadId'))).toEqual([]);
    await expectRestore();
  });

  test('bills each file for 90 days, as Wasabi does, bills about one copy', async () => {
    const { media, vault, endpoint } = await newSite();
    const nights = await Nights.at(vault, endpoint);
    nights.proxy.fault = ({ query }) =>
      query.has('lifecycle') ? refusal(404, 'NoSuchLifecycleConfiguration') : undefined;
    await media.put('steady', bytes(2 * MIB));
    let billed = 0;
    for (const day of [0, 1, 9, 40, 80]) {
      await media.put('changing', `${day}`);
      await nights.backUpOn(day, media, { keepLast: 2 });
      const copies = nights.proxy.requests.filter(({ headers }) => headers['x-amz-copy-source']);
      billed += nights.proxy.bytesPut + copies.length * MIB;
    }
    expect(billed / (2 * MIB)).toBeLessThan(1.02);
  });

  test('moves old files to Glacier has a newest backup that restores, and is pruned again once those have expired', async () => {
    const cold = new Set<string>();
    const { media, vault, far, expectRestore } = await imitating((proxy) => {
      proxy.fault = ({ method, path }) => {
        if (method === 'PUT') cold.delete(path);
        return method === 'GET' && cold.has(path) ? refusal(403, 'InvalidObjectState') : undefined;
      };
      proxy.edit = ({ query }, answer) => {
        const classOf = (item: string, key: string) =>
          cold.has(`/vault/${decodeURIComponent(key)}`) ? item.replace('STANDARD', 'GLACIER') : item;
        if (query.has('list-type')) {
          answer.body = Buffer.from(`${answer.body}`.replace(/<Key>(.*?)<\/Key>.*?<\/Contents>/gs, classOf));
        }
      };
    });
    const freeze = async (which: RegExp) =>
      (await vault.keys()).filter((key) => which.test(key)).forEach((key) => cold.add(`/vault/${key}`));
    await media.putAll(['a', 'b']);
    await backUpAsRelease2(media, vault);
    await backUp(media, far);
    await freeze(/./);
    expect((await backUp(media, far, { keepLast: 2 })).lastLine).toMatch(/is verified.* is in cold storage/);
    await expectRestore();

    // Bodies get old before the manifests that name them do.
    await freeze(new RegExp(createHash('sha256').update('a').digest('hex')));
    expect((await backUp(media, far, { keepLast: 2 })).lastLine).toContain('1 copied');
    await expectRestore();
    expect(await leftovers(vault)).toEqual([]);
  });

  test.each([
    ['KMS, whose ETag is no MD5', 'aws:kms'],
    ['its own key, as AWS does by default', 'AES256'],
  ])('encrypts with %s, has nothing read twice', async (_, kind) => {
    const disguised = (etag: string) => (kind === 'AES256' ? etag : createHash('md5').update(etag).digest('hex'));
    const { media, mirror, far, proxy, expectRestore } = await imitating((each) => {
      each.edit = ({ query }, answer) => {
        answer.headers['x-amz-server-side-encryption'] = kind;
        answer.headers.etag &&= answer.headers.etag.replace(/\w{32}/, disguised);
        if (query.has('list-type')) {
          answer.body = Buffer.from(`${answer.body}`.replace(/(?<=<ETag>(&quot;|"))\w{32}/g, disguised));
        }
      };
    });
    await media.put('a', bytes(MIB));
    const body = createHash('sha256').update(bytes(MIB)).digest('hex');
    for (let night = 0; night < 2; night++) await backUp(media, far, { readBackWithin: Duration.days(1e6) });
    expect(proxy.readsOf('vault').filter((key) => key.endsWith(body))).toEqual([]);
    await expectRestore();

    const source = { bucket: media, endpoint: proxy.endpoint };
    await backUp(source, { bucket: mirror, prefix: 'backups' });
    expect(proxy.readsOf('media')).toEqual(['a']);
    proxy.requests = [];
    await copy(source, { bucket: mirror, prefix: 'copy' });
    expect(proxy.readsOf('media')).toHaveLength(kind === 'AES256' ? 1 : 2);
  });
});

describeWithMinio('a service that', () => {
  test('only hides what is deleted, as B2 and any versioned bucket do, is reported until a rule clears the versions', async () => {
    const [{ media }, far] = await Promise.all([newSite(), minioBucket()]);
    await far.s3.client.send(
      new PutBucketVersioningCommand({ Bucket: far.name, VersioningConfiguration: { Status: 'Enabled' } }),
    );
    await media.put('a');
    expect((await backUp(media, far)).lastLine).toContain('pruning frees no room');
    const Rules = [
      { ID: 'old', Status: 'Enabled' as const, Filter: {}, NoncurrentVersionExpiration: { NoncurrentDays: 7 } },
    ];
    await far.s3.client.send(
      new PutBucketLifecycleConfigurationCommand({ Bucket: far.name, LifecycleConfiguration: { Rules } }),
    );
    expect((await backUp(media, far)).lastLine).not.toContain(', but');
  });

  test('wants its own region, as AWS does, tells it', async () => {
    const [{ media, restored }, far] = await Promise.all([newSite(), minioBucket({ region: 'eu-west-1' })]);
    const to = { bucket: far, entries: { AWS_REGION: undefined } };
    await media.put('a');
    await backUp(media, to);
    await restore(to, restored);
    expect(await restored.keys()).toEqual(['a']);
  });

  test('gives temporary credentials takes their session token', async () => {
    const [{ media, restored }, far] = await Promise.all([newSite(), minioBucket()]);
    const { entries } = await temporaryCredentials(far);
    await media.put('a');
    const withoutToken = { bucket: far, entries: { ...entries, AWS_SESSION_TOKEN: undefined } };
    expect((await backUp.try(media, withoutToken)).code).toBe(1);
    await backUp(media, { bucket: far, entries });
    await restore({ bucket: far, entries }, restored);
    expect(await restored.keys()).toEqual(['a']);
  });

  test('trades the token of a service account for credentials, as EKS does, is asked again before they end', async () => {
    const [{ media, restored }, far] = await Promise.all([newSite(), minioBucket()]);
    const token = randomBytes(20).toString('hex');
    const tokenFile = join(scratch(), 'token');
    writeFileSync(tokenFile, token);
    let asked = 0;
    // It stands in for STS. The credentials that it hands out are MinIO's own.
    const sts = createServer(async (request, response) => {
      const form = new URLSearchParams(await text(request));
      const isRight = form.get('WebIdentityToken') === token && form.get('RoleArn') === 'arn:aws:iam::1:role/backup';
      if (!isRight) {
        return void response
          .writeHead(403)
          .end('<ErrorResponse><Error><Code>AccessDenied</Code></Error></ErrorResponse>');
      }
      asked++;
      const { xml } = await temporaryCredentials(far);
      const soon = new Date(Date.now() + (asked === 1 ? 0 : 3_600_000)).toISOString();
      response.end(xml.replaceAll('AssumeRole', 'AssumeRoleWithWebIdentity').replace(/(?<=<Expiration>)[^<]*/, soon));
    });
    await once(sts.listen(0, '127.0.0.1'), 'listening');
    const env = {
      AWS_ROLE_ARN: 'arn:aws:iam::1:role/backup',
      AWS_WEB_IDENTITY_TOKEN_FILE: tokenFile,
      AWS_ENDPOINT_URL_STS: `http://127.0.0.1:${(sts.address() as AddressInfo).port}`,
    };
    try {
      const to = { bucket: far, entries: null };
      const props = { pod: { serviceAccountName: 'backup' } };
      await media.put('a');
      await backUp(media, to, props, { env });
      expect(asked).toBe(2);
      await restore(to, restored, props, { env });
      expect(await restored.keys()).toEqual(['a']);
      const { log } = await backUp.try(media, to, props, { env: { ...env, AWS_ROLE_ARN: 'other' } });
      expect([log.includes('403 AccessDenied for other'), log.includes(token)]).toEqual([true, false]);
      expect((await backUp.try(media, to, props)).lastLine).toContain('there is no web identity');
    } finally {
      sts.close();
    }
  });
});

describeWithSeaweed('SeaweedFS', () => {
  test("keeps backups of keys that it cannot hold itself, such as 'a' beside 'a/b'", async () => {
    const [{ media, restored }, far] = await Promise.all([newSite(), seaweedBucket()]);
    await media.putAll(['a', 'a/b', 'a//c', 'a-b', 'folder/']);
    await media.putParts('parts', [bytes(6 * MIB), bytes(9 * MIB)], { ContentEncoding: 'gzip' });
    await backUp(media, far);
    await media.put('a', 'changed');
    expect((await backUp(media, far, { keepLast: 1 })).lastLine).toMatch(/\): 6 objects.* 1 copied, 5 unchanged/);
    expect((await leftovers(far)).filter((key) => !key.endsWith('/'))).toEqual([]);
    await rehearse(media, far);
    await restore(far, restored);
    expect(await restored.contents()).toEqual(await media.contents());
  });
});
