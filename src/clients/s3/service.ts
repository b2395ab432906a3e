import { createHash } from 'node:crypto';
import { Connection, type Body, type Reply } from './connection';
import type { CredentialSource } from './credentials';
import { retrying, S3Refusal } from './errors';
import { hasTwoSignatures, signedHeaders, type Credentials } from './signature';
import { Unavailable, type Failure } from '../errors';
import { parseXml, type XmlElement } from '../xml';

export interface S3Address {
  endpoint: string;
  /** If it is not given, the service is asked. */
  region?: string;
  credentials: CredentialSource;
  ca?: string;
  /** Names the bucket in the host, and not in the path. */
  virtualHosts?: boolean;
  retries?: number;
}

export interface S3Call {
  method: string;
  bucket: string;
  key?: string;
  query?: Record<string, string | undefined>;
  headers?: Record<string, string>;
  body?: string | Body;
  /** How much the server may have to copy before it answers. */
  serverBytes?: number;
}

const IDLE_MS = 30_000;
const DEFAULT_REGION = 'us-east-1';
/** S3 has no code for this, so each service has its own words. */
const LACK_OF_ROOM = /quota|storage ?full|cap exceeded|no space left/i;
/** Proxies and some services rewrite this one. */
const UNSIGNED_HEADER = 'accept-encoding';
const SLOWEST_SERVER_BYTES_PER_MS = 5000;
/** Services refuse a signature whose time is off by 15 minutes or more. */
const MAX_SIGNING_SKEW_MS = 10 * 60_000;

