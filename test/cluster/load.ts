import { createHash, randomBytes } from 'node:crypto';
import type { Namespace } from './namespace';
import { sleep } from '../support/eventually';
import type { S3 } from '../support/s3';

const checksum = (text: string) => createHash('sha256').update(text).digest('hex');
const MAX_OBJECTS = 20_000;
export const NO_KEEP_ALIVE = { requestHandler: { httpAgent: { keepAlive: false } } };

/** Writes and reads without a break, with the SDK's default retries, until it is stopped. */
export class Load {
  public readonly written = new Map<string, string>();
  public readonly failures: string[] = [];
  private running = true;
  private readonly workers: Promise<void>[];

  constructor(
    private readonly s3: S3,
    pauseMs = 100,
  ) {
    this.workers = [0, 1, 2].map(() => this.work(pauseMs));
    active.add(this);
  }

  async stop() {
    this.running = false;
    await Promise.all(this.workers);
  }

  /** Stops, and expects that no request failed and that every acknowledged object reads back. */
  async expectFlawless() {
    await this.stop();
    expect(this.failures).toEqual([]);
    await this.expectAllObjects();
  }

  /** A stopping Garage can cut a download on a kept-alive connection. docs/reference/figures.md has how often. */
  async expectFewCuts() {
    await this.stop();
    expect(this.failures.filter((failure) => !failure.endsWith(' Error: aborted'))).toEqual([]);
    expect(this.failures.length).toBeLessThanOrEqual(2 + this.written.size / 1000);
    await this.expectAllObjects();
  }

  async expectAllObjects(s3 = this.s3) {
    expect(this.written.size).toBeGreaterThan(10);
    for (const [key, sum] of this.written) expect(checksum(await s3.get(key))).toBe(sum);
  }

  private async work(pauseMs: number) {
    while (this.running && this.written.size < MAX_OBJECTS) {
      const [key, body] = [randomBytes(8).toString('hex'), randomBytes(4000).toString('hex')];
      try {
        await this.s3.put(key, body);
        this.written.set(key, checksum(body));
        if ((await this.s3.get(key)) !== body) throw new Error('read back other content');
      } catch (error) {
        this.failures.push(`${new Date().toISOString()} ${error}`);
      }
      await sleep(pauseMs);
    }
  }
}

const active = new Set<Load>();
afterEach(() => active.forEach((load) => void load.stop()));

/**
 * Clients for a time in which members restart. Without keep-alive no request may fail. With it, Garage itself
 * can cut a download as it stops, so a test that allowed no failure there would fail by chance.
 */
export async function clientsOf(namespace: Namespace, secret = 'garage-key-app', pauseMs = 200) {
  const kept = new Load(await namespace.s3(secret), pauseMs);
  const fresh = new Load(await namespace.s3(secret, NO_KEEP_ALIVE), pauseMs);
  return {
    kept,
    fresh,
    written: () => [...kept.written.keys(), ...fresh.written.keys()],
    stop: () => Promise.all([kept.stop(), fresh.stop()]),
    async expectServed() {
      await Promise.all([kept.stop(), fresh.expectFlawless()]);
      await kept.expectFewCuts();
    },
  };
}

export async function fill(s3: S3, count = 60) {
  const load = new Load(s3, 0);
  while (load.written.size < count && load.failures.length === 0) await sleep(50);
  await load.expectFlawless();
  return load;
}
