// Content is known by S3's own formula for ETags, so that a listing is enough to compare a whole folder.
import { createHash } from 'node:crypto';
import type { Range } from '../../clients/s3/objects';

export interface Content {
  size: number;
  /** The MD5 of the bytes or, with `parts`, the MD5 of the parts' MD5s, a dash and their number. */
  checksum: string;
  /** The size of each part. */
  parts?: number[];
}

export type PartSizes = Omit<Content, 'checksum'>;

export function rangesOf({ size, parts = [size] }: PartSizes): Range[] {
  let end = 0;
  return parts.map((length) => ({ start: (end += length) - length, length }));
}

/** @param digests the MD5 of each range */
export function checksumOf({ parts }: PartSizes, digests: string[]): string {
  return parts ? `${createHash('md5').update(digests.join(''), 'hex').digest('hex')}-${parts.length}` : digests[0];
}

/** Takes a whole object in chunks of any size. */
export class Checksum {
  private readonly left: number[];
  private readonly digests: string[] = [];
  private isAtStartOfPart = true;
  private hash = createHash('md5');

  constructor(private readonly layout: PartSizes) {
    this.left = [...(layout.parts ?? [layout.size])];
  }

  /** Gives the chunk's own MD5 if that comes for free, as when it is a whole part. */
  public update(chunk: Buffer): string | undefined {
    const isWholePart = this.isAtStartOfPart && chunk.length === this.left[0];
    const isLastPart = this.left.length === 1;
    let rest = chunk;
    while (this.left.length > 1 && rest.length >= this.left[0]) {
      const length = this.left.shift()!;
      this.digests.push(this.hash.update(rest.subarray(0, length)).digest('hex'));
      this.hash = createHash('md5');
      rest = rest.subarray(length);
    }
    this.hash.update(rest);
    this.left[0] -= rest.length;
    if (chunk.length > 0) this.isAtStartOfPart = rest.length === 0;
    if (!isWholePart) return undefined;
    return isLastPart ? this.hash.copy().digest('hex') : this.digests.at(-1);
  }

  public finish(): string {
    return checksumOf(this.layout, [...this.digests, this.hash.digest('hex')]);
  }
}
