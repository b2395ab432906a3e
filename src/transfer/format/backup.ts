// A backup that counts, of any format.
import type { EarlierMarker } from './earlier/records';
import type { Check, Marker, MarkerFacts } from './records';
import type { Series } from './series';
import type { Failure } from '../../clients/errors';
import type { S3Folder } from '../../clients/s3/folder';

export interface Dated {
  stamp: string;
  /** When it was started. */
  time: number;
  /** Absent in format 1, and if it is unreadable. */
  marker?: MarkerFacts;
  /** Why its marker cannot be read. */
  unreadable?: Failure;
  check?: Check;
}

export interface SeriesBackup extends Dated {
  series: Series;
  marker?: Marker;
  /** When its marker was, by the location's clock. */
  writtenAt?: number;
}

/** Of format 1 or 2. */
export interface EarlierBackup extends Dated {
  location: S3Folder;
  folder: string;
  marker?: EarlierMarker;
}

export type Backup = SeriesBackup | EarlierBackup;

export const isInSeries = (backup: Backup): backup is SeriesBackup => 'series' in backup;

export const oldestFirst = <Item extends Dated>(backups: Item[]): Item[] =>
  [...backups].sort((a, b) => a.time - b.time);

/** The one that was made last, whatever the others are dated. */
export function newestOf<Item extends Dated>(backups: Item[]): Item | undefined {
  const followed = new Set(backups.flatMap(({ marker }) => marker?.follows ?? []));
  return backups.filter(({ stamp }) => !followed.has(stamp)).at(-1);
}
