import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Original } from './source';
import type { Range } from '../../clients/s3/objects';

/** More would only fill buffers, here and in the servers. */
const STREAMS_AT_ONCE = 8;
export const SMALL_BYTES = 2 ** 18;

/** All content passes through here, which bounds the memory and the bandwidth that a run takes. */
export class Link {
  public bytesRead = 0;
  private readonly streams = pLimit(STREAMS_AT_ONCE);
  private freeAt = 0;

  constructor(private readonly bytesPerSecond?: number) {}

  /** Under a cap even small objects take turns, or each would get so little that a server hangs up. */
  public inTurn<Result>(bytes: number, work: () => Promise<Result>): Promise<Result> {
    return bytes > SMALL_BYTES || this.bytesPerSecond ? this.streams(work) : work();
  }

  public async *read({ source, object }: Original, range: Range): AsyncGenerator<Buffer> {
    if (range.length === 0) return;
    for await (const chunk of source.read(object, range)) {
      this.bytesRead += chunk.length;
      if (this.bytesPerSecond) {
        const now = performance.now();
        this.freeAt = Math.max(now, this.freeAt) + (chunk.length / this.bytesPerSecond) * 1000;
        // A timer overshoots by a millisecond, which would hold a fast link far below its cap.
        if (this.freeAt - now > 10) await sleep(this.freeAt - now);
      }
      yield chunk;
    }
  }
}
