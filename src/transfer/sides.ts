// Opens what a pod reads and writes, from its settings and its variables.
import type { Subject } from './backup/own-backups';
import { BackupLocation } from './format/backup-location';
import { originOf, type Origin } from './format/origin';
import { snapshotOrigin, snapshotsIn } from './objects/snapshots';
import type { Source } from './objects/source';
import type { S3Folder } from '../clients/s3/folder';
import { openLocation, type Variables } from '../clients/s3/location';
import { sideVariable, type Side, type SideSettings, type TransferSettings } from '../spec/transfer-job';

const variablesOf =
  (side: Side): Variables =>
  (name) =>
    process.env[sideVariable(side, name)];

export const openBuckets = (side: Side, own: SideSettings): ((bucket?: string) => S3Folder) =>
  openLocation(own, variablesOf(side));

export const openBackups = (side: Side, own: SideSettings, clock?: () => number | undefined): Promise<BackupLocation> =>
  BackupLocation.open(own, variablesOf(side), { clock });

export const formerNameOf = ({ renamedFrom = {} }: TransferSettings, bucket = ''): string | undefined =>
  Object.hasOwn(renamedFrom, bucket) ? renamedFrom[bucket] : undefined;

/** What a backup or a rehearsal works on, for each bucket. */
export async function openSubjects(
  settings: TransferSettings,
): Promise<(bucket?: string) => Promise<{ source: Source; subject: Subject }>> {
  const { from, to, snapshotDir } = settings;
  if (snapshotDir) {
    const origin: Origin = await snapshotOrigin(settings, { mayCreate: true });
    const subject = { location: await openBackups('TO', to), origin };
    return async () => ({ source: snapshotsIn(snapshotDir), subject });
  }
  const sources = openBuckets('FROM', from!);
  // A volume has no clock, so the source's must do.
  const location = await openBackups('TO', to, () => sources('').clockAheadMs);
  return async (bucket) => {
    const source = sources(bucket);
    const formerName = formerNameOf(settings, bucket);
    const origin = await originOf(source, from!.isInStore, formerName);
    const notBefore = from!.isInStore ? origin.bornAt : undefined;
    return { source, subject: { location, origin, bucket, formerName, notBefore } };
  };
}
