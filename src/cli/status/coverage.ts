// The buckets that hold objects and are in no backup.
import type { BucketInfo } from '../../clients/admin-types';
import { homeOfKey, ownerIn, parseName } from '../../spec/garage-names';
import { LABEL, ownerOf, ownerOfRequests } from '../../spec/names';
import type { Rendered } from '../../spec/rendered';
import type { StoreSpec } from '../../spec/store';
import { settingsOf } from '../backups/cron-jobs';
import { LacksRight, type Kubectl } from '../cluster/kubectl';

/** Tenants back their buckets up in their own namespaces, which not every user may see. */
export function backupCronJobs(kubectl: Kubectl, notSeen: string[], hasTenants: boolean): Rendered[] {
  const list = (...flags: string[]): Rendered[] =>
    kubectl
      .list('cronjobs', `${LABEL.component}=transfer`, ...flags)
      .filter((cronJob) => settingsOf(cronJob)?.action === 'backup');
  try {
    return hasTenants ? list('--all-namespaces') : list();
  } catch (error) {
    if (!(error instanceof LacksRight) || !hasTenants) throw error;
    const own = list();
    if (own.length > 0) notSeen.push(`tenants' own backups: ${error.message}`);
    return own;
  }
}

/** None in a store that has no backup at all. A bucket that backups go to needs none. */
export function withoutBackup(store: StoreSpec, buckets: BucketInfo[], cronJobs: Rendered[]): BucketInfo[] {
  const byKey = new Map(
    cronJobs.flatMap((cronJob) =>
      ['from', 'to'].map((side) => [
        `${cronJob.metadata.namespace}/${cronJob.metadata.name}-${side}`,
        { side, cronJob },
      ]),
    ),
  );
  const backupsOf = ({ keys }: BucketInfo): { side: string; cronJob: Rendered }[] =>
    keys.filter(({ permissions }) => permissions.read).flatMap(({ name }) => byKey.get(keyOf(store, name)) ?? []);
  const isCovered = (bucket: BucketInfo): boolean =>
    backupsOf(bucket).some(({ side, cronJob }) => {
      const { allBut = [] } = settingsOf(cronJob)!.from ?? {};
      return side === 'to' || !allBut.some((name) => name === bucket.id || bucket.globalAliases.includes(name));
    });
  const hasBackups = buckets.some((bucket) => backupsOf(bucket).some(({ side }) => side === 'from'));
  return hasBackups ? buckets.filter((bucket) => bucket.objects > 0 && !isCovered(bucket)) : [];
}

/** As `<namespace>/<name>`, also for a request's. */
function keyOf(store: StoreSpec, inGarage: string): string {
  const ownerId = ownerIn(inGarage) === ownerOfRequests(store) ? ownerOfRequests(store) : ownerOf(store);
  const { name = '' } = parseName({ ...store, ownerId }, inGarage) ?? {};
  return `${homeOfKey(name).namespace ?? store.namespace}/${name.split('/').at(-1)}`;
}
