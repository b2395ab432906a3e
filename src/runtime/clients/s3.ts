import { createHash, createHmac } from 'node:crypto';
import { send, type Response } from './http';

export interface S3Target {
  url: string;
  region: string;
  ca?: string;
}

export interface Credentials {
  accessKeyId: string;
  secretAccessKey: string;
}

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
const hmac = (key: string | Buffer, text: string): Buffer => createHmac('sha256', key).update(text).digest();

/**
 * Signs with AWS Signature Version 4, where the smallest library would take a tenth of the bundle.
 *
 * @param request its path needs no escaping, and has at most one query key, with no value
 */
export function s3Request(
  { url, region, ca }: S3Target,
  credentials: Credentials,
  request: { method: string; path: string; body?: string },
): Promise<Response> {
  const { method, path, body = '' } = request;
  const { host, pathname, search } = new URL(url + path);
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const signed = { host, 'x-amz-content-sha256': sha256(body), 'x-amz-date': time };
  const names = Object.keys(signed).join(';');
  const lines = Object.entries(signed)
    .map(([name, value]) => `${name}:${value}\n`)
    .join('');
  const canonical = [method, pathname, search && `${search.slice(1)}=`, lines, names, sha256(body)].join('\n');
  const scope = [time.slice(0, 8), region, 's3', 'aws4_request'];
  const key = scope.reduce<string | Buffer>(hmac, `AWS4${credentials.secretAccessKey}`);
  const signature = hmac(key, ['AWS4-HMAC-SHA256', time, scope.join('/'), sha256(canonical)].join('\n')).toString(
    'hex',
  );
  const authorization = `AWS4-HMAC-SHA256 Credential=${[credentials.accessKeyId, ...scope].join('/')}, SignedHeaders=${names}, Signature=${signature}`;
  const peer = { what: `the S3 API at ${url}`, remedy: 'Check that a member is ready and that the Job can reach it.' };
  return send({ method, url: url + path, headers: { ...signed, authorization }, body, ca, timeoutMs: 5000 }, peer);
}

export function s3Error({ status, body }: Response): string {
  return `${status} ${/<Message>(.*?)<\/Message>/s.exec(body)?.[1] ?? body.slice(0, 200)}`;
}
