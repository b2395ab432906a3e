// Reads the listings of a location: one for each source of each store.
import { listingOf, type Listing } from './listing';
import { WrongKey } from '../../clients/location/errors';
import { foldersIn } from '../../transfer/format/archive';
import type { BackupLocation } from '../../transfer/format/backup-location';
import { readCatalog } from '../../transfer/format/catalog';
import { readEarlierCatalog } from '../../transfer/format/earlier/catalog';
import { parseEarlierName } from '../../transfer/format/earlier/names';
import { candidatesIn, type Wanted } from '../../transfer/format/history';
import { FORMAT_FOLDER } from '../../transfer/format/names';

/** More folders than this are somebody's data, and not those of a backup of many buckets. */
const MAX_FOLDERS = 5000;

/** @param shown how the user knows the location */
export async function readListings(location: BackupLocation, shown: string, wanted: Wanted): Promise<Listing[]> {
  const candidates = await candidatesIn(location, wanted);
  const readable = candidates.filter(({ marker }) => marker);
  const locked = candidates.find(({ unreadable }) => unreadable instanceof WrongKey);
  if (locked && readable.length === 0) throw locked.unreadable;
  const series = (readable.length > 0 ? readable : candidates).sort(
    (a, b) => (b.marker?.bornAt ?? 0) - (a.marker?.bornAt ?? 0),
  );
  const own = wanted.target ? series.find(({ isOwn }) => isOwn) : series[0];
  const formerNames = [wanted.formerName, ...(own?.marker?.formerNames ?? [])].filter((name) => name !== undefined);
  const earlier = await Promise.all(
    location.earlierFolders(wanted.bucket, [...new Set(formerNames)]).map(readEarlierCatalog),
  );

  const listings: Listing[] = own ? [] : [listingOf(shown, undefined, earlier)];
  for (const each of series) {
    const isOthers = !!wanted.target && !each.isOwn;
    const maker = `${isOthers ? 'of another store' : 'of the store'} at ${each.marker?.address}, in ${each.series.store}`;
    const title = series.length > 1 || isOthers ? `${shown} (${maker})` : shown;
    const listing = listingOf(title, await readCatalog(each.series), each === own ? earlier : []);
    const path = `${each.series}`;
    listings.push({ ...listing, series: path.slice(path.lastIndexOf(FORMAT_FOLDER)), isOthers: isOthers || undefined });
  }
  return listings;
}

/** Of the location itself, and of the buckets that have backups in it. */
export async function discoverListings(location: BackupLocation, shown: string): Promise<Listing[]> {
  const { archive } = location;
  const lastBackups = await archive.lastBackupsOf(await archive.all());
  const folders = (await foldersIn(archive.top))
    .filter((name) => name !== FORMAT_FOLDER && !parseEarlierName(`${name}/`))
    .slice(0, MAX_FOLDERS);
  const formerNames = lastBackups.flatMap(({ marker }) => marker?.formerNames ?? []);
  const buckets = lastBackups.flatMap(({ marker }) => marker?.bucket ?? []);
  const names = new Set([...folders.filter((name) => !formerNames.includes(name)), ...buckets].sort());
  const all = await readListings(location, shown, {});
  for (const bucket of names) all.push(...(await readListings(location, `${shown}/${bucket}`, { bucket })));
  const used = all.filter(({ backups }, n) => backups.length > 0 && isFirstOfSeries(all, n));
  if (used.length > 0) return used;
  const hint =
    folders.length > 0 ? ` Try --prefix with one of its folders, such as ${folders.slice(0, 5).join(', ')}.` : '';
  return [{ ...all[0], problem: all[0].problem + hint }];
}

/** A series whose markers cannot be read may be of any bucket, and so comes up for each. */
function isFirstOfSeries(all: Listing[], n: number): boolean {
  const { series, backups } = all[n];
  const isUnreadable = backups.every(({ state }) => state === 'unreadable');
  return !isUnreadable || all.findIndex((other) => other.series === series) === n;
}
