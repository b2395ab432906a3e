import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Bucket } from '../transfers/bucket';

type Place = [Bucket, string?];

export function rclone(
  command: string,
  [from, fromFolder = '']: Place,
  [to, toFolder = '']: Place,
  ...flags: string[]
) {
  const remoteOf = ({ s3: { entries } }: Bucket) => ({
    TYPE: 's3',
    PROVIDER: 'Other',
    NO_CHECK_BUCKET: 'true',
    ENDPOINT: entries.AWS_ENDPOINT_URL_S3,
    REGION: entries.AWS_REGION,
    ACCESS_KEY_ID: entries.AWS_ACCESS_KEY_ID,
    SECRET_ACCESS_KEY: entries.AWS_SECRET_ACCESS_KEY,
  });
  const options = Object.entries({ FROM: from, TO: to }).flatMap(([side, bucket]) =>
    Object.entries(remoteOf(bucket)).map(([name, value]) => [`RCLONE_CONFIG_${side}_${name}`, value]),
  );
  const env = {
    PATH: process.env.CLIENTS_PATH,
    RCLONE_CONFIG: '/dev/null',
    AWS_EC2_METADATA_DISABLED: 'true',
    ...Object.fromEntries(options),
  };
  return promisify(execFile)(
    'rclone',
    [command, `from:${from.name}/${fromFolder}`, `to:${to.name}/${toFolder}`, '--metadata', ...flags],
    { env },
  );
}
