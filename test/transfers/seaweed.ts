import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand } from '@aws-sdk/client-s3';
import { Bucket } from './bucket';
import { endAfterTest } from './servers';
import { eventually } from '../support/eventually';
import { loopbackIp } from '../support/garage-process';
import { S3 } from '../support/s3';

export const describeWithSeaweed = process.env.SEAWEED_BINARY && process.env.GARAGE_BINARY ? describe : describe.skip;

/** Starts a real SeaweedFS with one bucket. */
export async function seaweedBucket() {
  const ip = loopbackIp();
  const dir = mkdtempSync(join(tmpdir(), 'seaweed-'));
  const secretKey = randomBytes(16).toString('hex');
  const identity = { name: 'tester', credentials: [{ accessKey: 'tester', secretKey }], actions: ['Admin'] };
  writeFileSync(join(dir, 's3.json'), JSON.stringify({ identities: [identity] }));
  const args = [
    ...[
      'server',
      `-dir=${dir}`,
      `-ip=${ip}`,
      `-ip.bind=${ip}`,
      '-master.volumeSizeLimitMB=64',
      '-master.telemetry=false',
    ],
    ...[
      '-s3',
      `-s3.config=${join(dir, 's3.json')}`,
      `-s3.localSocket=${dir}/s3.sock`,
      `-filer.localSocket=${dir}/filer.sock`,
    ],
  ];
  const env = { HOME: dir, TMPDIR: dir, AWS_EC2_METADATA_DISABLED: 'true' };
  endAfterTest(spawn(process.env.SEAWEED_BINARY!, args, { cwd: dir, env, stdio: 'ignore' }), dir);
  const s3 = new S3({
    AWS_ENDPOINT_URL_S3: `http://${ip}:8333`,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'tester',
    AWS_SECRET_ACCESS_KEY: secretKey,
  });
  await eventually(() => s3.client.send(new CreateBucketCommand({ Bucket: 'far' })), 120);
  return new Bucket(s3, 'far');
}
