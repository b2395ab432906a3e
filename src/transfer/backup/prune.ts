// Deletes old backups: first their markers, so that none counts while it is half gone, and then what nothing counts on.
import { Clock } from './clock';
import { expiredOf } from './retention';
import { log } from '../../clients/log';
import type { S3Folder } from '../../clients/s3/folder';
import type { Retention } from '../../spec/transfer-job';
import { datedAheadMs, readCatalog, unfinishedOf, type Backup, type Catalog } from '../format/catalog';
import { NAMES, timeOf } from '../format/names';
import { drain, mapInOrder } from '../objects/streams';
import type { Tally } from '../tally';

/** A folder with no claim or manifest may be that of a run of version 1, which gives no sign of life. */
const UNCLAIMED_MS = 7 * 86_400_000;

/** Resolves to why nothing was deleted, if there is such a reason. */
export async function prune(location: S3Folder, retention: Retention, tally: Tally): Promise<string | undefined> {
  const { backups } = await readCatalog(location);
  const clock = Clock.of(location);
  if (clock.doubt) return clock.doubt;
  const unreadable = backups.find((backup) => backup.unreadable);
  if (unreadable) {
    return `${NAMES.marker(unreadable.stamp)} is damaged or from a newer cdk8s-garage; upgrade, or delete that file`;
  }
  const expired = expiredOf(backups, retention, clock.now());
  for (const { stamp } of expired) {
    await location.delete(NAMES.marker(stamp));
    log('change', `deleted the backup ${stamp}`);
  }
  // Read again, since another run may have taken up one of their folders in the meantime.
  const catalog = await readCatalog(location);
  const { folders, claims } = leftoversOf(catalog, expired, clock.now());
  for (const folder of folders) await clear(location, folder, tally);
  for (const claim of claims) await location.delete(claim);
  return undefined;
}

function leftoversOf(catalog: Catalog, expired: Backup[], now: number): { folders: string[]; claims: string[] } {
  const isOld = (stamp: string): boolean => now - timeOf(stamp) > UNCLAIMED_MS;
  const ended = catalog.claims.filter((claim) =>
    claim.endsAt ? Date.parse(claim.endsAt) - datedAheadMs(claim) < now : isOld(claim.stamp),
  );
  const live = catalog.claims.filter((claim) => !ended.includes(claim));
  // Nobody can tell which folder these count on.
  if (live.some(({ endsAt }) => !endsAt) || catalog.backups.some(({ unreadable }) => unreadable)) {
    return { folders: [], claims: [] };
  }
  const isAtRest = (folder: string): boolean =>
    isOld(folder) ||
    [...ended, ...expired].some(({ stamp }) => stamp === folder) ||
    catalog.names.some(({ name }) => name === NAMES.manifest(folder));
  const isClaimed = (folder: string): boolean => live.some(({ stamp, base }) => [stamp, base].includes(folder));
  return {
    folders: unfinishedOf(catalog).filter((folder) => isAtRest(folder) && !isClaimed(folder)),
    claims: ended.map(({ name }) => name),
  };
}

async function clear(location: S3Folder, name: string, tally: Tally): Promise<void> {
  for (const folder of [name, NAMES.safeFolder(name)].map((each) => location.folder(each))) {
    await empty(folder, tally);
    await folder.abortUploads();
  }
  await location.delete(NAMES.rehearsal(name));
  await location.delete(NAMES.manifest(name));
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
