// Which bodies a run reads back. Their hashes lie evenly on a circle, and each run takes the next stretch of it.
import { runsPerDay } from '../../spec/schedule';
import { readBackSecondsOf, type TransferSettings } from '../../spec/transfer-job';
import type { SeriesBackup } from '../format/backup';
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

  /** It makes up for the time since the last backup. Without one, all is sent now, and nothing is due. */
  constructor(
    settings: TransferSettings,
    private readonly now: number,
    last?: SeriesBackup,
  ) {
    this.earlier = last?.marker?.readBack.rounds ?? [];
    this.from = this.earlier.at(-1)?.read ?? 0;
    const intervalMs = Math.max(now - (last?.time ?? 0), DAY_MS / (runsPerDay(settings.schedule ?? '') ?? 1));
    this.share = last ? Math.min(1, intervalMs / (readBackSecondsOf(settings) * 1000)) : 0;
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
    const start = this.earlier.filter((each) => each.read <= read - 1 + ROUNDING).length - 1;
    const kept = this.earlier.slice(Math.max(0, start));
    const isCrowded = kept.length > 1 && this.from - kept.at(-2)!.read < 1 / TIMES_IN_A_ROUND;
    const rounds = [...(isCrowded ? kept.slice(0, -1) : kept), { at: new Date(this.now).toISOString(), read }];
    return { bodies: this.bodies, bytes: this.bytes, rounds: this.share === 1 ? rounds.slice(-1) : rounds };
  }
}
