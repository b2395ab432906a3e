// Which bodies a run reads back. Their hashes lie evenly on a circle, and each run takes the next stretch of it.
import { longestGapSeconds, runsPerDay } from '../../spec/schedule';
import { readBackSecondsOf, type TransferSettings } from '../../spec/transfer-job';
import type { SeriesBackup } from '../format/backup';
import { timeOf } from '../format/names';
import type { ReadBack } from '../format/records';

const DAY_MS = 86_400_000;
/** A marker keeps about this many times for a round. */
const TIMES_IN_A_ROUND = 40;
const ROUNDING = 1e-9;

export class ReadBackShare {
  public bodies = 0;
  public bytes = 0;
  private readonly earlier: ReadBack['rounds'];
  private readonly from: number;
  private readonly share: number;

  /**
   * Without a last backup, all is sent now and nothing is due.
   *
   * @param unfinished the runs since then. The reading may be what used up their time, so each makes the share smaller.
   */
  constructor(
    settings: TransferSettings,
    private readonly now: number,
    last?: SeriesBackup,
    unfinished: { stamp: string }[] = [],
  ) {
    const { schedule = '' } = settings;
    const firstSentAt = Math.min(now, ...unfinished.map(({ stamp }) => timeOf(stamp)));
    this.earlier = last?.marker?.readBack.rounds ?? [{ at: new Date(firstSentAt).toISOString(), read: 0 }];
    this.from = this.earlier.at(-1)?.read ?? 0;
    const usualMs = DAY_MS / (runsPerDay(schedule) ?? 1);
    // It makes up for one run that was left out, and no more.
    const mostMs = 2000 * (longestGapSeconds(schedule) ?? Infinity);
    const intervalMs = Math.max(usualMs, Math.min(mostMs, now - (last?.time ?? 0)));
    const runsInRound = Math.max(1, Math.floor((readBackSecondsOf(settings) * 1000) / intervalMs + 0.01));
    const failures = unfinished.filter(({ stamp }) => stamp > (last?.stamp ?? '')).length;
    this.share = last ? 1 / runsInRound / 2 ** failures : 0;
  }

  public isDue(name: string): boolean {
    const hashAt = name.indexOf('/') + 1;
    const position = parseInt(name.slice(hashAt, hashAt + 8), 16) / 2 ** 32;
    return (position - (this.from % 1) + 1) % 1 < this.share;
  }

  public count(bytes: number): void {
    this.bodies++;
    this.bytes += bytes;
  }

  public toRecord(): ReadBack {
    const read = this.from + this.share;
    if (this.share === 0) return { bodies: this.bodies, bytes: this.bytes, rounds: this.earlier };
    const start = this.earlier.filter((each) => each.read <= read - 1 + ROUNDING).length - 1;
    const kept = this.earlier.slice(Math.max(0, start));
    const isCrowded = kept.length > 1 && this.from - kept.at(-2)!.read < 1 / TIMES_IN_A_ROUND;
    const rounds = [...(isCrowded ? kept.slice(0, -1) : kept), { at: new Date(this.now).toISOString(), read }];
    return { bodies: this.bodies, bytes: this.bytes, rounds: this.share === 1 ? rounds.slice(-1) : rounds };
  }
}
