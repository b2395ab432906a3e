import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand } from '@aws-sdk/client-s3';
import { sign } from 'aws4';
import { Bucket } from './bucket';
import { endAfterTest } from './servers';
import { eventually } from '../support/eventually';
import { loopbackIp } from '../support/garage-process';
import { S3 } from '../support/s3';

export const describeWithMinio = process.env.MINIO_BINARY && process.env.GARAGE_BINARY ? describe : describe.skip;

/** Starts a real MinIO with one bucket. */
export async function minioBucket({ encrypted = false, locked = false, region = 'us-east-1' } = {}) {
  const [ip, dir, password] = [loopbackIp(), mkdtempSync(join(tmpdir(), 'minio-')), randomBytes(16).toString('hex')];
  const kms = { MINIO_KMS_SECRET_KEY: `test:${randomBytes(32).toString('base64')}`, MINIO_KMS_AUTO_ENCRYPTION: 'on' };
  const env = {
    HOME: dir,
    MINIO_ROOT_USER: 'tester',
    MINIO_ROOT_PASSWORD: password,
    MINIO_BROWSER: 'off',
    MINIO_UPDATE: 'off',
    MINIO_REGION: region,
  };
  const args = ['server', '--quiet', '--address', `${ip}:9000`, join(dir, 'data')];
  endAfterTest(
    spawn(process.env.MINIO_BINARY!, args, { env: { ...env, ...(encrypted && kms) }, stdio: 'ignore' }),
    dir,
  );
  const s3 = new S3({
    AWS_ENDPOINT_URL_S3: `http://${ip}:9000`,
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: 'tester',
    AWS_SECRET_ACCESS_KEY: password,
  });
  await eventually(() =>
    s3.client.send(new CreateBucketCommand({ Bucket: 'far', ObjectLockEnabledForBucket: locked })),
  );
  return new Bucket(s3, 'far');
}

/** Asks MinIO's own token service. */
export async function temporaryCredentials({ s3: { entries } }: Bucket) {
  const url = new URL(entries.AWS_ENDPOINT_URL_S3);
  const body = 'Action=AssumeRole&Version=2011-06-15&DurationSeconds=3600';
  const request = { host: url.host, method: 'POST', path: '/', service: 'sts', region: entries.AWS_REGION, body };
  const { headers } = sign(request, {
    accessKeyId: entries.AWS_ACCESS_KEY_ID,
    secretAccessKey: entries.AWS_SECRET_ACCESS_KEY,
  });
  const xml = await (await fetch(url, { method: 'POST', headers: headers as Record<string, string>, body })).text();
  const [AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN] = [
    'AccessKeyId',
    'SecretAccessKey',
    'SessionToken',
  ].map((name) => new RegExp(`<${name}>(.*?)<`).exec(xml)![1]);
  return { xml, entries: { AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN } };
}
