// Which store's backups a new store takes, and which backup of each bucket.
import { createHash } from 'node:crypto';
import { Failure } from '../../clients/errors';
import { WrongKey } from '../../clients/location/errors';
import { foldersIn } from '../format/archive';
import { newestOf, type Backup, type SeriesBackup } from '../format/backup';
import type { BackupLocation } from '../format/backup-location';
import { readCatalog } from '../format/catalog';
import { readEarlierCatalog } from '../format/earlier/catalog';
import { FORMAT_FOLDER, isoOf, stampOf } from '../format/names';
import { readStoreRecord, type SavedBucket, type SavedKey, type StoreRecord } from '../format/store-record';

export interface LostStore {
  folder: string;
  address?: string;
  buckets: SavedBucket[];
  keys?: SavedKey[];
  /** One for each of its series. */
  lastBackups: SeriesBackup[];
  bornAt: number;
  /** When it last wrote to the location. */
  lastAt: number;
  unreadable?: Failure;
}

/** Stands for the folder of a store whose backups are all of format 1 or 2. */
const TOP = '.';

/**
 * Undefined if the location has no backup of many buckets.
 *
 * @param chosen the folder that a person, or an earlier pod, has chosen
 * @param howToChoose the command by which a person does
 */
export async function findLostStore(
  location: BackupLocation,
  { address, chosen, howToChoose }: { address: string; chosen?: string; howToChoose: (folder: string) => string },
): Promise<LostStore | undefined> {
  const all: LostStore[] = [];
  for (const folder of await location.archive.stores()) all.push(await readStore(location, folder));
  const stores = all
    .filter(({ buckets, unreadable }) => buckets.length > 0 || unreadable)
    .sort((a, b) => b.lastAt - a.lastAt);
  if (chosen === TOP || (stores.length === 0 && !chosen)) return ofEarlierRelease(location);

  const lost = chosen ? stores.find(({ folder }) => folder === chosen) : onlyLikely(stores, address);
  if (lost?.unreadable instanceof WrongKey) throw lost.unreadable;
  if (lost?.unreadable) {
    throw new Failure(
      lost.unreadable.problem,
      'If it stays so, delete that file, and the restore goes on without what it held.',
    );
  }
  if (lost) return lost;
  const problem = chosen
    ? `${location} has no backups in ${chosen}`
    : `${location} has backups of several stores that may be meant`;
  throw new Failure(
    `${problem}. It has ${stores.map(describe).join(', ') || 'none'}`,
    `Choose one: ${howToChoose(chosen ? '<folder>' : stores[0].folder)}`,
  );
}

const totalOf = ({ lastBackups }: LostStore, measure: 'objects' | 'bytes'): number =>
  lastBackups.reduce((sum, { marker }) => sum + (marker?.[measure] ?? 0), 0);

const describe = (store: LostStore): string =>
  `${store.folder} (${store.address ?? 'unreadable'}, from ${isoOf(stampOf(store.bornAt))} to ${isoOf(stampOf(store.lastAt))}, ${totalOf(store, 'objects')} objects)`;

/** The one that wrote last from this address, unless it may be a copy of an older one, or what was left after a loss. */
function onlyLikely(newestFirst: LostStore[], address: string): LostStore | undefined {
  const likely = newestFirst.find((store) => (store.address ?? address) === address) ?? newestFirst[0];
  const isMuchLarger = (other: LostStore): boolean =>
    totalOf(other, 'objects') > 2 * totalOf(likely, 'objects') ||
    totalOf(other, 'bytes') > 2 * totalOf(likely, 'bytes');
  const isRival = (other: LostStore): boolean => {
    if (other.bornAt > likely.lastAt) return true;
    if (other.bornAt >= likely.bornAt) return false;
    const ranBeside = other.lastAt > likely.bornAt;
    return ranBeside ? other.address === likely.address || likely.address !== address : isMuchLarger(other);
  };
  return !likely.unreadable && newestFirst.some((other) => other !== likely && isRival(other)) ? undefined : likely;
}

