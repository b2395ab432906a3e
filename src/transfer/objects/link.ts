import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Original } from './source';
import type { Pace } from '../../clients/location/location';
import type { Range } from '../../clients/s3/objects';

/** More would only fill buffers, here and in the servers. */
const STREAMS_AT_ONCE = 8;
export const SMALL_BYTES = 2 ** 18;
const CHUNK_BYTES = 2 ** 16;

/** Holds one direction to a number of bytes in a second. */
class Throttle {
  private freeAt = 0;

  constructor(private readonly bytesPerSecond: number) {}

  public async pass(bytes: number): Promise<void> {
    const now = performance.now();
    this.freeAt = Math.max(now, this.freeAt) + (bytes / this.bytesPerSecond) * 1000;
    // A timer overshoots by a millisecond, which would hold a fast link far below its cap.
    if (this.freeAt - now > 10) await sleep(this.freeAt - now);
  }
}

/** All content passes through here, which bounds the memory and the bandwidth that a run takes. */
export class Link {
  public bytesRead = 0;
  /** For a body that was read whole, and would otherwise go out in a burst. */
  public readonly pace?: Pace;
  private readonly streams = pLimit(STREAMS_AT_ONCE);
  private readonly reading?: Throttle;

  constructor(bytesPerSecond?: number) {
    if (!bytesPerSecond) return;
    this.reading = new Throttle(bytesPerSecond);
    const sending = new Throttle(bytesPerSecond);
    this.pace = async function* (bytes) {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
        const chunk = bytes.subarray(at, at + CHUNK_BYTES);
        await sending.pass(chunk.length);
        yield chunk;
      }
    };
  }

  /** Under a cap even small objects take turns, or each would get so little that a server hangs up. */
  public inTurn<Result>(bytes: number, work: () => Promise<Result>): Promise<Result> {
    return bytes > SMALL_BYTES || this.reading ? this.streams(work) : work();
  }

  public async *read({ source, object }: Original, range: Range): AsyncGenerator<Buffer> {
    if (range.length > 0) yield* this.metered(source.read(object, range));
  }

  public async *metered(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      this.bytesRead += chunk.length;
      if (this.reading) await this.reading.pass(chunk.length);
      yield chunk;
    }
  }
}
