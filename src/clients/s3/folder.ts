import { createHash } from 'node:crypto';
import type { Body } from './connection';
import { Changed, unlessRefused } from './errors';
import { MultipartUpload } from './multipart';
import {
  objectInfo,
  rangeHeader,
  unquoted,
  type Child,
  type Headers,
  type Listed,
  type ObjectInfo,
  type Range,
} from './objects';
import { encodeKey, textOf, type S3Call, type S3Service } from './service';
import { Failure, Unavailable } from '../errors';
import type { XmlElement } from '../xml';

type Query = S3Call['query'];

/** Proxies such as Cloudflare's would otherwise unpack or pack a body on its way. */
const AS_STORED = { 'accept-encoding': 'identity' };

/** The objects of a bucket whose keys start with a prefix, known by the rest of their keys. No key is taken for a path. */
export class S3Folder {
  constructor(
    private readonly service: S3Service,
    private readonly bucket: string,
    public readonly prefix = '',
  ) {}

  public toString(): string {
    return `${this.service.url.origin}/${this.bucket}/${this.prefix}`.replace(/\/$/, '');
  }

  public folder(name: string): S3Folder {
    return new S3Folder(this.service, this.bucket, `${this.prefix}${name}/`);
  }

  /** How far the service's clock is ahead of this machine's. Undefined until one of its answers had a date. */
  public get clockAheadMs(): number | undefined {
    return this.service.clockAheadMs;
  }

  /** A page at a time. */
  public async *list(startingWith = ''): AsyncGenerator<Listed> {
    for await (const [page, keyOf] of this.pages({ prefix: this.prefix + startingWith })) {
      for (const item of page.all('Contents')) {
        yield { key: keyOf(item, 'Key'), size: Number(item.textOf('Size')), etag: unquoted(item.textOf('ETag')) };
      }
    }
  }

  /** The keys at its top, and the folders there, which end in a slash. */
  public async *children(): AsyncGenerator<Child> {
    for await (const [page, keyOf] of this.pages({ prefix: this.prefix, delimiter: '/' })) {
      for (const item of page.all('Contents')) {
        yield { name: keyOf(item, 'Key'), writtenAt: Date.parse(item.textOf('LastModified') ?? '') || undefined };
      }
      yield* page.all('CommonPrefixes').map((item) => ({ name: keyOf(item, 'Prefix') }));
    }
  }

  public async head(key: string): Promise<ObjectInfo | undefined> {
    const response = await unlessRefused([404], this.service.send(this.call('HEAD', key, { headers: AS_STORED })));
    return response && objectInfo(key, response);
  }

  /** The size of a part of an object that was uploaded in parts, if the service tells. */
  public async partSize(key: string, partNumber: number): Promise<number | undefined> {
    const call = this.call('HEAD', key, { query: { partNumber: `${partNumber}` } });
    const response = await unlessRefused([400, 404, 416, 501], this.service.send(call));
    return response && Number(response['content-length']);
  }

  /** One try. */
  public async *read({ key, size, etag }: Listed, range: Range): AsyncGenerator<Buffer> {
    const headers = { ...AS_STORED, ...(range.length < size && { range: rangeHeader(range) }) };
    const reply = await unlessRefused([404, 416], this.service.open(this.call('GET', key, { headers })));
    if (!reply) throw new Changed(`${this}`);
    let received = 0;
    const isOther = unquoted(reply.headers.etag) !== etag;
    for await (const chunk of reply.chunks) {
      received += chunk.length;
      if (isOther || received > range.length) break;
      yield chunk;
    }
    if (isOther) throw new Changed(`${this}`);
    if (received !== range.length) {
      throw new Unavailable(`${this} sent ${received} bytes in place of ${range.length}`, 'Check its health.');
    }
  }

  public readText(key: string): Promise<string | undefined> {
    const read = async (): Promise<string> => textOf((await this.service.open(this.call('GET', key))).chunks);
    return unlessRefused([404], this.service.retrying(read));
  }

  public async writeText(key: string, body: string): Promise<void> {
    const headers = { 'content-md5': createHash('md5').update(body).digest('base64') };
    await this.service.send(this.call('PUT', key, { headers, body }));
  }

  /** Resolves to the new object's ETag, as `copy` does. */
  public async put(key: string, headers: Headers, body: Body): Promise<string> {
    return unquoted((await this.service.send(this.call('PUT', key, { headers, body }))).etag);
  }

  /** On the server, from a folder of the same service. */
  public async copy(key: string, stored: Headers, from: S3Folder, original: Omit<Listed, 'etag'>): Promise<string> {
    const headers = { ...stored, ...from.asCopySource(original.key), 'x-amz-metadata-directive': 'REPLACE' };
    const call = this.call('PUT', key, { headers, serverBytes: original.size });
    return unquoted((await this.service.xml('CopyObjectResult', call)).textOf('ETag'));
  }

  public asCopySource(key: string): Headers {
    return { 'x-amz-copy-source': `/${this.bucket}/${encodeKey(this.prefix + key)}` };
  }

  public startUpload(key: string, headers: Headers): Promise<MultipartUpload> {
    return MultipartUpload.start(this.service, { bucket: this.bucket, key: this.prefix + key }, headers);
  }

  public abortUploads(): Promise<void> {
    return MultipartUpload.abortAll(this.service, this.bucket, this.prefix);
  }

  /** One by one, since the XML of a batch cannot spell every key. */
  public async delete(key: string): Promise<void> {
    await unlessRefused([404], this.service.send(this.call('DELETE', key)));
  }

  private call(method: string, key: string, more?: Partial<S3Call>): S3Call {
    return { method, bucket: this.bucket, key: this.prefix + key, ...more };
  }

  private async *pages(what: Query): AsyncGenerator<[XmlElement, (item: XmlElement, field: string) => string]> {
    let token: string | undefined;
    do {
      const query = { 'list-type': '2', 'encoding-type': 'url', 'continuation-token': token, ...what };
      const page = await this.service.xml('ListBucketResult', { method: 'GET', bucket: this.bucket, query });
      const isEncoded = page.textOf('EncodingType') === 'url';
      const decode = (text = ''): string => (isEncoded ? decodeURIComponent(text.replaceAll('+', ' ')) : text);
      yield [page, (item, field) => decode(item.textOf(field)).slice(this.prefix.length)];
      if (page.textOf('IsTruncated') !== 'true') return;
      token = page.textOf('NextContinuationToken');
    } while (token);
    throw new Failure(`${this} broke off its listing with no way to go on`, 'Use a service that has ListObjectsV2.');
  }
}
