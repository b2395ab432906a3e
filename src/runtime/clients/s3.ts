import { createHash } from 'node:crypto';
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

export async function s3Request(
  { url, region, ca }: S3Target,
  credentials: Credentials,
  { method, path, body = '' }: { method: string; path: string; body?: string },
): Promise<Response> {
  const { AwsV4Signer } = await import('aws4fetch');
  const digest = { 'x-amz-content-sha256': createHash('sha256').update(body).digest('hex') };
  const signer = new AwsV4Signer({
    ...credentials,
    method,
    url: url + path,
    body,
    region,
    service: 's3',
    headers: digest,
  });
  const headers = Object.fromEntries((await signer.sign()).headers);
  const peer = { what: `the S3 API at ${url}`, remedy: 'Check that a member is ready and that the Job can reach it.' };
  return send({ method, url: url + path, headers, body, ca, timeoutMs: 5000 }, peer);
}

export function s3Error({ status, body }: Response): string {
  return `${status} ${/<Message>(.*?)<\/Message>/s.exec(body)?.[1] ?? body.slice(0, 200)}`;
}
