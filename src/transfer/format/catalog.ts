// What a location holds, read from the names and records at its top.
import pLimit from 'p-limit';
import { SAME_TIME_MS } from './clocks';
import { parseName, stampOf, timeOf, type Name } from './names';
import { BACKUP_VERSION, type Claim, type Marker, type Rehearsal } from './records';
import { parseJson } from '../../clients/http';
import type { S3Folder } from '../../clients/s3/folder';

export interface Backup {
  stamp: string;
  /** When it was started: its stamp, unless the location shows that to be wrong. */
  time: number;
  folder: string;
  /** Absent in version 1, and if it is unreadable. */
  marker?: Marker;
  /** Its marker is damaged, or of a later version. */
  unreadable?: boolean;
}

export interface Catalog {
  names: Name[];
  /** Those that count, oldest first. */
  backups: Backup[];
  /** One that ended while this was read has only its name. */
  claims: (Partial<Claim> & Name)[];
  /** By folder. */
  rehearsals: Map<string, Rehearsal | undefined>;
}

const RECORDS_AT_ONCE = 16;

export async function readNames(location: S3Folder): Promise<Name[]> {
  const names: Name[] = [];
  for await (const child of location.children()) {
    const name = parseName(child.name);
    if (name) names.push({ ...name, writtenAt: child.writtenAt });
  }
  return names.sort((a, b) => (a.name < b.name ? -1 : 1));
}

export async function readCatalog(location: S3Folder): Promise<Catalog> {
  const names = await readNames(location);
  const limit = pLimit(RECORDS_AT_ONCE);
  const read = (kind: Name['kind']): Promise<[Name, string | undefined][]> =>
    Promise.all(
      names
        .filter((name) => name.kind === kind)
        .map((name) =>
          limit(async (): Promise<[Name, string | undefined]> => [name, await location.readText(name.name)]),
        ),
    );
  const [markers, claims, rehearsals] = await Promise.all([read('done'), read('claim'), read('rehearsal')]);
  const backups = markers.filter(([, text]) => text !== undefined).map(([name, text]) => backupOf(name, text!, names));
  return {
    names,
    backups: backups.sort((a, b) => a.time - b.time),
    claims: claims.map(([name, text = '']) => ({ ...parseJson<Claim>(text), ...name })),
    rehearsals: new Map(rehearsals.map(([{ stamp }, text = '']) => [stamp, parseJson<Rehearsal>(text)])),
  };
}

function backupOf(name: Name, text: string, names: Name[]): Backup {
  const { stamp } = name;
  const time = timeOf(stamp) - datedAheadMs(name);
  const hasManifest = (): boolean => names.some((each) => each.name.startsWith(`${stamp}.manifest`));
  if (text === '' && !hasManifest()) return { stamp, time, folder: stamp };
  const marker = parseJson<Marker>(text);
  const isReadable = marker?.version === BACKUP_VERSION && parseName(`${marker.folder}/`) && marker.manifest?.checksum;
  if (!isReadable) return { stamp, time, folder: stamp, unreadable: true };
  const wasDatedByNode = marker.nodeAheadSeconds === undefined;
  return { stamp, time: wasDatedByNode ? time : timeOf(stamp), folder: marker.folder, marker };
}

/** A run writes its records after it started, so a stamp that is later than that comes from a wrong clock. */
export function datedAheadMs({ stamp, writtenAt }: Name): number {
  const aheadMs = writtenAt ? timeOf(stamp) - timeOf(stampOf(writtenAt)) : 0;
  return aheadMs > SAME_TIME_MS ? aheadMs : 0;
}

/** The one that was made last, whatever the others are dated. */
export function newestOf(backups: Backup[]): Backup | undefined {
  const followed = new Set(backups.flatMap(({ marker }) => marker?.follows ?? []));
  return backups.filter(({ stamp }) => !followed.has(stamp)).at(-1);
}

/** The folders that no backup counts on, oldest first. */
export function unfinishedOf({ names, backups }: Catalog): string[] {
  const used = new Set(backups.map(({ folder }) => folder));
  const stamps = names.filter(({ kind }) => kind === 'data' || kind === 'rehearsal').map(({ stamp }) => stamp);
  return [...new Set(stamps)].filter((stamp) => !used.has(stamp));
}
