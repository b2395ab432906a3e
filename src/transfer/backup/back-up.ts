// One backup: claim a time, fill a folder, compare it with its manifest, write the marker, prune.
import { HeldClaim } from './claim';
import { Clock } from './clock';
import { compareFolder, isSourceAsInManifest } from './compare';
import { FolderWriter } from './folder-writer';
import { assertMayBeEmpty, findMuchLarger } from './guards';
import { prune } from './prune';
import { ManifestFile } from './stored-manifest';
import { attempt, Failure } from '../../clients/errors';
import { log } from '../../clients/log';
import type { S3Folder } from '../../clients/s3/folder';
import type { Listed } from '../../clients/s3/objects';
import { newestOf, readCatalog, unfinishedOf, type Backup, type Catalog } from '../format/catalog';
import type { Entry } from '../format/manifest';
import { NAMES, stampOf, timeOf } from '../format/names';
import { BACKUP_VERSION, type Marker } from '../format/records';
import { isScheduled } from '../job';
import { Damaged, isFolderMarker, withOriginal, type Source } from '../objects/source';
import { paired, some } from '../objects/streams';
import type { Task } from '../task';

/** After that an unchanged source gets a new folder, so that no rule that expires objects by age hits a young backup. */
const MAX_SHARED_AGE_MS = 7 * 86_400_000;
const MAX_SPARES = 4;

type Contents = Pick<Marker, 'folder' | 'manifest'>;

/** The backup that a run builds on. */
interface Base {
  stamp: string;
  marker: Marker;
  manifest: ManifestFile;
}

export async function backUp(task: Task, source: Source, location: S3Folder): Promise<string> {
  const { settings, tally, job } = task;
  const catalog = await readCatalog(location);
  const clock = Clock.of(location, newestOf(catalog.backups)?.time);
  const earlier = job && catalog.backups.find(({ marker }) => marker?.job === job.uid);
  const { stamp, marker } = earlier ?? (await makeBackup(task, source, location, catalog, clock));
  // Also after an earlier pod, which may have ended before it was through. Pruning twice deletes no more than once.
  const keptBecause = marker!.shrunkFrom
    ? `the source is much smaller than the backup ${marker!.shrunkFrom}; if that is meant, raise 'maxShrinkPercent'`
    : (clock.doubt ?? (await prune(location, settings.retention!, tally)));
  if (keptBecause) task.caveats.push(`nothing was pruned: ${keptBecause}`);
  if (marker!.files === 0 && !settings.from?.many) task.caveats.push(`${source} is empty`);
  return `the backup ${stamp} ${earlier ? 'was made and verified by an earlier pod of this Job' : 'is verified'}`;
}

async function makeBackup(
  task: Task,
  source: Source,
  location: S3Folder,
  catalog: Catalog,
  clock: Clock,
): Promise<Pick<Backup, 'stamp' | 'marker'>> {
  const { settings, tally } = task;
  const { backups } = catalog;
  if (!(await some(source.list(), (object) => !isFolderMarker(object)))) {
    await assertMayBeEmpty(task, source, location, backups);
  }
  const base = await openBase(task, location, catalog, clock);
  const claim = await HeldClaim.take(location, clock, settings.deadlineSeconds!, backups, base?.marker.folder);
  const { stamp } = claim;
  let marker: Marker;
  try {
    log('step', `backing up ${source} as ${location}/${stamp}`);
    const mayShare = base && claim.protects(base.stamp) && isYoung(base.marker.folder, clock);
    const shared = mayShare ? await share(task, source, location, base) : undefined;
    const writer = new FolderWriter(task, location, stamp, base?.marker.folder, sparesOf(catalog, clock));
    const contents = shared ?? (await fill(task, source, location, stamp, writer, base));
    if (tally.files === 0) await assertMayBeEmpty(task, source, location, backups);
    const shrunkFrom = await findMuchLarger(task, location, backups, tally);
    marker = { ...markerOf(task, contents, clock), shrunkFrom, follows: datedAfter(stamp, backups) };
    claim.assertHeld();
    await writeMarker(location, stamp, marker);
  } catch (error) {
    await attempt(claim.end());
    throw error;
  }
  await claim.drop();
  for (const later of marker.follows ?? []) {
    log('note', `the backup ${later} is dated in the future, and stays until then unless you delete its marker`);
  }
  return { stamp, marker };
}