const encode = (text: string): string =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** Garage drops the slashes that a key starts with, unless the first is encoded. */
export const encodeKey = (key: string): string => key.split('/').map(encode).join('/').replace(/^\//, '%2F');

/** Not `stream/consumers`, which makes a Blob of each answer and is several times slower. */
export async function textOf(chunks: AsyncIterable<Buffer>): Promise<string> {
  const all: Buffer[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all).toString();
}

/** Signs and sends the requests to one S3 service, and turns its refusals into errors. */
export class S3Service {
  public readonly url: URL;
  /** How far its clock is ahead of this machine's, by its last answer that had a date. */
  public clockAheadMs?: number;
  /** It has answered a delete with a marker, as a versioned bucket does. */
  public hidesDeletes = false;
  private signingAheadMs = 0;
  private region: string;
  private credentials?: Credentials;
  private births?: Promise<Map<string, number> | undefined>;
  private readonly connection: Connection;

  constructor(private readonly address: S3Address) {
    this.url = new URL(address.endpoint);
    this.region = address.region ?? DEFAULT_REGION;
    this.connection = new Connection(this.url, address.ca);
  }

  public retrying<Value>(action: () => Promise<Value>): Promise<Value> {
    return retrying(action, this.address.retries);
  }

  /** When each bucket that the key may use was made, by its names. Only Garage is known to keep that for good. */
  public bucketBirths(): Promise<Map<string, number> | undefined> {
    const ask = async (): Promise<Map<string, number> | undefined> => {
      const answer = await this.xml('ListAllMyBucketsResult', { method: 'GET', bucket: '' });
      const isGarage = answer.all('Owner')[0]?.textOf('ID') === this.credentials?.accessKeyId;
      const buckets = answer.all('Buckets').flatMap((list) => list.all('Bucket'));
      const birthOf = (bucket: XmlElement): number => Date.parse(bucket.textOf('CreationDate') ?? '');
      return isGarage ? new Map(buckets.map((bucket) => [bucket.textOf('Name')!, birthOf(bucket)])) : undefined;
    };
    // A refusal is taken to mean that the service never tells, so it must come twice.
    return (this.births ??= ask().catch((error) => (error instanceof S3Refusal ? ask() : Promise.reject(error))));
  }

  /** For an answer without a body. Resolves to its headers. */
  public send(call: S3Call): Promise<Record<string, string>> {
    return this.retrying(async () => {
      const { headers, chunks } = await this.open(call);
      await textOf(chunks);
      return headers;
    });
  }

  /** @param root the element that a good answer consists of; a copy can fail after its status was sent */
  public xml(root: string, call: S3Call): Promise<XmlElement> {
    return this.retrying(async () => {
      const document = parseXml(await textOf((await this.open(call)).chunks));
      if (document?.name === root) return document;
      throw this.failure(call, 200, document);
    });
  }

  /** One try, since only the reader of a body knows how to start over. */
  public async open(call: S3Call): Promise<Reply> {
    const { signingAheadMs, region } = this;
    let reply = await this.exchange(call, signingAheadMs);
    const { clockAheadMs = signingAheadMs } = this;
    // On a Node whose clock is wrong, a backup must still be made, and a restore still work.
    if (mayRefuseSignature(reply) && Math.abs(clockAheadMs - signingAheadMs) > MAX_SIGNING_SKEW_MS) {
      await textOf(reply.chunks);
      reply = await this.exchange(call, clockAheadMs);
      if (!mayRefuseSignature(reply)) this.signingAheadMs = clockAheadMs;
    }
    if (call.method === 'DELETE' && reply.headers['x-amz-delete-marker'] === 'true') this.hidesDeletes = true;
    if (reply.status < 300) return reply;
    const document = parseXml(await textOf(reply.chunks));
    const wanted = document?.textOf('Region') ?? reply.headers['x-amz-bucket-region'];
    const mayLearnRegion = !this.address.region && region === DEFAULT_REGION && mayRefuseSignature(reply);
    if (!mayLearnRegion || !wanted || wanted === region) throw this.failure(call, reply.status, document);
    this.region = wanted;
    return this.open(call);
  }

  private async exchange(call: S3Call, aheadMs: number): Promise<Reply> {
    const { method, serverBytes = 0 } = call;
    const { region } = this;
    const credentials = (this.credentials = await this.address.credentials());
    const { [UNSIGNED_HEADER]: accepted = 'identity', ...signed } = call.headers ?? {};
    const { hostname, path } = this.locate(call);
    const host = this.url.port ? `${hostname}:${this.url.port}` : hostname;
    const [body, payloadHash] = payloadOf(call);
    const date = new Date(Date.now() + aheadMs).toISOString().replace(/[-:]|\.\d+/g, '');
    const own = { 'x-amz-content-sha256': payloadHash, 'x-amz-date': date };
    const request = { method, host, path, headers: { ...signed, ...own } };
    const idleMs = IDLE_MS + serverBytes / SLOWEST_SERVER_BYTES_PER_MS;
    const exchange = (verbatim: boolean): Promise<Reply> => {
      const headers = { ...signedHeaders(request, region, credentials, verbatim), [UNSIGNED_HEADER]: accepted };
      return this.connection.exchange({ method, hostname, path, headers, body, idleMs });
    };
    let reply = await exchange(false);
    if (reply.status === 403 && hasTwoSignatures(request)) {
      await textOf(reply.chunks);
      reply = await exchange(true);
    }
    const answeredAt = Date.parse(reply.headers.date);
    if (answeredAt) this.clockAheadMs = answeredAt - Date.now();
    return reply;
  }

  private locate({ bucket, key, query = {} }: S3Call): { hostname: string; path: string } {
    const { hostname, pathname } = this.url;
    // No certificate covers a name with a dot, and an IP address has no subdomains.
    const inHost = this.address.virtualHosts && /^[a-z0-9-]+$/.test(bucket) && !/^[\d.]+$|:/.test(hostname);
    const segments = [...(inHost ? [] : [bucket]), ...(key === undefined ? [] : [encodeKey(key)])];
    const pairs = Object.entries(query)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${encode(value!)}`);
    return {
      hostname: inHost ? `${bucket}.${hostname}` : hostname,
      path: `${pathname.replace(/\/$/, '')}/${segments.join('/')}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`,
    };
  }

  private failure({ method, bucket }: S3Call, status: number, document?: XmlElement): Failure {
    const [code = '', message = ''] = ['Code', 'Message'].map((name) => document?.textOf(name));
    const secrets = [this.credentials?.secretAccessKey, this.credentials?.sessionToken].filter((secret) => !!secret);
    const safe = secrets.reduce<string>((text, secret) => text.replaceAll(secret!, '[secret]'), message);
    const said = `${status} ${code} ${safe.slice(0, 200).replace(/\.$/, '')}`.trim();
    const problem = `${this.url.origin} answered a ${method}${bucket && ` in the bucket ${bucket}`} with ${said}`;
    if (status === 200) return new Unavailable(`${problem}, but no result`, 'Check that it is an S3 endpoint.');
    if (status === 507 || LACK_OF_ROOM.test(`${code} ${message}`)) return new S3Refusal(status, code, problem, true);
    const mayPass = (status >= 500 && status !== 501) || [408, 429].includes(status) || code === 'RequestTimeout';
    return mayPass ? new Unavailable(problem, 'Check its health and its logs.') : new S3Refusal(status, code, problem);
  }
}

const mayRefuseSignature = ({ status }: Reply): boolean => status === 400 || status === 403;

function payloadOf({ method, body }: S3Call): [body: Body | undefined, hash: string] {
  if (typeof body === 'object') return [body, 'UNSIGNED-PAYLOAD'];
  const bytes = Buffer.from(body ?? '');
  const hasBody = ['PUT', 'POST'].includes(method);
  return [
    hasBody ? { length: bytes.length, chunks: () => [bytes] } : undefined,
    createHash('sha256').update(bytes).digest('hex'),
  ];
}
