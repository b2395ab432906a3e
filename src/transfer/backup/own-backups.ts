// The backups of one source in a location: its series, and what earlier releases made of it.
import type { Predecessors } from './predecessors';
import { unfinishedSince } from './start';
import { ENCRYPTED } from '../../clients/location/encryption';
import { WrongKey } from '../../clients/location/errors';
import type { Archive } from '../format/archive';
import { oldestFirst, type Backup, type SeriesBackup } from '../format/backup';
import type { BackupLocation } from '../format/backup-location';
import { readCatalog, readLastBackup, type Catalog } from '../format/catalog';
import { readEarlierCatalog, type EarlierCatalog } from '../format/earlier/catalog';
import { idOfSeries, type Origin } from '../format/origin';
import type { Series } from '../format/series';

export interface Subject {
  location: BackupLocation;
  origin: Origin;
  /** Its name, if it is one of many. */
  bucket?: string;
  formerName?: string;
  /** A backup from before this time is of another store, which had this one's place. */
  notBefore?: number;
  predecessors?: Predecessors;
}

export interface OwnBackups {
  series: Series;
  catalog: Catalog;
  earlier: EarlierCatalog[];
  /** Of all formats, oldest first. */
  backups: Backup[];
  /** Those of formats 1 and 2 that an earlier store made. */
  inherited: Backup[];
  /** The bucket's other names that still have backups under them. */
  formerNames: string[];
}

export async function readOwnBackups({
  location,
  origin,
  bucket,
  formerName,
  notBefore = 0,
}: Subject): Promise<OwnBackups> {
  const series = await location.archive.seriesFor(origin);
  const catalog = await readCatalog(series);
  const told = catalog.backups.flatMap(({ marker }) => [marker?.bucket, ...(marker?.formerNames ?? [])]);
  const names = [...new Set([formerName, ...told])].filter((name) => name !== undefined && name !== bucket) as string[];
  const earlier = await Promise.all(location.earlierFolders(bucket, bucket ? names : []).map(readEarlierCatalog));
  const all = earlier.flatMap(({ backups }) => backups);
  return {
    series,
    catalog,
    earlier,
    backups: oldestFirst<Backup>([...all.filter(({ time }) => time + 1000 > notBefore), ...catalog.backups]),
    inherited: all.filter(({ time }) => time + 1000 <= notBefore),
    formerNames: names.filter((_, n) => earlier[n + 1]?.names.length > 0),
  };
}

/** Throws unless the key fits the backups that exist. Resolves to when the last run started, if it did not finish. */
export async function lookBeforeWriting({ location, origin }: Subject): Promise<number | undefined> {
  const series = await location.archive.seriesFor(origin);
  const names = await series.names();
  const last = await readLastBackup(
    series,
    names.filter(({ name }) => name.endsWith(ENCRYPTED)),
  );
  if (last?.unreadable instanceof WrongKey) throw last.unreadable;
  if ((await location.archive.storesOf(origin)).size === 0) await assertKeyFitsAny(location.archive);
  return unfinishedSince(names);
}

/** A store that is made anew has no backup of its own to hold its key against. */
async function assertKeyFitsAny(archive: Archive): Promise<void> {
  const lastBackups = await archive.lastBackupsOf(await archive.all());
  const locked = lastBackups.find(({ unreadable }) => unreadable instanceof WrongKey);
  if (locked && !lastBackups.some(({ marker }) => marker?.keyId)) throw locked.unreadable;
}

/** The last backup of each series that another store, or an earlier bucket of this name, made of the same source. */
export async function othersOf({ location: { archive }, origin, bucket }: Subject): Promise<SeriesBackup[]> {
  const others = (await archive.all()).filter(({ name }) => !origin.storeIds.has(idOfSeries(name)));
  return (await archive.lastBackupsOf(others)).filter(({ marker }) => marker && marker.bucket === bucket);
}
