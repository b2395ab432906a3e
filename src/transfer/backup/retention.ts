// Which backups stay. Only a later scheduled run ends a scheduled backup, and runs that come close together cost no days.
import type { Retention } from '../../spec/transfer-job';
import { newestOf, type Dated } from '../format/backup';
import { SAME_TIME_MS } from '../format/clocks';

const DAY_MS = 86_400_000;

/**
 * One that cannot be read expires in its turn, but pushes no other out.
 *
 * @param backups oldest first
 */
export function expiredOf<Item extends Dated>(backups: Item[], retention: Retention, now: number): Item[] {
  const readable = backups.filter(({ unreadable }) => !unreadable);
  const kept = new Set([...keptOf(backups, retention, now), ...keptOf(readable, retention, now)]);
  return backups.filter((backup) => !kept.has(backup));
}

function keptOf(backups: Dated[], retention: Retention, now: number): (Dated | undefined)[] {
  // Nobody can tell how old one is that is dated in the future: it may be today's clocks that are wrong.
  const isDated = ({ time }: Dated): boolean => time <= now + SAME_TIME_MS;
  const isRetried = ({ marker }: Dated, n: number): boolean =>
    !!marker?.missed && !!marker.job && backups[n + 1]?.marker?.job === marker.job;
  const dated = backups.filter((backup, n) => isDated(backup) && !isRetried(backup, n));
  return [
    newestOf(backups),
    newestOf(backups.filter(({ marker }) => !marker?.missed)),
    ...backups.filter((backup) => !isDated(backup)),
    ...keptAmong(scheduledOf(dated), retention),
    ...keptAmong(dated, retention),
    ...dated.filter(({ time }) => now - time <= retention.keepSeconds * 1000),
  ];
}

/** One for each run of the schedule. A Job makes two if Kubernetes replaces a pod that is cut off, but still at work. */
function scheduledOf(backups: Dated[]): Dated[] {
  const scheduled = backups.filter(({ marker }) => !marker?.byHand);
  return scheduled.filter(({ marker }, n) => !marker?.job || marker.job !== scheduled[n - 1]?.marker?.job);
}

function keptAmong(backups: Dated[], { keepLast, keepDays }: Retention): Dated[] {
  return [...backups.slice(-keepLast), ...(keepDays ? firstOfDays(backups, keepDays) : [])];
}

/**
 * The first of each day, back to one that is that many days older than the newest. Days without a backup do not count,
 * so the run after a long pause deletes no more than any other.
 */
function firstOfDays(backups: Dated[], days: number): Dated[] {
  const dayOf = ({ time }: Dated): number => Math.floor(time / DAY_MS);
  const firsts = backups.filter((backup, n) => n === 0 || dayOf(backup) !== dayOf(backups[n - 1]));
  const oldEnough = firsts.filter(({ time }) => backups.at(-1)!.time - time >= days * DAY_MS);
  return firsts.slice(Math.max(0, Math.min(oldEnough.length - 1, firsts.length - days)));
}
