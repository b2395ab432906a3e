// The start of a backup: it takes a stamp that is no other run's, and claims what it will build on.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { atLocation } from './bodies';
import { HeldClaim } from './claim';
import type { Clock } from './clock';
import { newestOf, type Dated, type SeriesBackup } from '../format/backup';
import { readCatalog, type Catalog } from '../format/catalog';
import { SAME_TIME_MS } from '../format/clocks';
import { NAMES, newRunId, stampOf, type Name } from '../format/names';
import { BACKUP_VERSION, type Claim } from '../format/records';
import type { Series } from '../format/series';

/** Two runs' clocks can differ by this much, though each agrees with the location's. */
const MAX_WAIT_MS = 3 * SAME_TIME_MS;

export interface Start {
  stamp: string;
  run: string;
  claim: HeldClaim;
  /** The newest backup with this run's key, and the one before it in case its manifest is damaged. */
  bases: SeriesBackup[];
  /** The runs that have not finished, whose bodies this one may use. */
  unfinished: Catalog['claims'];
  noteProgress(progress: Claim['progress']): Promise<void>;
}

/** @param backups all that its stamp must be later than, unless they are dated in the future */
export async function start(series: Series, catalog: Catalog, backups: Dated[], clock: Clock): Promise<Start> {
  const waits = backups.map(({ time }) => time + 1010 - clock.now()).filter((wait) => wait <= MAX_WAIT_MS);
  await sleep(waits.reduce((longest, wait) => Math.max(longest, wait), 0));
  const started = await claimIn(series, catalog, clock);
  const names = await series.names();
  if (standsIn(started, names)) return started;
  await started.claim.drop();
  await sleep(randomInt(500, 2500));
  return start(series, await readCatalog(series), [], clock);
}

async function claimIn(series: Series, { backups, claims }: Catalog, clock: Clock): Promise<Start> {
  const stamp = stampOf(clock.now());
  const run = newRunId(stamp);
  const keyId = series.encryption?.keyId;
  const usable = backups.filter(({ marker }) => marker && marker.keyId === keyId);
  const base = newestOf(usable);
  const bases = [base, newestOf(usable.filter((backup) => backup !== base))].filter((backup) => !!backup);
  const unfinished = claims.filter((claim) => claim.kind === 'claim' && claim.runs && claim.keyId === keyId);
  let progress: Claim['progress'];
  const write = (endsAt: string): Promise<void> => {
    const hasEnded = Date.parse(endsAt) === 0;
    const manifests = hasEnded ? [] : bases.map(({ marker }) => marker!.manifest);
    const runs = hasEnded ? [run] : [run, ...unfinished.map((claim) => claim.run)];
    const record: Claim = { version: BACKUP_VERSION, endsAt, manifests, runs, keyId, progress };
    return series.writeRecord(NAMES.claim(run), record);
  };
  const file = { write, delete: () => series.location.delete(NAMES.claim(run) + series.suffix) };
  const claim = await atLocation(HeldClaim.take(file, clock));
  const noteProgress = (reached: Claim['progress']): Promise<void> => {
    progress = reached;
    return atLocation(claim.renew());
  };
  return { stamp, run, claim, bases, unfinished, noteProgress };
}

/** Whether the claim is there, with all that it builds on, and alone with its stamp. */
function standsIn({ stamp, run, bases, unfinished }: Start, names: Name[]): boolean {
  const has = (kind: Name['kind'], id: string): boolean => names.some((name) => name.kind === kind && name.run === id);
  return (
    [run, ...unfinished.map((claim) => claim.run)].every((id) => has('claim', id)) &&
    bases.every((base) => has('done', base.stamp)) &&
    names.every((name) => name.stamp !== stamp || name.run === run || name.kind === 'hold')
  );
}

/** When the last run started, if it did not finish: it has left a claim, and no marker was written since. */
export function unfinishedSince(names: Name[]): number | undefined {
  const lastWritten = (kind: Name['kind']): number =>
    names.filter((name) => name.kind === kind).reduce((last, { writtenAt = 0 }) => Math.max(last, writtenAt), 0);
  return lastWritten('claim') > lastWritten('done') ? lastWritten('claim') : undefined;
}
