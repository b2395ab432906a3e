// The list of a backup's objects, in the order of their keys: JSON lines, in pages that are each a gzip file and a body.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { rangesOf, type Content, type PartSizes } from './checksum';
import { bytesOf, type Series } from './series';
import { retrying } from '../../clients/s3/errors';
import type { Headers, Range } from '../../clients/s3/objects';

/** A larger object has several bodies. So no upload is in parts, for which each service has rules of its own. */
export const MAX_BODY_BYTES = 8 * 2 ** 20;

export interface Entry extends Content {
  key: string;
  headers: Headers;
  /** As the source listed it. With the size, these two tell the next run whether it has changed. */
  etag: string;
  modifiedAt?: number;
  /** It was so new that another write could have got the same time. */
  isRecent?: boolean;
  /** Its content is theirs, in this order. Absent if the backup has nothing of it. */
  bodies?: string[];
  /** Why it could not be read. Its bodies, if it has any, are those of an earlier backup. */
  missed?: string;
}

/** What each body of an object holds. None spans two parts, so a restore reads each once. */
export function bodyRanges(layout: PartSizes): Range[] {
  return rangesOf(layout).flatMap(({ start, length }) =>
    Array.from({ length: Math.ceil(length / MAX_BODY_BYTES) }, (_, n) => ({
      start: start + n * MAX_BODY_BYTES,
      length: Math.min(MAX_BODY_BYTES, length - n * MAX_BODY_BYTES),
    })),
  );
}

export const encodePage = (lines: string): Promise<Buffer> => promisify(gzip)(lines);

export async function readPage(series: Series, page: string): Promise<Entry[]> {
  const packed = await retrying(() => bytesOf(series.readBody(page)));
  const lines = (await promisify(gunzip)(packed)).toString().split('\n');
  return lines.slice(0, -1).map((line) => JSON.parse(line));
}

export async function* readManifest(series: Series, manifest: string[]): AsyncGenerator<Entry> {
  for (const page of manifest) yield* await readPage(series, page);
}
