// What a run builds on: the bodies that it may name, and the entries of the last backup.
import { Bodies, isDamage } from './bodies';
import type { Flags } from './body-table';
import type { ReadBackShare } from './read-back';
import type { Start } from './start';
import { attempt, Failure } from '../../clients/errors';
import type { StoredFile } from '../../clients/location/location';
import { log } from '../../clients/log';
import type { Catalog } from '../format/catalog';
import { readPage, type Entry } from '../format/manifest';
import type { Series } from '../format/series';
import { merged } from '../objects/streams';
import type { Task } from '../task';

const MAX_TRIES_AT_SUSPECTS = 3;

export interface Groundwork {
  bodies: Bodies;
  /** What the last backup, or an unfinished run since, knew of each key. */
  earlier: AsyncIterable<Entry>;
}

/** @param oldBefore a body that was written before this time must be renewed */
export async function layGroundwork(
  task: Task,
  series: Series,
  { backups }: Catalog,
  { bases, unfinished }: Start,
  { share, oldBefore }: { share: ReadBackShare; oldBefore: number },
): Promise<Groundwork> {
  const [base, spare] = bases;
  const adopted = new Set(unfinished.map(({ run }) => run));
  // Reading them all may be what keeps runs from finishing. Their turns come all the same.
  const readsSuspects = unfinished.length < MAX_TRIES_AT_SUSPECTS;
  const suspectsAll = base?.check?.suspects === 'all';
  const flagsOf = ({ name, writtenAt = 0 }: StoredFile): Flags => {
    const isUsable = adopted.has(name.split('/')[0]);
    const wasWrittenSince = !isUsable && writtenAt > (base?.writtenAt ?? Infinity);
    return { isUsable, isSuspect: readsSuspects && (suspectsAll || wasWrittenSince), isOld: writtenAt < oldBefore };
  };
  const bodies = await Bodies.list(task, series, share, flagsOf);
  for (const { check } of backups) {
    if (Array.isArray(check?.suspects)) check.suspects.forEach((name) => bodies.table.mark(name, { isSuspect: true }));
  }

  const manifest = base?.marker!.manifest ?? [];
  const readable = await markUsable(bodies, manifest);
  if (readable.length < manifest.length && spare) await markUsable(bodies, spare.marker!.manifest);
  const [progress] = unfinished
    .filter(({ stamp }) => stamp > (base?.stamp ?? ''))
    .map((claim) => claim.progress ?? { manifest: [], entries: 0 })
    .sort((a, b) => b.entries - a.entries);
  return { bodies, earlier: merged(entriesIn(series, readable), entriesIn(series, progress?.manifest ?? [])) };
}

/** Resolves to the pages that can be read. */
async function markUsable({ series, table }: Bodies, manifest: string[]): Promise<string[]> {
  const readable: string[] = [];
  for (const page of manifest) {
    const entries = await pageOrDamage(series, page);
    table.mark(page, entries ? { isUsable: true, isSeenTo: true } : { isUsable: true, isBad: true });
    if (entries) readable.push(page);
    for (const name of entries?.flatMap((entry) => entry.bodies ?? []) ?? []) table.mark(name, { isUsable: true });
  }
  return readable;
}

async function* entriesIn(series: Series, manifest: string[]): AsyncGenerator<Entry> {
  for (const page of manifest) yield* (await pageOrDamage(series, page)) ?? [];
}

async function pageOrDamage(series: Series, page: string): Promise<Entry[] | undefined> {
  const entries = await attempt(readPage(series, page));
  if (!(entries instanceof Failure)) return entries;
  if (!isDamage(entries)) throw entries;
  log('note', `${entries.problem}, so the objects in that part of the manifest are read from the source again`);
  return undefined;
}
