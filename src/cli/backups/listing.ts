// What a location's records say of its backups.
import type { S3Folder } from '../../clients/s3/folder';
import { formatBytes } from '../../spec/quantity';
import { newestOf, readCatalog, unfinishedOf, type Backup, type Catalog } from '../../transfer/format/catalog';
import { clockDisagreement } from '../../transfer/format/clocks';
import { isoOf, parseName, stampOf } from '../../transfer/format/names';
import type { Marker, Rehearsal } from '../../transfer/format/records';
import { tableLines } from '../words';

export interface ListedBackup extends Partial<
  Pick<Marker, 'objects' | 'bytes' | 'copied' | 'unchanged' | 'shrunkFrom' | 'byHand' | 'nodeAheadSeconds'>
> {
  time: string;
  folder: string;
  state: 'verified' | 'no manifest' | 'unreadable' | 'unfinished';
  rehearsal?: Pick<Rehearsal, 'at' | 'passed'>;
}

export interface Listing {
  location: string;
  /** Oldest first. */
  backups: ListedBackup[];
  /** What is wrong with the newest. */
  problem?: string;
}

/** More folders than this are somebody's data, and not those of a backup of many buckets. */
const MAX_FOLDERS = 5000;

function listed({ time, folder, marker, unreadable }: Backup, { rehearsals, names }: Catalog): ListedBackup {
  const { objects, bytes, copied, unchanged, shrunkFrom, byHand, nodeAheadSeconds } = marker ?? {};
  const hasManifest = marker && names.some(({ name }) => name.startsWith(`${folder}.manifest`));
  const stateIfReadable = marker ? 'verified' : 'no manifest';
  const state = unreadable || (marker && !hasManifest) ? 'unreadable' : stateIfReadable;
  const record = rehearsals.get(folder);
  const rehearsal = record && { at: record.at, passed: record.passed };
  const counts = { objects, bytes, copied, unchanged };
  return { time: isoOf(stampOf(time)), folder, state, ...counts, shrunkFrom, byHand, nodeAheadSeconds, rehearsal };
}

function problemOf(newest: ListedBackup | undefined): string | undefined {
  if (!newest) return 'There is no finished backup.';
  if (newest.state === 'unreadable') return 'The newest backup is damaged, or from a newer cdk8s-garage.';
  if (newest.state === 'no manifest') {
    return 'The newest backup is from release 1.0, which verified none. Make a new one.';
  }
  if (newest.rehearsal?.passed === false) return 'The newest backup failed its rehearsal. Make a new one.';
  const disagreement = clockDisagreement(newest.nodeAheadSeconds ?? 0);
  if (disagreement) return `The newest run pruned nothing: ${disagreement}. Correct the one that is wrong.`;
  return (
    newest.shrunkFrom &&
    `The source has shrunk since ${isoOf(newest.shrunkFrom)}, so nothing is pruned. If that is meant, raise 'maxShrinkPercent'.`
  );
}

/** @param shown how the user knows the location */
export async function readListing(location: S3Folder, shown: string): Promise<Listing> {
  const catalog = await readCatalog(location);
  const finished = catalog.backups.map((backup) => listed(backup, catalog));
  const unfinished = unfinishedOf(catalog).map((folder): ListedBackup => ({
    time: isoOf(folder),
    folder,
    state: 'unfinished',
  }));
  const backups = [...finished, ...unfinished].sort((a, b) => (a.time < b.time ? -1 : 1));
  const newest = newestOf(catalog.backups);
  return { location: shown, backups, problem: problemOf(newest && listed(newest, catalog)) };
}

/** The location itself, and those of its folders that hold backups. */
export async function discoverListings(location: S3Folder, shown: string): Promise<Listing[]> {
  const folders: string[] = [];
  for await (const { name: child } of location.children()) {
    if (child.endsWith('/') && !parseName(child) && folders.push(child.slice(0, -1)) >= MAX_FOLDERS) break;
  }
  const all = [await readListing(location, shown)];
  for (const name of folders) all.push(await readListing(location.folder(name), `${shown}/${name}`));
  const used = all.filter(({ backups }) => backups.length > 0);
  if (used.length > 0) return used;
  const hint =
    folders.length > 0 ? ` Try --prefix with one of its folders, such as ${folders.slice(0, 5).join(', ')}.` : '';
  return [{ ...all[0], problem: all[0].problem + hint }];
}

const VERIFIED: Record<ListedBackup['state'], string> = {
  verified: 'yes',
  'no manifest': 'no: it has no manifest',
  unreadable: 'no: it cannot be read',
  unfinished: 'no: unfinished, and does not count',
};

export function listingsText(listings: Listing[]): string {
  const row = ({ time, objects, bytes, copied, unchanged, state, rehearsal }: ListedBackup): string[] => [
    time,
    ...[objects, bytes === undefined ? undefined : formatBytes(bytes), copied, unchanged].map(
      (cell) => `${cell ?? '-'}`,
    ),
    VERIFIED[state],
    rehearsal ? `${rehearsal.passed ? 'passed' : 'FAILED'} ${rehearsal.at.replace(/\.\d+/, '')}` : '-',
  ];
  const head = ['Started', 'Objects', 'Size', 'Copied', 'Unchanged', 'Verified', 'Rehearsal'];
  const section = ({ location, backups, problem }: Listing): string =>
    [
      location,
      ...(problem ? [problem] : []),
      ...(backups.length > 0 ? tableLines([head, ...backups.map(row)]) : []),
    ].join('\n  ');
  return listings.map(section).join('\n\n');
}
