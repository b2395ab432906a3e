// Reads the newest backup back, every byte, and holds it against its manifest.
import { Clock } from './clock';
import { chooseBackup, openEntry } from './open-backup';
import { ManifestFile } from './stored-manifest';
import { attempt, Failure } from '../../clients/errors';
import type { S3Folder } from '../../clients/s3/folder';
import { readCatalog } from '../format/catalog';
import type { Entry } from '../format/manifest';
import { NAMES } from '../format/names';
import { BACKUP_VERSION, type Marker, type Rehearsal } from '../format/records';
import { hasContent, mismatch } from '../objects/content';
import { drain, paired } from '../objects/streams';
import type { Task } from '../task';

export async function rehearse(task: Task, location: S3Folder): Promise<string> {
  const { backups, rehearsals } = await readCatalog(location);
  const job = task.job?.uid;
  const { stamp, time, folder, marker } = chooseBackup(location, backups);
  const earlier = rehearsals.get(folder);
  if (earlier && job && earlier.job === job) {
    if (earlier.passed) return `the backup ${stamp} was read back by an earlier pod of this Job`;
    throw new Failure(
      `the backup in ${location}/${folder} would not restore whole, as an earlier pod of this Job found`,
      "That pod's log names the objects. Make a new backup.",
    );
  }
  if (!marker) {
    throw new Failure(
      `the newest backup in ${location}, ${stamp}, has no manifest to check it by`,
      'Make a new backup.',
    );
  }
  const failure = await attempt(readBack(task, location, marker));
  // A backup that was pruned meanwhile has failed nothing.
  if (await location.head(NAMES.marker(stamp))) {
    const at = new Date(Clock.of(location, time).now()).toISOString();
    // The Job's next pod reads it all again, unless it could only find the same.
    const isFinal = !failure || task.tally.damaged > 0;
    const rehearsal: Rehearsal = { version: BACKUP_VERSION, at, passed: !failure, job: isFinal ? job : undefined };
    await location.writeText(NAMES.rehearsal(folder), JSON.stringify(rehearsal));
  }
  if (failure) throw failure;
  return `the backup ${stamp} reads back as its manifest says`;
}

async function readBack(task: Task, location: S3Folder, marker: Marker): Promise<void> {
  const check = async (entry: Entry): Promise<void> => {
    const original = await openEntry(location, marker.folder, entry);
    if (!(await hasContent(task.link, original, entry))) throw mismatch(original);
    task.tally.count(entry, 'unchanged');
  };
  const manifest = await ManifestFile.fetch(task, location, marker);
  await drain(task.tally.each(paired(manifest.entries(), []), check));
  task.tally.assertNoFailure(`the backup in ${location}/${marker.folder} would not restore whole`);
}
