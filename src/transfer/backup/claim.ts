// Lets runs overlap, as a scheduled one and one started by hand do. Each writes its claim first and looks second.
import { randomBytes, randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Clock } from './clock';
import { Failure } from '../../clients/errors';
import type { S3Folder } from '../../clients/s3/folder';
import { readNames, type Backup } from '../format/catalog';
import { SAME_TIME_MS, WRONG_CLOCK_MS } from '../format/clocks';
import { NAMES, stampOf, type Name } from '../format/names';
import { BACKUP_VERSION, type Claim } from '../format/records';

/** Two runs' clocks can differ by this much, though each agrees with the location's. */
const MAX_WAIT_MS = 3 * SAME_TIME_MS;

export class HeldClaim {
  /**
   * Takes a stamp that is no other run's, and later than the backups', but for those that are dated in the future.
   *
   * @param base the folder that the run builds on
   */
  public static async take(
    location: S3Folder,
    clock: Clock,
    seconds: number,
    backups: Backup[],
    base?: string,
  ): Promise<HeldClaim> {
    const waits = backups.map(({ time }) => time + 1010 - clock.now()).filter((wait) => wait <= MAX_WAIT_MS);
    await sleep(waits.reduce((longest, wait) => Math.max(longest, wait), 0));
    for (;;) {
      const claim = new HeldClaim(location, clock, clock.now() + seconds * 1000, base);
      await claim.write(claim.deadline + 2 * WRONG_CLOCK_MS);
      claim.seen = await readNames(location);
      if (claim.seen.every(({ stamp, name }) => stamp !== claim.stamp || name === claim.name)) return claim;
      await claim.drop();
      await sleep(randomInt(500, 2500));
    }
  }

  public readonly stamp: string;
  private readonly name: string;
  private seen: Name[] = [];

  private constructor(
    private readonly location: S3Folder,
    private readonly clock: Clock,
    private readonly deadline: number,
    private readonly base?: string,
  ) {
    this.stamp = stampOf(clock.now());
    this.name = NAMES.claim(this.stamp, randomBytes(4).toString('hex'));
  }

  /** Whether that backup still counted once the claim stood, so that its folder stays. */
  public protects(backup: string): boolean {
    return this.seen.some(({ name }) => name === NAMES.marker(backup));
  }

  public assertHeld(): void {
    if (this.clock.now() < this.deadline) return;
    throw new Failure('this run is past its deadline, so another may have cleared its folder', `Raise 'deadline'.`);
  }

  /** After a failure. The next run takes what it can from the folder, and then clears it. */
  public end(): Promise<void> {
    return this.write(0);
  }

  public drop(): Promise<void> {
    return this.location.delete(this.name);
  }

  private write(endsAt: number): Promise<void> {
    const claim: Claim = { version: BACKUP_VERSION, base: this.base, endsAt: new Date(endsAt).toISOString() };
    return this.location.writeText(this.name, JSON.stringify(claim));
  }
}

/** When the last run started, if it did not finish: it has left a claim, and no marker was written since. */
export async function unfinishedSince(location: S3Folder): Promise<number | undefined> {
  const names = await readNames(location);
  const lastWritten = (kind: Name['kind']): number =>
    names.filter((name) => name.kind === kind).reduce((last, { writtenAt = 0 }) => Math.max(last, writtenAt), 0);
  return lastWritten('claim') > lastWritten('done') ? lastWritten('claim') : undefined;
}