async function readStore({ archive }: BackupLocation, folder: string): Promise<LostStore> {
  const all = await archive.lastBackupsOf((await archive.all()).filter(({ series }) => series.store === folder));
  const lastBackups = all.filter(({ marker }) => !marker || marker.bucket);
  const read = await readStoreRecord(archive.folderOf(folder));
  const record: Partial<StoreRecord> = read instanceof Failure ? {} : (read ?? {});
  const buckets = record.buckets ?? bucketsIn(lastBackups);
  const lastAt = Math.max(record.at ?? 0, ...lastBackups.map(({ time }) => time));
  const withoutMarker = read ? undefined : lastBackups.find(({ unreadable }) => unreadable)?.unreadable;
  return {
    folder,
    address: record.address ?? lastBackups.find(({ marker }) => marker)?.marker!.address,
    buckets,
    keys: record.keys,
    lastBackups,
    bornAt: Math.min(lastAt, ...buckets.map(({ bornAt = Infinity }) => bornAt)),
    lastAt,
    unreadable: read instanceof Failure ? read : withoutMarker,
  };
}

const bucketNamed = (name: string, objects: number, bornAt?: number): SavedBucket => ({
  id: createHash('sha256').update(name).digest('hex'),
  aliases: name.length < 64 ? [name] : [],
  backupName: name,
  objects,
  bornAt,
});

/** For a backup that kept no record of its store. Of two buckets that had one name, the later is taken. */
function bucketsIn(lastBackups: SeriesBackup[]): SavedBucket[] {
  const markers = [...lastBackups].sort((a, b) => a.time - b.time).flatMap(({ marker }) => marker ?? []);
  return [
    ...new Map(markers.map(({ bucket, objects, bornAt }) => [bucket, bucketNamed(bucket!, objects, bornAt)])).values(),
  ];
}

async function ofEarlierRelease(location: BackupLocation): Promise<LostStore | undefined> {
  const buckets: SavedBucket[] = [];
  for (const name of (await foldersIn(location.archive.top)).filter((each) => each !== FORMAT_FOLDER)) {
    const backup = newestOf(await earlierBackupsOf(location, name));
    if (backup) buckets.push(bucketNamed(name, backup.marker?.objects ?? 1));
  }
  return buckets.length > 0 ? { folder: TOP, buckets, lastBackups: [], bornAt: 0, lastAt: 0 } : undefined;
}

async function earlierBackupsOf(location: BackupLocation, name: string): Promise<Backup[]> {
  const [folder] = location.earlierFolders(name);
  return folder ? (await readEarlierCatalog(folder)).backups : [];
}

/** By its time, which a rename keeps. Two buckets can have one time, and then the name tells. */
export function lastBackupOf(
  { lastBackups, buckets }: LostStore,
  { bornAt, backupName }: SavedBucket,
): SeriesBackup | undefined {
  const sameTime = lastBackups.filter(({ marker }) => backupName && marker && marker.bornAt === bornAt);
  const isOfAnother = ({ marker }: SeriesBackup): boolean =>
    buckets.some((other) => other.backupName === marker!.bucket && other.bornAt === bornAt);
  return (
    sameTime.find(({ marker }) => marker!.bucket === backupName) ?? sameTime.find((backup) => !isOfAnother(backup))
  );
}

/**
 * Oldest first.
 *
 * @param asOf if the store that made them still lives, a later pod must not take a later one
 */
export async function backupsOf(
  location: BackupLocation,
  lost: LostStore,
  bucket: SavedBucket,
  asOf: number,
): Promise<Backup[]> {
  const last = lastBackupOf(lost, bucket);
  if (!last) {
    const mayHaveEarlier = bucket.backupName && bucket.objects > 0 && !bucket.home?.origin;
    const earlier = mayHaveEarlier ? await earlierBackupsOf(location, bucket.backupName!) : [];
    return earlier.filter(({ time }) => time + 1000 > (bucket.bornAt ?? 0));
  }
  const { backups } = await readCatalog(last.series);
  const begunWith = backups.filter(({ marker }) => !marker || Date.parse(marker.verifiedAt) <= asOf);
  return begunWith.length > 0 ? begunWith : backups;
}