function datedAfter(stamp: string, backups: Backup[]): string[] | undefined {
  const later = backups.filter(({ time }) => time >= timeOf(stamp));
  return later.length > 0 ? later.map((backup) => backup.stamp) : undefined;
}

function isYoung(folder: string, clock: Clock): boolean {
  const age = clock.now() - timeOf(folder);
  return age >= 0 && age <= MAX_SHARED_AGE_MS;
}

/** What a rehearsal found damaged may have been copied on from folder to folder until then. */
function isTrusted({ rehearsals }: Catalog, folder: string, clock: Clock): boolean {
  const isMadeAfter = (at: string): boolean => timeOf(folder) > Date.parse(at) && timeOf(folder) <= clock.now();
  return [...rehearsals.values()].every((rehearsal) => rehearsal?.passed !== false || isMadeAfter(rehearsal.at));
}

async function openBase(task: Task, location: S3Folder, catalog: Catalog, clock: Clock): Promise<Base | undefined> {
  const { stamp, marker } = newestOf(catalog.backups) ?? ({} as Backup);
  if (!marker || !isTrusted(catalog, marker.folder, clock)) return undefined;
  const manifest = await attempt(ManifestFile.fetch(task, location, marker));
  if (!(manifest instanceof Failure)) return { stamp, marker, manifest };
  if (!(manifest instanceof Damaged)) throw manifest;
  log('error', `${manifest.problem}, so all is read from the source again`);
  return undefined;
}

/** What runs that were cut off have left, and a newest backup of version 1. */
function sparesOf(catalog: Catalog, clock: Clock): string[] {
  const newest = newestOf(catalog.backups);
  const unfinished = unfinishedOf(catalog).filter((folder) => folder > stampOf(newest?.time ?? 0));
  return [...unfinished.slice(-MAX_SPARES).reverse(), ...(newest && !newest.marker ? [newest.folder] : [])].filter(
    (folder) => isTrusted(catalog, folder, clock),
  );
}

/** A source that has not changed at all needs no folder of its own. */
async function share(task: Task, source: Source, location: S3Folder, base: Base): Promise<Contents | undefined> {
  const { marker, manifest } = base;
  if ((await attempt(isSourceAsInManifest(source, manifest, marker.objects))) !== true) return undefined;
  const compared = await compareFolder(location, marker.folder, manifest);
  if (compared.objects !== marker.objects) return undefined;
  for await (const entry of manifest.entries()) task.tally.count(entry, 'unchanged');
  return marker;
}

async function fill(
  task: Task,
  source: Source,
  location: S3Folder,
  folder: string,
  writer: FolderWriter,
  base?: Base,
): Promise<Contents> {
  const add = ({ key }: Listed, earlier?: Entry): Promise<Entry | undefined> =>
    withOriginal(source, key, (original) => writer.add(original, earlier));
  const written = await ManifestFile.write(
    task,
    task.tally.each(paired(source.list(), base?.manifest.entries() ?? []), add),
  );
  task.tally.assertNoFailure('no backup was made');
  const contents = { folder, manifest: await written.store(location, folder) };
  log('step', 'comparing the folder with its manifest');
  const compared = await compareFolder(location, folder, await ManifestFile.fetch(task, location, contents));
  compared.assertNoFailure('the backup does not count');
  return contents;
}

async function writeMarker(location: S3Folder, stamp: string, marker: Marker): Promise<void> {
  const name = NAMES.marker(stamp);
  const text = JSON.stringify(marker);
  await location.writeText(name, text);
  if ((await location.readText(name)) !== text) {
    throw new Damaged(`${location}/${name} does not read back as it was written`);
  }
}

function markerOf({ tally, job }: Task, { folder, manifest }: Contents, clock: Clock): Marker {
  const { objects, bytes, files, copied, unchanged } = tally;
  const verifiedAt = new Date(clock.now()).toISOString();
  return {
    version: BACKUP_VERSION,
    folder,
    verifiedAt,
    objects,
    bytes,
    files,
    copied,
    unchanged,
    manifest,
    job: job?.uid,
    byHand: job && !isScheduled(job, clock.now()),
    nodeAheadSeconds: clock.nodeAheadSeconds,
  };
}
