// What a series holds, read from its records.
import pLimit from 'p-limit';
import type { SeriesBackup } from './backup';
import { timeOf, type Name } from './names';
import type { Check, Claim, Marker } from './records';
import type { Series } from './series';
import { Failure } from '../../clients/errors';
import { Damaged } from '../../clients/location/errors';

export interface Catalog {
  names: Name[];
  /** Oldest first. */
  backups: SeriesBackup[];
  /** Of backups and of restores. One that cannot be read has only its name. */
  claims: (Name & Partial<Claim>)[];
}

const RECORDS_AT_ONCE = 16;

export async function readCatalog(series: Series): Promise<Catalog> {
  const names = await series.names();
  const limit = pLimit(RECORDS_AT_ONCE);
  const records = await Promise.all(names.map(({ name }) => limit(() => series.readRecord(name))));
  const read = names.map((name, n) => ({ name, record: records[n] })).filter(({ record }) => record);
  const readable = (kind: Name['kind']): typeof read =>
    read.filter(({ name, record }) => name.kind === kind && !(record instanceof Failure));
  const checks = new Map(readable('check').map(({ name, record }) => [name.stamp, record as Check]));
  return {
    names,
    backups: read
      .filter(({ name }) => name.kind === 'done')
      .map(({ name, record }) => ({ ...backupOf(series, name, record as Marker), check: checks.get(name.stamp) })),
    claims: read
      .filter(({ name }) => name.kind === 'claim' || name.kind === 'hold')
      .map(({ name, record }) => (record instanceof Failure ? name : { ...record, ...name })),
  };
}

function backupOf(series: Series, { name, stamp, writtenAt }: Name, marker: Marker | Failure): SeriesBackup {
  const backup = { series, stamp, time: timeOf(stamp), writtenAt };
  if (marker instanceof Failure) return { ...backup, unreadable: marker };
  const isWhole = Array.isArray(marker.manifest) && Array.isArray(marker.readBack?.rounds);
  return isWhole ? { ...backup, marker } : { ...backup, unreadable: new Damaged(`${series}/${name} is damaged`) };
}

/** The last backup whose marker can be read or, if there is none, the last of all. It reads no more than it must. */
export async function readLastBackup(series: Series, names: Name[]): Promise<SeriesBackup | undefined> {
  let unreadable: SeriesBackup | undefined;
  for (const name of names.filter(({ kind }) => kind === 'done').reverse()) {
    const record = await series.readRecord<Marker>(name.name);
    const backup = record && backupOf(series, name, record);
    if (backup?.marker) return backup;
    unreadable ??= backup;
  }
  return unreadable;
}
