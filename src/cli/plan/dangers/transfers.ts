import { deletes, exposes, listed, newBucketsOf, weakens, type Comparison, type Dangers } from './danger';
import { longestGapSeconds, runsPerDay } from '../../../spec/schedule';
import type { StoreSpec } from '../../../spec/store';
import { lossLimitOf, type Retention, type TransferSettings } from '../../../spec/transfer-job';
import { formatDuration } from '../../words';
import { without } from '../differences';
import { describeRetention, isSameRun, type Transfer } from '../transfers';

export function* transferDangers({ transfers, was, now }: Comparison): Dangers {
  const empty = newBucketsOf(was, now);
  // The Job adopts a bucket that exists, which is too great a risk for what deletes or restores over it.
  const writesToEmpty = ({ targets, settings }: Transfer): boolean =>
    targets.length > 0 &&
    without(targets, empty).length === 0 &&
    (settings?.action === 'copy' || !!now.refusesAdoption);
  for (const { before, after } of transfers) {
    if ((before ?? after)!.settings?.action === 'restore-store') {
      if (!after) yield weakens('a new store no longer restores the backups by itself', "'restoreIntoNewStore'");
      continue;
    }
    if (after?.settings && !after.suspended && !writesToEmpty(after)) yield* writes(before, after, after.settings);
    if (before?.schedule && !before.suspended) yield* protection(before, after);
    if (before?.settings && after?.settings) yield* limits(after, before.settings, after.settings);
    if (before?.isEncrypted && after?.settings?.action === 'backup' && !after.isEncrypted) {
      yield exposes(`${after.title} is no longer encrypted`, 'encrypted');
    }
    if (after && after.settings?.action !== 'rehearse' && (before?.settings || !before)) {
      yield* copies(before, after, now);
    }
  }
}

/** Who can read what it writes. */
function* copies(
  before: Transfer | undefined,
  { title, from, to, targets, buckets }: Transfer,
  { buckets: all }: StoreSpec,
): Dangers {
  const added = without(buckets, before?.buckets ?? []);
  const isPublic = all.some(({ name, website }) => website && targets.includes(name));
  const isNew = before?.to !== to || before.from !== from;
  if ((isNew && (before || isPublic || targets.length === 0)) || (isPublic && added.length > 0)) {
    yield exposes(
      `${title} writes copies of ${from} to ${to}${isPublic ? `, ${targets.length > 1 ? 'among which' : 'which'} is a public website` : ''}`,
      before ? `of ${before.from} to ${before.to}` : 'none',
    );
  }
}

/** What it does to the objects that are in its target. */
function* writes(before: Transfer | undefined, after: Transfer, { action, overwrite }: TransferSettings): Dangers {
  const { title, from, to, buckets } = after;
  const isAsBefore =
    before &&
    isSameRun(before, after) &&
    !before.suspended &&
    (before.settings?.action === action || (before.settings?.action === 'sync' && action === 'copy')) &&
    before.from === from &&
    before.to === to &&
    (!after.schedule || without(buckets, before.buckets).length === 0);
  if (isAsBefore) return;
  const described = before ? `${before.title}, from ${before.from} to ${before.to}` : 'none';
  const earlier = before?.suspended ? 'suspended' : described;
  if (action === 'sync') yield deletes(`${title} deletes every object in ${to} that ${from} does not have`, earlier);
  if (action === 'copy' || overwrite) {
    yield deletes(`${title} overwrites the objects in ${to} that ${from} has too`, earlier);
  }
}

/** What a scheduled one no longer keeps safe. */
function* protection(before: Transfer, after: Transfer | undefined): Dangers {
  const schedule = `it ran at '${before.schedule}'`;
  if (!after || after.suspended) {
    yield weakens(`${before.title} is ${after ? 'suspended' : 'dropped'}, and no longer runs`, schedule);
    return;
  }
  const [old, gap] = [before, after].map((each) => longestGapSeconds(each.schedule ?? '') ?? 0);
  if (gap > old) {
    const pause = gap === Infinity ? 'never runs' : `pauses for up to ${formatDuration(gap)}`;
    yield weakens(`${after.title} ${pause}, at '${after.schedule}'`, schedule);
  }
  if (!before.settings) return;
  if (before.settings.action === 'backup' && after.settings?.action !== 'backup') {
    yield weakens(`${after.title} keeps no earlier states`, before.title);
  }
  const [wasExcepted, excepted] = [before, after].map(({ settings }) => settings?.from?.allBut);
  const dropped = without(before.buckets, after.buckets);
  // A bucket that the code drops is retained, and so stays among all.
  const left = excepted ? without(excepted, wasExcepted ?? without(excepted, dropped)) : dropped;
  if (wasExcepted && !excepted) {
    yield weakens(`${after.title} leaves out the buckets that the code does not declare`, 'all buckets');
  }
  if (left.length > 0) yield weakens(`${after.title} leaves out ${listed(left)}`, listed(before.buckets));
  if (before.from !== after.from) yield weakens(`${after.title} takes ${after.from} only`, before.from);
}

/** Whether it keeps a backup for each of that many days. */
function coversDays({ keepLast, keepSeconds, keepDays = 0 }: Retention, schedule: string, days: number): boolean {
  return keepDays >= days || keepSeconds >= days * 86_400 || keepLast > days * (runsPerDay(schedule) ?? Infinity);
}

function keepsLess(old: Retention, kept: Retention, schedule = ''): boolean {
  const losesDays = !!old.keepDays && !coversDays(kept, schedule, old.keepDays);
  return kept.keepLast < old.keepLast || kept.keepSeconds < old.keepSeconds || losesDays;
}

function* limits({ title, schedule }: Transfer, before: TransferSettings, after: TransferSettings): Dangers {
  const old = before.retention;
  const kept = after.retention;
  if (old && kept && keepsLess(old, kept, schedule)) {
    yield deletes(`${title} deletes all backups but ${describeRetention(kept)}`, describeRetention(old));
  }
  const [oldDeadline, deadline] = [before, after].map(({ deadlineSeconds = Infinity }) => deadlineSeconds);
  if (after.action === 'backup' && deadline < oldDeadline) {
    yield weakens(
      `${title} is stopped after ${formatDuration(deadline)}, and only a finished backup counts`,
      formatDuration(oldDeadline),
    );
  }
  const [was, now] = [before, after].map(lossLimitOf);
  const deletion = { sync: 'deletes from its target', backup: 'prunes older backups' }[after.action as string];
  if (deletion && now > was) yield deletes(`${title} still ${deletion} when ${now}% of its source is gone`, `${was}%`);
  if (deletion && after.allowEmpty && !before.allowEmpty) {
    yield deletes(`${title} goes on when its source is empty`, 'it refused');
  }
}
