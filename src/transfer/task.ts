import type { Job } from './job';
import type { Link } from './objects/link';
import type { Tally } from './tally';
import { lossLimitOf, type TransferSettings } from '../spec/transfer-job';

/** What the work on one bucket has at hand. */
export interface Task {
  settings: TransferSettings;
  job?: Job;
  link: Link;
  tally: Tally;
  /** A folder on disk that is its alone. */
  scratchDir: string;
  /** What is to be closed when it ends. */
  atEnd: (() => void)[];
  /** What the reader of a success must also know. The run's last line has it. */
  caveats: string[];
}

/** Whether so much less than there was is more than the user allows. */
export function isTooGreatALoss({ settings }: Pick<Task, 'settings'>, lost: number, before: number): boolean {
  return lost * 100 > before * lossLimitOf(settings);
}
