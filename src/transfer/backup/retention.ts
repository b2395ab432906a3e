// Which backups stay. Only a later scheduled run ends a scheduled backup, and runs that come close together cost no days.
import type { Retention } from '../../spec/transfer-job';
import { newestOf, type Backup } from '../format/catalog';
import { SAME_TIME_MS } from '../format/clocks';

const DAY_MS = 86_400_000;

/** @param backups oldest first */
export function expiredOf(backups: Backup[], retention: Retention, now: number): Backup[] {
  // Nobody can tell how old one is that is dated in the future: it may be today's clocks that are wrong.
  const dated = backups.filter(({ time }) => time <= now + SAME_TIME_MS);
  const kept = new Set([
    newestOf(backups),
    ...keptAmong(scheduledOf(dated), retention),
    ...keptAmong(dated, retention),
    ...dated.filter(({ time }) => now - time <= retention.keepSeconds * 1000),
  ]);
  return dated.filter((backup) => !kept.has(backup));
}

/** One for each run of the schedule. A Job makes two if Kubernetes replaces a pod that is cut off, but still at work. */
function scheduledOf(backups: Backup[]): Backup[] {
  const scheduled = backups.filter(({ marker }) => !marker?.byHand);
  return scheduled.filter(({ marker }, n) => !marker?.job || marker.job !== scheduled[n - 1]?.marker?.job);
}

function keptAmong(backups: Backup[], { keepLast, keepDays }: Retention): Backup[] {
  return [...backups.slice(-keepLast), ...(keepDays ? firstOfDays(backups, keepDays) : [])];
}

/**
 * The first of each day, back to one that is that many days older than the newest. Days without a backup do not count,
 * so the run after a long pause deletes no more than any other.
 */
function firstOfDays(backups: Backup[], days: number): Backup[] {
  const dayOf = ({ time }: Backup): number => Math.floor(time / DAY_MS);
  const firsts = backups.filter((backup, n) => n === 0 || dayOf(backup) !== dayOf(backups[n - 1]));
  const oldEnough = firsts.filter(({ time }) => backups.at(-1)!.time - time >= days * DAY_MS);
  return firsts.slice(Math.max(0, Math.min(oldEnough.length - 1, firsts.length - days)));
}
