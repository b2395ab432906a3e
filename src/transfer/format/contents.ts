// The objects of a backup, of any format.
import { isInSeries, type Backup, type EarlierBackup } from './backup';
import { readEarlierManifest } from './earlier/manifest';
import { storedName } from './earlier/names';
import { bodyRanges, readPage, type Entry } from './manifest';
import type { Series } from './series';
import { attempt, Failure, Unavailable } from '../../clients/errors';
import { Damaged } from '../../clients/location/errors';
import { Changed } from '../../clients/s3/errors';
import type { S3Folder } from '../../clients/s3/folder';
import type { Range } from '../../clients/s3/objects';
import type { Original, Reader } from '../objects/source';

export type Saved =
  | { key: string; entry: Entry; original?: Original }
  /** Format 1 is its folder alone, and has no entries. */
  | { key: string; entry?: undefined; folder: S3Folder };

/**
 * In the order of their keys. One that the backup missed, and has no earlier state of, has no original.
 *
 * @param lost is given each page of the manifest that cannot be read. Without it, such a page ends the list.
 */
export async function* savedIn(backup: Backup, keyPrefix = '', lost?: Damaged[]): AsyncGenerator<Saved> {
  const all = isInSeries(backup) ? inSeries(backup.series, backup.marker!.manifest, lost) : inFolder(backup);
  for await (const saved of all) if (saved.key.startsWith(keyPrefix)) yield saved;
}

async function* entriesIn(series: Series, manifest: string[], lost?: Damaged[]): AsyncGenerator<Entry> {
  for (const page of manifest) {
    const entries = await attempt(readPage(series, page));
    if (!(entries instanceof Failure)) yield* entries;
    else if (lost && (entries instanceof Damaged || entries instanceof Unavailable)) lost.push(entries);
    else throw entries;
  }
}

async function* inSeries(series: Series, manifest: string[], lost?: Damaged[]): AsyncGenerator<Saved> {
  for await (const entry of entriesIn(series, manifest, lost)) {
    const source: Reader = { toString: () => `${series}`, read: (_, range) => readRange(series, entry, range) };
    yield { key: entry.key, entry, original: entry.bodies && { source, object: entry } };
  }
}

/** As with any original, the reader holds what it gets against the entry's checksum. */
async function* readRange(series: Series, entry: Entry, wanted: Range): AsyncGenerator<Buffer> {
  const end = wanted.start + wanted.length;
  for (const [n, { start, length }] of bodyRanges(entry).entries()) {
    if (start + length <= wanted.start || start >= end) continue;
    let at = start;
    for await (const chunk of series.readUnchecked(entry.bodies![n])) {
      const limit = Math.min(end, start + length);
      const slice = chunk.subarray(Math.max(0, wanted.start - at), Math.max(0, limit - at));
      at += chunk.length;
      if (slice.length > 0) yield slice;
    }
    if (at !== start + length) throw new Damaged(`${series.bodies}/${entry.bodies![n]} has the wrong size`);
  }
}

async function* inFolder({ location, folder, marker }: EarlierBackup): AsyncGenerator<Saved> {
  if (!marker) {
    for await (const { key } of location.folder(folder).list()) yield { key, folder: location.folder(folder) };
    return;
  }
  for await (const entry of readEarlierManifest(location, marker)) {
    const stored = { ...entry, key: storedName(folder, entry), etag: '', headers: entry.safe ? {} : entry.headers };
    async function* read(_: unknown, range: Range): AsyncGenerator<Buffer> {
      try {
        yield* location.read(stored, range);
      } catch (error) {
        throw error instanceof Changed
          ? new Damaged(`it is missing, or has another size, in ${location}/${folder}`)
          : error;
      }
    }
    yield { key: entry.key, entry, original: { source: { toString: () => `${location}`, read }, object: entry } };
  }
}
