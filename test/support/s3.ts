import { randomBytes } from 'node:crypto';
import { GetObjectCommand, PutObjectCommand, S3Client, type S3ClientConfig } from '@aws-sdk/client-s3';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

export function decodeSecret(secret): Record<string, string> {
  return Object.fromEntries(
    Object.entries<string>(secret.data).map(([key, value]) => [key, Buffer.from(value, 'base64').toString()]),
  );
}

/** The AWS SDK, set up from the entries of a key's Secret. */
export class S3 {
  public readonly client: S3Client;

  constructor(
    public readonly entries: Record<string, string>,
    endpoint = entries.AWS_ENDPOINT_URL_S3,
    config: S3ClientConfig = {},
  ) {
    this.client = new S3Client({
      endpoint,
      region: entries.AWS_REGION,
      forcePathStyle: true,
      credentials: { accessKeyId: entries.AWS_ACCESS_KEY_ID, secretAccessKey: entries.AWS_SECRET_ACCESS_KEY },
      ...config,
    });
  }

  async put(key: string, body: string, bucket = this.entries.S3_BUCKET) {
    await this.client.send(new PutObjectCommand({ Bucket: bucket, Key: key, Body: body }));
  }

  async get(key: string, bucket = this.entries.S3_BUCKET) {
    return (await this.client.send(new GetObjectCommand({ Bucket: bucket, Key: key }))).Body!.transformToString();
  }

  /** Writes an object too large to be kept inline in metadata, and reads it back. */
  async expectRoundTrip(bucket = this.entries.S3_BUCKET) {
    const [key, body] = [randomBytes(8).toString('hex'), randomBytes(8000).toString('hex')];
    await this.put(key, body, bucket);
    expect(await this.get(key, bucket)).toBe(body);
    return { key, body };
  }
}

/** The HTTP status that an S3 request ends in. */
export const statusOf = (request: Promise<unknown>) =>
  request.then(
    () => 200,
    (error) => error.$metadata?.httpStatusCode ?? Promise.reject(error),
  );
