// Clients that write, overwrite, delete and read, and note what they were told.
import { createHash, randomBytes } from 'node:crypto';
import { DeleteObjectCommand } from '@aws-sdk/client-s3';
import { ABSENT, judge, type Read, type Value, type Verdict, type Write } from './checker';
import { Random } from './random';
import { sleep } from '../support/eventually';
import type { S3 } from '../support/s3';

export const CLIENTS = 4;
/** Kept in the metadata, one block, and several blocks. */
const SIZES = [...Array(6).fill(1000), ...Array(25).fill(50_000), 2_500_000];

const checksum = (body: string) => createHash('sha256').update(body).digest('hex');

const active = new Set<Clients>();
afterEach(() => Promise.all([...active].map((clients) => clients.stop())));

export class Clients {
  private readonly writes = new Map<string, Write[]>();
  private readonly reads: Read[] = [];
  private readonly workers: Promise<void>[];

  constructor(
    private readonly s3: S3,
    seed: string,
  ) {
    active.add(this);
    this.workers = [...Array(CLIENTS).keys()].map((n) => this.work(`client-${n}`, new Random(`${seed} ${n}`)));
  }

  get acknowledged() {
    return [...this.writes.values()].flat().filter((write) => write.acknowledged).length;
  }

  async stop() {
    active.delete(this);
    await Promise.all(this.workers);
  }

  /** Reads every key, and tries those again that are not right, while the members catch up. */
  async check(cuts: number[], seconds: number) {
    await this.stop();
    const verdicts = new Map<string, Verdict>();
    const deadline = Date.now() + seconds * 1000;
    let open = [...this.writes.keys()];
    do {
      const readOn = async () => {
        for (let key = open.pop(); key; key = open.pop()) verdicts.set(key, judge(await this.read(key), cuts));
      };
      await Promise.all([...Array(8)].map(readOn));
      open = [...verdicts.keys()].filter((key) => !['right', 'last commit lost'].includes(verdicts.get(key)!));
      if (open.length > 0) await sleep(2000);
    } while (open.length > 0 && Date.now() < deadline);

    const answered = this.reads.filter(({ value }) => value !== undefined);
    const wrongReads = answered.filter((read) => ['lost', 'never written'].includes(judge(read, cuts)));
    return {
      acknowledged: this.acknowledged,
      unacknowledged: [...this.writes.values()].flat().length - this.acknowledged,
      keys: verdicts.size,
      answeredReads: answered.length,
      lastCommitsLost: [...verdicts.values()].filter((verdict) => verdict === 'last commit lost').length,
      lost: open.map((key) => `${key} is ${verdicts.get(key)}: ${JSON.stringify(this.writes.get(key))}`),
      wrongReads: wrongReads.map((read) => JSON.stringify(read)),
    };
  }

  private async work(name: string, random: Random) {
    const keys: string[] = [];
    while (active.has(this)) {
      const choice = keys.length === 0 ? 0 : random.below(10);
      if (choice < 4) keys.push(`${name}/${keys.length}`);
      const key = choice < 4 ? keys.at(-1)! : random.oneOf(keys);
      if (choice < 6) await this.put(key, random.oneOf(SIZES));
      else if (choice < 7) await this.delete(key);
      else this.reads.push(await this.read(key));
      await sleep(200);
    }
  }

  private put(key: string, size: number) {
    const body = randomBytes(size / 2).toString('hex');
    return this.note(key, checksum(body), this.s3.put(key, body));
  }

  private delete(key: string) {
    const command = new DeleteObjectCommand({ Bucket: this.s3.entries.S3_BUCKET, Key: key });
    return this.note(key, ABSENT, this.s3.client.send(command));
  }

  private async note(key: string, value: Value, request: Promise<unknown>) {
    const acknowledged = await request.then(
      () => true,
      () => false,
    );
    this.writes.set(key, [...(this.writes.get(key) ?? []), { value, acknowledged, endedAt: Date.now() }]);
  }

  private async read(key: string): Promise<Read> {
    const value = await this.s3.get(key).then(checksum, (error) => (error.name === 'NoSuchKey' ? ABSENT : undefined));
    return { key, value, writes: this.writes.get(key)! };
  }
}
