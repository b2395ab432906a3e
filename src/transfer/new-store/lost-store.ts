// The stores that have backups in a location, and which backup each of their buckets comes back from.
import { createHash } from 'node:crypto';
import { Failure } from '../../clients/errors';
import { formerIdOf } from '../../spec/store-restore';
import { foldersIn } from '../format/archive';
import { newestOf, type Backup, type SeriesBackup } from '../format/backup';
import type { BackupLocation } from '../format/backup-location';
import { readCatalog } from '../format/catalog';
import { readEarlierCatalog } from '../format/earlier/catalog';
import { FORMAT_FOLDER, isoOf, stampOf } from '../format/names';
import { readStoreRecord, type SavedBucket, type SavedKey, type StoreRecord } from '../format/store-record';
import { collect, mapInOrder } from '../objects/streams';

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
  /** It has a record, and so tells whose its buckets were. */
  knowsOwners?: boolean;
  unreadable?: Failure;
  /** The stores that it was restored from, the last first. */
  ancestors?: LostStore[];
}

/** Stands for the folder of a store whose backups are all of format 1 or 2. */
export const TOP = '.';

/** Those with backups of many buckets. The one that wrote last comes first. */
export async function readStores(location: BackupLocation): Promise<LostStore[]> {
  const all: LostStore[] = [];
  for (const folder of await location.archive.stores()) all.push(await readStore(location, folder));
  return all.filter(({ buckets, unreadable }) => buckets.length > 0 || unreadable).sort((a, b) => b.lastAt - a.lastAt);
}

export const totalOf = ({ lastBackups }: LostStore, measure: 'objects' | 'bytes'): number =>
  lastBackups.reduce((sum, { marker }) => sum + (marker?.[measure] ?? 0), 0);

/** How many of its series have no marker that can be read, and so do not say which bucket they are of. */
export const namelessIn = ({ lastBackups }: LostStore): number => lastBackups.filter(({ marker }) => !marker).length;

export const describeStore = (store: LostStore): string =>
  `${store.folder} (${store.address ?? 'unreadable'}, from ${isoOf(stampOf(store.bornAt))} to ${isoOf(stampOf(store.lastAt))}, ${totalOf(store, 'objects')} objects)`;

/** By the listings, so that a marker counts which cannot be read just now. */
export async function lastWrittenAt({ lastBackups }: LostStore): Promise<number> {
  const names = await collect(mapInOrder(lastBackups, ({ series }) => series.names()));
  return names
    .flat()
    .reduce((last, { kind, writtenAt = 0 }) => (kind === 'done' ? Math.max(last, writtenAt) : last), 0);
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
    knowsOwners: !!record.buckets,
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

export async function ofEarlierRelease(location: BackupLocation): Promise<LostStore | undefined> {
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
  if (last) {
    const { backups } = await readCatalog(last.series);
    const begunWith = backups.filter(({ writtenAt = 0 }) => writtenAt <= asOf);
    return begunWith.length > 0 ? begunWith : backups;
  }
  if (!bucket.backupName || bucket.objects === 0) return [];
  // The store was lost before its first backup of this bucket, or its first after an upgrade.
  for (const ancestor of lost.ancestors ?? []) {
    const former = ancestor.buckets.find(({ id }) => bucket.formerIds?.includes(formerIdOf(id)));
    const backups = former ? await backupsOf(location, ancestor, former, Infinity) : [];
    if (backups.length > 0) return backups;
  }
  const earlier = bucket.home?.origin ? [] : await earlierBackupsOf(location, bucket.backupName);
  return earlier.filter(({ time }) => time + 1000 > (bucket.bornAt ?? 0));
}
