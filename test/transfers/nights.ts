// A location behind a proxy whose clock, and the Node's, can be set to later days.
import type { Bucket } from './bucket';
import { scheduledJob } from './pod';
import { Proxy, type Answer, type Request } from './proxy';
import { backUp, type Place } from './site';

export const DAY = 86_400_000;

export class Nights {
  static async at(vault: Bucket, endpoint: string) {
    return new Nights(vault, await Proxy.before(endpoint));
  }

  /** By key, the day on which it was last written. */
  public readonly writtenOn = new Map<string, number>();
  public day = 0;
  public edit: (request: Request, answer: Answer) => unknown = () => {};
  public readonly to: Exclude<Place, Bucket>;

  private constructor(
    public readonly vault: Bucket,
    public readonly proxy: Proxy,
  ) {
    this.to = { bucket: vault, endpoint: proxy.endpoint };
    const later = (_: string, start: string, key: string, time: string) => {
      const days = this.writtenOn.get(decodeURIComponent(key)) ?? 0;
      return start + new Date(Date.parse(time) + days * DAY).toISOString();
    };
    proxy.edit = async (request, answer) => {
      if (request.method === 'PUT') this.writtenOn.set(request.path.slice(vault.name.length + 2), this.day);
      if (request.query.has('list-type')) {
        answer.body = Buffer.from(`${answer.body}`.replace(/(<Key>([^<]*)<\/Key>\s*<LastModified>)([^<]*)/g, later));
      }
      await this.edit(request, answer);
    };
  }

  get options() {
    const clockAheadMs = (this.proxy.clockAheadMs = this.day * DAY);
    return { clockAheadMs, job: scheduledJob(Date.now() + clockAheadMs) };
  }

  backUpOn(day: number, from: Place, props = {}) {
    this.day = day;
    this.proxy.requests = [];
    return backUp(from, this.to, props, this.options);
  }

  /** The keys that were last written more than so many days ago. */
  async olderThan(days: number) {
    return (await this.vault.keys()).filter((key) => this.day - (this.writtenOn.get(key) ?? 0) > days);
  }
}
