import type { Body } from './connection';
import { unlessRefused } from './errors';
import { unquoted, type Headers } from './objects';
import type { S3Call, S3Service } from './service';
import { leaf, parent } from '../xml';

type Place = Pick<S3Call, 'bucket' | 'key'>;

/** An object in the making. Its parts count from 1, and each request resolves to an ETag. */
export class MultipartUpload {
  public static async start(service: S3Service, place: Place, headers: Headers): Promise<MultipartUpload> {
    const call = { ...place, method: 'POST', query: { uploads: '' }, headers };
    const result = await service.xml('InitiateMultipartUploadResult', call);
    return new MultipartUpload(service, place, result.textOf('UploadId') ?? '');
  }

  /** Up to a thousand, which is more than the runs of a week can leave. */
  public static async abortAll(service: S3Service, bucket: string, prefix: string): Promise<void> {
    const call = { method: 'GET', bucket, query: { uploads: '', prefix } };
    const listing = await unlessRefused([403, 404, 501], service.xml('ListMultipartUploadsResult', call));
    for (const upload of listing?.all('Upload') ?? []) {
      const key = upload.textOf('Key');
      if (key?.startsWith(prefix)) {
        await new MultipartUpload(service, { bucket, key }, upload.textOf('UploadId')!).abort();
      }
    }
  }

  private constructor(
    private readonly service: S3Service,
    private readonly place: Place,
    private readonly uploadId: string,
  ) {}

  public async putPart(partNumber: number, headers: Headers, body: Body): Promise<string> {
    return unquoted((await this.service.send({ ...this.call('PUT', partNumber), headers, body })).etag);
  }

  /** Undefined if the upload is gone, as when the answer to a first try was lost. */
  public async complete(etags: string[], size: number): Promise<string | undefined> {
    const parts = etags.map((etag, index) => parent('Part', leaf('PartNumber', index + 1), leaf('ETag', `"${etag}"`)));
    const call = { ...this.call('POST'), body: parent('CompleteMultipartUpload', ...parts), serverBytes: size };
    const result = await unlessRefused([404], this.service.xml('CompleteMultipartUploadResult', call));
    return result && unquoted(result.textOf('ETag'));
  }

  public async abort(): Promise<void> {
    await unlessRefused([403, 404], this.service.send(this.call('DELETE')));
  }

  private call(method: string, partNumber?: number): S3Call {
    return { ...this.place, method, query: { partNumber: partNumber?.toString(), uploadId: this.uploadId } };
  }
}
