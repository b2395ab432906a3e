// Puts a backup's objects into a bucket. It never deletes.
import { amountOf } from './guards';
import { chooseBackup, openEntry } from './open-backup';
import { ManifestFile } from './stored-manifest';
import { Failure } from '../../clients/errors';
import { log } from '../../clients/log';
import { Changed } from '../../clients/s3/errors';
import type { S3Folder } from '../../clients/s3/folder';
import { readCatalog, type Backup } from '../format/catalog';
import type { Content } from '../format/checksum';
import type { Entry } from '../format/manifest';
import { parseName } from '../format/names';
import { contentOf, hasContent, holds } from '../objects/content';
import { differingHeaders, hasPlace, isUnderOwnKey, place, placeIfAbsent } from '../objects/place';
import { Damaged, type Original } from '../objects/source';
import { collect, drain, paired } from '../objects/streams';
import type { Destination } from '../objects/upload';
import { quoted } from '../tally';
import type { Task } from '../task';

/** An object of a backup, which is looked at only when it is its turn. */
interface Saved {
  key: string;
  open(): Promise<{ entry: Content & Pick<Entry, 'headers'>; original(): Promise<Original> }>;
}

export async function restore(task: Task, location: S3Folder, target: S3Folder): Promise<string> {
  const { settings, tally, caveats } = task;
  const { backups } = await readCatalog(location);
  const backup = chooseBackup(location, backups, settings.asOf);
  await assertNotEmpty(task, location, backups, backup);
  log('step', `restoring ${location}/${backup.stamp} into ${target}`);

  let kept = 0;
  const restoreOne = async ({ key, open }: Saved): Promise<void> => {
    const { entry, original } = await open();
    const destination = { target, key, headers: entry.headers };
    if (!hasPlace(destination, entry.size)) return;
    const outcome = await restoreObject(task, entry, original, destination);
    if (outcome === 'other') {
      kept++;
      log('note', `${quoted(key)} differs from the backup, and was left as it is`);
    }
    tally.count({ key, size: entry.size }, outcome === 'written' ? 'copied' : 'unchanged');
  };
  await drain(tally.each(paired(savedIn(task, location, backup), []), restoreOne));
  tally.assertNoFailure(`the backup ${backup.stamp} is not restored whole`);
  if (settings.keyPrefix && tally.objects === 0) {
    throw new Failure(
      `no key in the backup ${backup.stamp} starts with ${quoted(settings.keyPrefix)}`,
      `Correct 'keyPrefix', or set 'asOf' to an earlier backup.`,
    );
  }
  if (kept > 0) caveats.push(`it left ${kept} object(s) that differ from the backup, which 'overwrite' replaces`);
  if (!backup.marker) caveats.push('the backup has no manifest to show that it is whole');
  if (backup.marker?.shrunkFrom) {
    caveats.push(`the backup is much smaller than ${backup.marker.shrunkFrom}, which 'asOf' can choose`);
  }
  return `restored the backup ${backup.stamp}`;
}

async function restoreObject(
  task: Task,
  content: Content,
  original: () => Promise<Original>,
  destination: Destination,
): Promise<'written' | 'same' | 'other'> {
  const found = await compareHeld(task, content, destination);
  if (found === 'same') return found;
  if (task.settings.overwrite) {
    await place(task.link, await original(), content, destination);
    return 'written';
  }
  if (found === 'other') return found;
  if (await placeIfAbsent(task.link, await original(), content, destination)) return 'written';
  const now = await compareHeld(task, content, destination);
  if (now === 'absent') throw new Changed(`${destination.target}`);
  // What it gave way to may be its own first try, whose answer was lost.
  return now === 'same' ? 'written' : now;
}

/** The folders of a backup of many buckets that are none of these. */
export async function bucketsLeftOut(location: S3Folder, restored: string[]): Promise<string[]> {
  const names = (await collect(location.children())).map(({ name }) => name);
  const folders = names.filter((name) => name.endsWith('/') && !parseName(name));
  return folders.map((name) => name.slice(0, -1)).filter((name) => !restored.includes(name));
}

/** Among many buckets, one that has always been empty is no mistake. */
async function assertNotEmpty(
  { settings }: Task,
  location: S3Folder,
  backups: Backup[],
  chosen: Backup,
): Promise<void> {
  if ((await amountOf(location, chosen)).objects > 0) return;
  if (settings.to.many && backups.every(({ marker }) => marker?.objects === 0)) return;
  throw new Failure(`the backup ${chosen.stamp} in ${location} holds no object`, `Set 'asOf' to an earlier one.`);
}

async function* savedIn(task: Task, location: S3Folder, { folder, marker }: Backup): AsyncGenerator<Saved> {
  const { keyPrefix = '' } = task.settings;
  if (marker) {
    for await (const entry of (await ManifestFile.fetch(task, location, marker)).entries()) {
      const original = (): Promise<Original> => openEntry(location, folder, entry);
      if (entry.key.startsWith(keyPrefix)) yield { key: entry.key, open: async () => ({ entry, original }) };
    }
    return;
  }
  // Version 1 is its folder alone, so each object is held against its own ETag.
  const source = location.folder(folder);
  for await (const { key } of source.list(keyPrefix)) {
    const open: Saved['open'] = async () => {
      const object = await source.head(key);
      if (!object) throw new Damaged(`it is missing in ${source}`);
      const entry = { ...(await contentOf(task.link, { source, object })), headers: object.headers };
      return { entry, original: async () => ({ source, object }) };
    };
    yield { key, open };
  }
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
