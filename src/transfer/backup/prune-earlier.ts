// Clears the folders of formats 1 and 2 that no marker names any more.
import type { S3Folder } from '../../clients/s3/folder';
import type { EarlierBackup } from '../format/backup';
import { datedAheadMs, readEarlierCatalog, unfinishedOf, type EarlierCatalog } from '../format/earlier/catalog';
import { EARLIER_NAMES } from '../format/earlier/names';
import { timeOf } from '../format/names';
import { drain, mapInOrder } from '../objects/streams';
import type { Tally } from '../tally';

/** A folder with no claim or manifest may be that of a run of format 1, which gives no sign of life. */
const UNCLAIMED_MS = 7 * 86_400_000;

const isOld = (stamp: string, now: number): boolean => now - timeOf(stamp) > UNCLAIMED_MS;

export function liveClaimsOf({ claims }: EarlierCatalog, now: number): EarlierCatalog['claims'] {
  return claims.filter((claim) =>
    claim.endsAt ? Date.parse(claim.endsAt) - datedAheadMs(claim) >= now : !isOld(claim.stamp, now),
  );
}

/** Resolves to whether it cleared one. */
export async function clearEarlier(
  location: S3Folder,
  expired: EarlierBackup[],
  now: number,
  tally: Tally,
): Promise<boolean> {
  // Read again, since a restore may have claimed one of their folders in the meantime.
  const catalog = await readEarlierCatalog(location);
  const live = liveClaimsOf(catalog, now);
  const ended = catalog.claims.filter((claim) => !live.includes(claim));
  // Nobody can tell which folder these count on.
  if (live.some(({ endsAt }) => !endsAt) || catalog.backups.some(({ unreadable }) => unreadable)) return false;
  const isAtRest = (folder: string): boolean =>
    isOld(folder, now) ||
    [...ended, ...expired].some(({ stamp }) => stamp === folder) ||
    catalog.names.some(({ name }) => name === EARLIER_NAMES.manifest(folder));
  const isClaimed = (folder: string): boolean => live.some(({ stamp, base }) => [stamp, base].includes(folder));
  const folders = unfinishedOf(catalog).filter((folder) => isAtRest(folder) && !isClaimed(folder));
  for (const folder of folders) await clear(location, folder, tally);
  for (const { name } of ended) await location.delete(name);
  return folders.length > 0;
}

async function clear(location: S3Folder, name: string, tally: Tally): Promise<void> {
  for (const folder of [name, EARLIER_NAMES.safeFolder(name)].map((each) => location.folder(each))) {
    await empty(folder, tally);
    await folder.abortUploads();
  }
  await location.delete(EARLIER_NAMES.rehearsal(name));
  await location.delete(EARLIER_NAMES.manifest(name));
}

/** MinIO lists `a/b` only once `a` is gone, so this goes on for as long as it finds something new. */
async function empty(folder: S3Folder, tally: Tally, firstBefore?: string): Promise<void> {
  let first: string | undefined;
  const remove = async ({ key }: { key: string }): Promise<void> => {
    first ??= key;
    await folder.delete(key);
    tally.countDeleted();
  };
  await drain(mapInOrder(folder.list(), remove));
  if (first !== undefined && first !== firstBefore) await empty(folder, tally, first);
}
