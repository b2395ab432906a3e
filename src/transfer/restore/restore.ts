// Puts a backup's objects into a bucket. It never deletes.
import type { Choice } from './choice';
import { Failure, NotYet } from '../../clients/errors';
import { Damaged } from '../../clients/location/errors';
import { log } from '../../clients/log';
import { Changed } from '../../clients/s3/errors';
import type { S3Folder } from '../../clients/s3/folder';
import { foldersIn } from '../format/archive';
import { isInSeries } from '../format/backup';
import type { BackupLocation } from '../format/backup-location';
import type { Content } from '../format/checksum';
import { savedIn, type Saved } from '../format/contents';
import { parseEarlierName } from '../format/earlier/names';
import { FORMAT_FOLDER } from '../format/names';
import { contentOf, hasContent, holds } from '../objects/content';
import { differingHeaders, hasPlace, isUnderOwnKey, place, placeIfAbsent } from '../objects/place';
import type { Original } from '../objects/source';
import { drain, paired } from '../objects/streams';
import type { Destination } from '../objects/upload';
import { quoted } from '../tally';
import type { Task } from '../task';

export async function restore(task: Task, { backup, caveats: known }: Choice, target: S3Folder): Promise<string> {
  const { settings, tally, caveats } = task;
  const name = isInSeries(backup) ? `${backup.series}/${backup.stamp}` : `${backup.location}/${backup.stamp}`;
  log('step', `restoring ${name} into ${target}`);

  let kept = 0;
  const missed = { count: 0, example: '' };
  const restoreOne = async (saved: Saved): Promise<void> => {
    const { key } = saved;
    const opened = await open(task, saved);
    if (saved.entry?.missed) {
      log(
        'note',
        `${quoted(key)} could not be read for this backup, which has ${opened ? 'an earlier state' : 'nothing'} of it`,
      );
      if (missed.count++ === 0) missed.example = key;
    }
    if (!opened) return;
    const { content, original } = opened;
    const destination = { target, key, headers: original.object.headers };
    if (!hasPlace(destination, content.size)) return;
    const outcome = await restoreObject(task, content, original, destination);
    if (outcome === 'other') {
      kept++;
      log('note', `${quoted(key)} differs from the backup, and was left as it is`);
    }
    tally.count({ key, size: content.size }, outcome === 'written' ? 'copied' : 'unchanged');
  };
  const lost: Damaged[] = [];
  await drain(tally.each(paired(savedIn(backup, settings.keyPrefix, lost), []), restoreOne));
  if (lost.length > 0) {
    throw new NotYet(
      `the backup ${backup.stamp} is not restored whole, since a part of its manifest is lost: ${lost[0].problem}`,
      "For the objects in that part, set 'asOf' to another backup.",
    );
  }
  tally.assertNoFailure(`the backup ${backup.stamp} is not restored whole`);
  if (missed.count > 0) {
    throw new Failure(
      `all else is restored, but the backup ${backup.stamp} had missed ${missed.count} object(s), such as ${quoted(missed.example)}`,
      'Those are absent, or as an earlier backup had them. The log names them all.',
    );
  }
  if (settings.keyPrefix && tally.objects === 0) {
    throw new Failure(
      `no key in the backup ${backup.stamp} starts with ${quoted(settings.keyPrefix)}`,
      `Correct 'keyPrefix', or set 'asOf' to an earlier backup.`,
    );
  }
  if (kept > 0) caveats.push(`it left ${kept} object(s) that differ from the backup, which 'overwrite' replaces`);
  caveats.push(...known);
  return `restored the backup ${backup.stamp}`;
}

/** Undefined if the backup has nothing of it. */
export async function open(
  { link }: Task,
  saved: Saved,
): Promise<{ content: Content; original: Original } | undefined> {
  if (saved.entry) return saved.original && { content: saved.entry, original: saved.original };
  // With no manifest, each object is held against its own ETag.
  const object = await saved.folder.head(saved.key);
  if (!object) throw new Damaged(`it is missing in ${saved.folder}`);
  const original = { source: saved.folder, object };
  return { content: await contentOf(link, original), original };
}

async function restoreObject(
  task: Task,
  content: Content,
  original: Original,
  destination: Destination,
): Promise<'written' | 'same' | 'other'> {
  const found = await compareHeld(task, content, destination);
  if (found === 'same') return found;
  if (task.settings.overwrite) {
    await place(task.link, original, content, destination);
    return 'written';
  }
  if (found === 'other') return found;
  if (await placeIfAbsent(task.link, original, content, destination)) return 'written';
  const now = await compareHeld(task, content, destination);
  if (now === 'absent') throw new Changed(`${destination.target}`);
  // What it gave way to may be its own first try, whose answer was lost.
  return now === 'same' ? 'written' : now;
}

async function compareHeld(
  { link, settings }: Task,
  content: Content,
  destination: Destination,
): Promise<'absent' | 'same' | 'other'> {
  const object = await destination.target.head(destination.key);
  if (!object || !(await isUnderOwnKey(destination))) return 'absent';
  if (differingHeaders(destination.headers, object.headers).length > 0) return 'other';
  const original = { source: destination.target, object };
  if (!settings.overwrite) return (await holds(link, original, content)) ? 'same' : 'other';
  // It may be to replace objects whose blocks are lost, and those keep their ETags.
  return (await hasContent(link, original, content, 0).catch(() => false)) ? 'same' : 'other';
}

/** The buckets of a backup of many that are none of these. */
export async function bucketsLeftOut({ archive }: BackupLocation, restored: string[]): Promise<string[]> {
  const folders = (await foldersIn(archive.top)).filter(
    (name) => name !== FORMAT_FOLDER && !parseEarlierName(`${name}/`),
  );
  const named = (await archive.lastBackupsOf(await archive.all())).flatMap(({ marker }) => marker?.bucket ?? []);
  return [...new Set([...folders, ...named])].filter((name) => !restored.includes(name)).sort();
}
