// Stands in for S3 where only the memory of the transfer program is measured. A real Garage takes hours for a million objects.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const PAGE = 1000;
const md5 = (body: string | Buffer) => createHash('md5').update(body).digest('hex');
const keyOf = (n: number) => `photos/${`${n}`.padStart(8, '0')}.jpg`;

/** Its bucket `media` has so many objects, of which `change` rewrites every tenth. Its bucket `vault` keeps what it is given. */
export async function largeBucket(count: number) {
  const state = { version: 0, change: () => void state.version++ };
  const versionOf = (n: number) => (n % 10 === 0 ? state.version : 0);
  const bodyOf = (n: number) => `object ${n} in version ${versionOf(n)}`;
  const vault = new Map<string, string>();
  let listing: string[] = [];
  const item = (key: string, body: string, time = 0) =>
    `<Contents><Key>${key}</Key><Size>${body.length}</Size><ETag>${md5(body)}</ETag><LastModified>${new Date(1e12 + time).toISOString()}</LastModified></Contents>`;
  const page = (items: string[], next?: number) =>
    `<ListBucketResult>${items.join('')}<IsTruncated>${!!next}</IsTruncated><NextContinuationToken>${next}</NextContinuationToken></ListBucketResult>`;

  function list(bucket: string, query: URLSearchParams) {
    const start = Number(query.get('continuation-token') ?? 0);
    const prefix = query.get('prefix')!;
    if (bucket === 'vault' && query.has('delimiter')) {
      const names = new Set<string>();
      for (const key of vault.keys()) {
        if (key.startsWith(prefix)) names.add(/^[^/]*\/?/.exec(key.slice(prefix.length))![0]);
      }
      const folder = (name: string) => `<CommonPrefixes><Prefix>${prefix}${name}</Prefix></CommonPrefixes>`;
      return page([...names].map((name) => (name.endsWith('/') ? folder(name) : item(prefix + name, ''))));
    }
    if (bucket === 'vault' && start === 0) listing = [...vault.keys()].filter((key) => key.startsWith(prefix));
    const total = bucket === 'vault' ? listing.length : count;
    const numbers = Array.from({ length: Math.min(PAGE, total - start) }, (_, n) => start + n);
    const itemOf = (n: number) =>
      bucket === 'vault' ? item(listing[n], vault.get(listing[n])!) : item(keyOf(n), bodyOf(n), versionOf(n));
    return page(numbers.map(itemOf), start + PAGE < total ? start + PAGE : undefined);
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://any');
    const [, bucket, key] = /^\/(\w*)\/?(.*)$/.exec(pathname)!;
    if (searchParams.has('list-type')) return void response.end(list(bucket, searchParams));
    if (!key) return void response.writeHead(404).end();
    if (request.method === 'DELETE') vault.delete(key);
    if (request.method === 'PUT') vault.set(key, (await buffer(request)).toString('latin1'));
    const text = bucket === 'media' ? bodyOf(Number(/\d+/.exec(key)![0])) : vault.get(key);
    if (text === undefined) return void response.writeHead(request.method === 'DELETE' ? 204 : 404).end();
    const body = Buffer.from(text, 'latin1');
    const sent = request.method === 'GET' ? body : Buffer.alloc(0);
    response.writeHead(200, { etag: md5(body), 'content-length': sent.length }).end(sent);
  });
  server.keepAliveTimeout = 60_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const AWS_ENDPOINT_URL_S3 = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const s3 = { entries: { AWS_ENDPOINT_URL_S3, AWS_ACCESS_KEY_ID: 'any', AWS_SECRET_ACCESS_KEY: 'any key' } };
  const [from, to] = ['media', 'vault'].map((name) => ({ bucket: { s3, name } as any }));
  return { from, to, change: state.change, close: () => server.close().closeAllConnections() };
}
