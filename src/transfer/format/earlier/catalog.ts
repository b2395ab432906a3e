// The backups of formats 1 and 2 in a folder, read from the names and records at its top.
import pLimit from 'p-limit';
import { EARLIER_NAMES, parseEarlierName, type EarlierName } from './names';
import { EARLIER_VERSION, type EarlierClaim, type EarlierMarker } from './records';
import { attempt, Failure, Unavailable } from '../../../clients/errors';
import { parseJson } from '../../../clients/http';
import { Damaged, Missing } from '../../../clients/location/errors';
import { S3Location } from '../../../clients/location/s3';
import type { S3Folder } from '../../../clients/s3/folder';
import { oldestFirst, type EarlierBackup } from '../backup';
import { SAME_TIME_MS } from '../clocks';
import { stampOf, timeOf } from '../names';
import type { Check } from '../records';
import { bytesOf } from '../series';

export interface EarlierCatalog {
  location: S3Folder;
  names: EarlierName[];
  /** Oldest first. */
  backups: EarlierBackup[];
  /** One that ended while this was read has only its name. */
  claims: (Partial<EarlierClaim> & EarlierName)[];
}

/** Undefined if it is gone. */
type Text = string | Damaged | undefined;

const RECORDS_AT_ONCE = 16;

export async function readEarlierCatalog(location: S3Folder): Promise<EarlierCatalog> {
  const names: EarlierName[] = [];
  for await (const child of location.children()) {
    const name = parseEarlierName(child.name);
    if (name) names.push({ ...name, writtenAt: child.writtenAt });
  }
  names.sort((a, b) => (a.name < b.name ? -1 : 1));
  const limit = pLimit(RECORDS_AT_ONCE);
  const read = (kind: EarlierName['kind']): Promise<{ name: EarlierName; text: Text }[]> =>
    Promise.all(
      names
        .filter((name) => name.kind === kind)
        .map((name) => limit(async () => ({ name, text: await readText(location, name.name) }))),
    );
  const [markers, claims, rehearsals] = await Promise.all([read('done'), read('claim'), read('rehearsal')]);
  const checks = new Map(rehearsals.map(({ name, text }) => [name.stamp, parsed<Check>(text)]));
  const backups = markers
    .filter(({ text }) => text !== undefined)
    .map(({ name, text }) => backupOf(location, name, text!, names))
    .map((backup) => ({ ...backup, check: checks.get(backup.folder) }));
  return {
    location,
    names,
    backups: oldestFirst(backups),
    claims: claims.map(({ name, text }) => ({ ...parsed<EarlierClaim>(text), ...name })),
  };
}

async function readText(location: S3Folder, name: string): Promise<Text> {
  const bytes = await attempt(location.service.retrying(() => bytesOf(new S3Location(location).read(name))));
  if (bytes instanceof Missing) return undefined;
  if (bytes instanceof Unavailable) return new Damaged(`${location}/${name} cannot be read (${bytes.problem})`);
  if (bytes instanceof Damaged) return bytes;
  if (bytes instanceof Failure) throw bytes;
  return bytes.toString();
}

const parsed = <Value>(text: Text): Value | undefined => (typeof text === 'string' ? parseJson(text) : undefined);

function backupOf(location: S3Folder, name: EarlierName, text: string | Damaged, names: EarlierName[]): EarlierBackup {
  const { stamp } = name;
  const backup = { location, stamp, time: timeOf(stamp) - datedAheadMs(name), folder: stamp };
  if (text instanceof Damaged) return { ...backup, unreadable: text };
  const hasManifest = (folder: string): boolean => names.some((each) => each.name === EARLIER_NAMES.manifest(folder));
  if (text === '' && !hasManifest(stamp)) return backup;
  const marker = parseJson<EarlierMarker>(text);
  if (marker?.version !== EARLIER_VERSION || !parseEarlierName(`${marker.folder}/`) || !marker.manifest?.checksum) {
    return { ...backup, unreadable: new Damaged(`${location}/${name.name} is damaged`) };
  }
  if (!hasManifest(marker.folder)) {
    return { ...backup, unreadable: new Missing(`${location}/${EARLIER_NAMES.manifest(marker.folder)}`) };
  }
  const wasDatedByNode = marker.nodeAheadSeconds === undefined;
  return { ...backup, time: wasDatedByNode ? backup.time : timeOf(stamp), folder: marker.folder, marker };
}

/** A run writes its records after it started, so a stamp that is later than that comes from a wrong clock. */
export function datedAheadMs({ stamp, writtenAt }: EarlierName): number {
  const aheadMs = writtenAt ? timeOf(stamp) - timeOf(stampOf(writtenAt)) : 0;
  return aheadMs > SAME_TIME_MS ? aheadMs : 0;
}

/** The folders that no backup counts on, oldest first. */
export function unfinishedOf({ names, backups }: EarlierCatalog): string[] {
  const used = new Set(backups.map(({ folder }) => folder));
  const stamps = names.filter(({ kind }) => kind === 'data' || kind === 'rehearsal').map(({ stamp }) => stamp);
  return [...new Set(stamps)].filter((stamp) => !used.has(stamp));
}
