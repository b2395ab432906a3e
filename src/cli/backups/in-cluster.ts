// Lists the backups that a namespace's CronJobs make.
import { ScheduledBackup } from './cron-jobs';
import { address } from './direct';
import type { Listing } from './listing';
import { readListings } from './reading';
import type { BackupLocation } from '../../transfer/format/backup-location';
import type { Kubectl } from '../cluster/kubectl';

export async function listInCluster(kubectl: Kubectl, only?: string): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const backup of ScheduledBackup.all(kubectl, only)) {
    const problem = backup.outOfReach;
    if (problem) listings.push({ location: backup.name, backups: [], problem, isUnseen: true });
    else listings.push(...(await backup.withLocation((location, shown) => listOf(backup, location, shown))));
  }
  return listings;
}

export async function listOf(backup: ScheduledBackup, location: BackupLocation, shown: string): Promise<Listing[]> {
  const { container, settings } = backup;
  const declared = settings.from?.many ? (container.args ?? []) : [undefined];
  const known = [...declared, ...Object.values(settings.renamedFrom ?? {}), ...(settings.from?.allBut ?? [])];
  const undeclared = settings.from?.allBut ? (await location.buckets()).filter((name) => !known.includes(name)) : [];
  const listings: Listing[] = [];
  for (const wanted of await backup.wanted([...declared, ...undeclared])) {
    const found = await readListings(location, address(shown, wanted.bucket), wanted);
    // What is left of a bucket that is gone has no part in the exit code.
    const isGone = undeclared.includes(wanted.bucket!) && !wanted.target;
    listings.push(
      ...(isGone
        ? found.filter(({ backups }) => backups.length > 0).map((each) => ({ ...each, isOthers: true }))
        : found),
    );
  }
  return listings;
}
