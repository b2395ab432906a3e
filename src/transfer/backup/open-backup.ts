// Reading from a backup that counts.
import { Failure } from '../../clients/errors';
import type { S3Folder } from '../../clients/s3/folder';
import { newestOf, type Backup } from '../format/catalog';
import type { Entry } from '../format/manifest';
import { NAMES, stampOf, storedName } from '../format/names';
import { Damaged, type Original } from '../objects/source';

const MAX_NAMED = 10;

/** The newest that was started by that time. */
export function chooseBackup(location: S3Folder, backups: Backup[], asOf?: string): Backup {
  const chosen = asOf ? backups.filter(({ time }) => time <= Date.parse(asOf)).at(-1) : newestOf(backups);
  if (!chosen) {
    const oldest = backups.slice(0, MAX_NAMED).map(({ time }) => stampOf(time));
    throw new Failure(
      `there is no finished backup in ${location}${asOf ? ` as of ${asOf}` : ''}`,
      oldest.length > 0
        ? `Set 'asOf' to one that there is; the oldest are ${oldest.join(', ')}.`
        : "Check the location's prefix. One bucket of a backup of many is in the folder of its name.",
    );
  }
  if (!chosen.unreadable) return chosen;
  throw new Failure(
    `${location}/${NAMES.marker(chosen.stamp)} is damaged, or from a newer cdk8s-garage`,
    `Upgrade, or set 'asOf' to an earlier backup.`,
  );
}

export async function openEntry(location: S3Folder, folder: string, entry: Entry): Promise<Original> {
  const object = await location.head(storedName(folder, entry));
  if (object?.size === entry.size) return { source: location, object };
  throw new Damaged(`it ${object ? 'differs from the manifest' : 'is missing'} in ${location}/${folder}`);
}
