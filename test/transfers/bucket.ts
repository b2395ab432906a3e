import { createHash } from 'node:crypto';
import * as sdk from '@aws-sdk/client-s3';
import pLimit from 'p-limit';
import type { S3 } from '../support/s3';

export const MIB = 2 ** 20;

type Extras = Partial<sdk.PutObjectCommandInput>;

/** The same bytes for the same seed, and none that compress. */
export const bytes = (length: number, seed: unknown = length) =>
  createHash('shake128', { outputLength: length }).update(`${seed}`).digest();

/** A bucket as the AWS SDK sees it, which shares no code with the transfer program. */
export class Bucket {
  constructor(
    public readonly s3: S3,
    public readonly name: string,
  ) {}

  private send(Command, input: object): Promise<any> {
    return this.s3.client.send(new Command({ Bucket: this.name, ...input }));
  }

  put(Key: string, Body: string | Buffer = Key, extras: Extras = {}) {
    return this.send(sdk.PutObjectCommand, {
      Key,
      Body: Body.length > 0 ? Body : undefined,
      ContentLength: Buffer.byteLength(Body),
      ...extras,
    });
  }

  async putAll(keys: string[], bodyOf = (key: string): string | Buffer => key) {
    const limit = pLimit(16);
    await Promise.all(keys.map((key) => limit(() => this.put(key, bodyOf(key)))));
  }

  /** Sends the parts, and resolves to the step that makes them an object. */
  async startParts(Key: string, parts: Iterable<string | Buffer>, extras: Extras = {}) {
    const { UploadId } = await this.send(sdk.CreateMultipartUploadCommand, { Key, ...extras });
    const Parts: object[] = [];
    for (const Body of parts) {
      const PartNumber = Parts.length + 1;
      const { ETag } = await this.send(sdk.UploadPartCommand, { Key, UploadId, PartNumber, Body });
      Parts.push({ ETag, PartNumber });
    }
    return () => this.send(sdk.CompleteMultipartUploadCommand, { Key, UploadId, MultipartUpload: { Parts } });
  }

  async putParts(key: string, parts: Iterable<string | Buffer>, extras?: Extras) {
    await (
      await this.startParts(key, parts, extras)
    )();
  }

  async delete(...keys: string[]) {
    const limit = pLimit(16);
    await Promise.all(keys.map((Key) => limit(() => this.send(sdk.DeleteObjectCommand, { Key }))));
  }

  async clear() {
    await this.delete(...(await this.keys()));
  }

  get(key: string) {
    return this.s3.get(key, this.name);
  }

  async bytes(Key: string) {
    return Buffer.from(await (await this.send(sdk.GetObjectCommand, { Key })).Body.transformToByteArray());
  }

  /** Of all its objects. */
  async size() {
    let size = 0;
    for await (const { Contents = [] } of sdk.paginateListObjectsV2(
      { client: this.s3.client },
      { Bucket: this.name },
    )) {
      for (const { Size = 0 } of Contents) size += Size;
    }
    return size;
  }

  head(Key: string) {
    return this.send(sdk.HeadObjectCommand, { Key });
  }

  async uploads() {
    return (await this.send(sdk.ListMultipartUploadsCommand, {})).Uploads ?? [];
  }

  async keys(Prefix = '') {
    const keys: string[] = [];
    const input = { Bucket: this.name, Prefix, EncodingType: 'url' as const };
    for await (const { Contents = [] } of sdk.paginateListObjectsV2({ client: this.s3.client }, input)) {
      keys.push(...Contents.map(({ Key }) => decodeURIComponent(Key!.replaceAll('+', ' '))));
    }
    return keys;
  }

  /** The stamps of the backups that count, oldest first. */
  async backups(prefix = '') {
    const names = (await this.keys(prefix)).map((key) => key.slice(prefix.length));
    return names
      .flatMap((name) => /^(?:format_3\/\w+\/\w+\/)?(\d{8}T\d{6}Z)\.done(\.age)?$/.exec(name)?.[1] ?? [])
      .sort();
  }

  /** All that a reader gets of each object. */
  async contents(prefix = '') {
    const limit = pLimit(16);
    const describe = async (Key: string) => {
      const got = await this.send(sdk.GetObjectCommand, { Key });
      const hash = createHash('sha256');
      for await (const chunk of got.Body) hash.update(chunk);
      const headers = Object.entries(got).filter(([name]) =>
        /^(CacheControl|Content(Disposition|Encoding|Language|Length|Type)|ExpiresString|Metadata|WebsiteRedirectLocation)$/.test(
          name,
        ),
      );
      return [Key.slice(prefix.length), { body: hash.digest('hex'), ...Object.fromEntries(headers) }] as const;
    };
    return new Map(await Promise.all((await this.keys(prefix)).map((key) => limit(() => describe(key)))));
  }
}

export const ALL_HEADERS: Extras = {
  CacheControl: 'max-age=60, public',
  ContentDisposition: 'attachment; filename="a b.txt"',
  ContentEncoding: 'gzip',
  ContentLanguage: 'de-CH',
  ContentType: 'text/plain; charset=utf-8',
  Expires: new Date('2031-01-02T03:04:05Z'),
  WebsiteRedirectLocation: '/elsewhere',
  Metadata: { mtime: '1', 'content-type': 'not the header', 'with_under.score': 'a=b; c', empty: '' },
};

export const ODD_KEYS = [
  ...['a//b', 'a/b', 'x/./z', 'x/z', 'x/../y', 'y', 'folder/', 'folder', 'folder/in', '.', '..', 'dots/..'],
  ...['caf\u00e9', 'cafe\u0301', 'quote\u201b', '\uff0f', '\u2400', '\u{1f600}', '\uffff', 'line\u2028break'],
  ...[' lead', 'trail ', 'a+b', 'a b', 'a%20b', 'a%2Fb', 'q?x=1&y#z', '<&>"\'', 'back\\slash', '(*)!~'],
  ...['nul\0', 'tab\t', 'new\nline', 'return\r', 'del\x7f', 'xl.meta', 's'.repeat(300), 'long/'.repeat(94) + 'k'],
];
