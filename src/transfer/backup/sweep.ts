// Deletes the bodies that no backup and no claim names. On its way it finds the damage in the backups that stay.
import { isDamage, type Bodies } from './bodies';
import { attempt, Failure } from '../../clients/errors';
import { log } from '../../clients/log';
import type { SeriesBackup } from '../format/backup';
import { readCatalog, type Catalog } from '../format/catalog';
import { readPage, type Entry } from '../format/manifest';
import { NAMES } from '../format/names';
import { BACKUP_VERSION, type Check } from '../format/records';
import type { Series } from '../format/series';
import { drain, mapInOrder } from '../objects/streams';
import { quoted } from '../tally';
import type { Task } from '../task';

/** What a page of a manifest was found to be. */
interface Page {
  unreadable?: Failure;
  /** How many of its objects lack a sound body, and one of them. */
  harmed: number;
  example?: string;
}

const MAX_LOOKS = 5;

/**
 * Resolves to caveats.
 *
 * @param before as it was before the bodies were listed. That listing says nothing of later backups.
 */
export async function sweep(task: Task, bodies: Bodies, before: Catalog, now: number): Promise<string[]> {
  const { series, table } = bodies;
  const catalog = await readSteadyCatalog(series);
  if (!catalog) return ['no body was deleted, since other runs kept starting and ending'];
  const pages = new Map<string, Page>();
  const survey = async (manifest: string[]): Promise<Page[]> => {
    for (const page of manifest) if (!pages.has(page)) pages.set(page, await surveyPage(task, bodies, page));
    return manifest.map((page) => pages.get(page)!);
  };
  const caveats: string[] = [];
  for (const backup of catalog.backups) {
    const found = await survey(backup.marker?.manifest ?? []);
    const wasListed = before.backups.some(({ stamp }) => stamp === backup.stamp);
    if (wasListed) caveats.push(...(await reportDamage(backup, found, now)));
  }
  for (const manifest of catalog.claims.flatMap(({ manifests = [] }) => manifests)) await survey(manifest);

  const unread = [...catalog.backups, ...pages.values()].find(({ unreadable }) => unreadable)?.unreadable?.problem;
  const unknownClaim = catalog.claims.find(({ runs }) => !runs);
  const obstacle = unread ?? (unknownClaim && `${series}/${unknownClaim.name} cannot be read`);
  if (obstacle) return [...caveats, `no body is deleted until this has expired: ${obstacle}`];

  const claimed = new Set(catalog.claims.flatMap(({ runs }) => runs));
  function* unneeded(): Generator<string> {
    for (const { name, isNamed, isMissing } of table.all()) {
      if (!isNamed && !isMissing && !claimed.has(name.split('/')[0])) yield name;
    }
  }
  const remove = async (name: string): Promise<void> => {
    await series.bodies.delete(name);
    task.tally.countDeleted();
  };
  await drain(mapInOrder(unneeded(), remove));
  return caveats;
}

/**
 * The records as they all were at one moment. Any run that starts later builds only on what they keep. Undefined if
 * they do not stay still.
 */
async function readSteadyCatalog(series: Series): Promise<Catalog | undefined> {
  const listingOf = (names: Catalog['names']): string => names.map(({ name }) => name).join();
  for (let look = 0; look < MAX_LOOKS; look++) {
    const catalog = await readCatalog(series);
    const records = catalog.names.filter(({ kind }) => kind !== 'check');
    const hasReadAll = records.length === catalog.backups.length + catalog.claims.length;
    if (hasReadAll && listingOf(await series.names()) === listingOf(catalog.names)) return catalog;
  }
  return undefined;
}

/** Marks all that it names, and reads back what is due of that. */
async function surveyPage({ link }: Task, bodies: Bodies, page: string): Promise<Page> {
  const { series, table } = bodies;
  table.mark(page, { isNamed: true });
  const entries = await attempt(readPage(series, page));
  if (entries instanceof Failure && !isDamage(entries)) throw entries;
  if (entries instanceof Failure) return { unreadable: entries, harmed: 0 };

  const doubtful: Entry[] = [];
  for (const entry of entries) {
    for (const name of entry.bodies ?? []) {
      const body = table.get(name);
      if (!body?.isNamed) table.mark(name, { isNamed: true });
      const isInDoubt = !body || body.isBad || bodies.isDueForReading(body);
      if (isInDoubt && doubtful.at(-1) !== entry) doubtful.push(entry);
    }
  }
  const found: Page = { harmed: 0 };
  const look = async ({ key, bodies: names }: Entry): Promise<void> => {
    for (const body of names!.map((name) => table.get(name))) {
      const isDue = body && bodies.isDueForReading(body);
      if (isDue ? await link.inTurn(body.size, () => bodies.readBack(body)) : body && !body.isBad) continue;
      found.harmed++;
      found.example ??= key;
      return;
    }
  };
  await drain(mapInOrder(doubtful, look));
  return found;
}

/** The source no longer has these objects as they were, or the run would have mended them. */
async function reportDamage({ series, stamp, check }: SeriesBackup, pages: Page[], now: number): Promise<string[]> {
  const harmed = pages.reduce((sum, page) => sum + page.harmed, 0);
  if (harmed === 0 && !pages.some(({ unreadable }) => unreadable)) return [];
  if (check?.passed !== false) {
    const failed: Check = { version: BACKUP_VERSION, at: new Date(now).toISOString(), passed: false };
    const refusal = await attempt(series.writeRecord(NAMES.check(stamp), failed));
    if (refusal) log('note', `the damage in the backup ${stamp} could not be recorded: ${refusal.problem}`);
  }
  if (harmed === 0) return [];
  const example = quoted(pages.find((page) => page.example !== undefined)!.example!);
  return [`the older backup ${stamp} has ${harmed} object(s) that are missing or cannot be read, such as ${example}`];
}
