import { some } from './streams';
import { Damaged } from '../../clients/location/errors';
import { Changed } from '../../clients/s3/errors';
import type { Listed, ObjectInfo, Range } from '../../clients/s3/objects';

export interface Reader {
  toString(): string;
  read(object: ObjectInfo, range: Range): AsyncIterable<Buffer>;
}

/** Where objects are read: a folder in S3, or on disk. */
export interface Source extends Reader {
  /** How far the clock that dates its objects is ahead of this machine's. */
  readonly clockAheadMs?: number;
  list(startingWith?: string): AsyncIterable<Listed>;
  head(key: string): Promise<ObjectInfo | undefined>;
  partSize(key: string, partNumber: number): Promise<number | undefined>;
  /** `head` and `read` in one request. */
  open?(key: string): Promise<{ object: ObjectInfo; chunks: AsyncIterable<Buffer> } | undefined>;
}

/** One state of one object. Reading it throws `Changed` once that has passed. */
export interface Original<From extends Reader = Reader> {
  source: From;
  object: ObjectInfo;
}

export const isFolderMarker = ({ key, size }: Omit<Listed, 'etag'>): boolean => size === 0 && /(^|\/)$/.test(key);

const TRIES_WHILE_CHANGING = 5;

/** Starts over when the object changes under the work. Undefined if it is gone. */
export async function withOriginal<Result>(
  source: Source,
  key: string,
  work: (original: Original<Source>) => Promise<Result>,
): Promise<Result | undefined> {
  for (let tries = 1; ; tries++) {
    const object = await source.head(key);
    try {
      if (object) return await work({ source, object });
      // A proxy that tidies paths makes `a//b` look deleted.
      if (!(await some(source.list(key), (listed) => listed.key === key))) return undefined;
      if (tries === TRIES_WHILE_CHANGING) throw new Damaged(`${source} lists it, but answers 404 for its key`);
    } catch (error) {
      if (!(error instanceof Changed) || tries === TRIES_WHILE_CHANGING) throw error;
    }
  }
}
