// Which store's backups a new store takes. Where that is not plain, a person chooses.
import { describeStore, ofEarlierRelease, readStores, totalOf, TOP, type LostStore } from './lost-store';
import type { Progress } from './progress';
import { Failure } from '../../clients/errors';
import { WrongKey } from '../../clients/location/errors';
import { formerIdOf, RESTORE_KEYS } from '../../spec/store-restore';
import type { BackupLocation } from '../format/backup-location';

const NONE = 'none';

/**
 * Undefined if there is nothing to restore.
 *
 * @param begun the folder that an earlier pod has chosen
 */
export async function chooseLostStore(
  location: BackupLocation,
  progress: Progress,
  address: string,
  begun?: string,
): Promise<LostStore | undefined> {
  const chosen = begun ?? (await progress.answer(RESTORE_KEYS.from));
  if (chosen === NONE) return undefined;
  const stores = await readStores(location);
  if (chosen === TOP || (stores.length === 0 && !chosen)) return ofEarlierRelease(location);

  const likely = stores.find((store) => (store.address ?? address) === address);
  const isPlain =
    !!likely && (!!likely.unreadable || !stores.some((other) => other !== likely && mayBeMeantInstead(other, likely)));
  const lost = chosen
    ? stores.find(({ folder }) => folder === chosen)
    : stores.find((store) => isPlain && store === likely);
  if (!lost) {
    const doubt = likely ? 'several stores that may be meant' : `another store, and none of ${address}`;
    throw new Failure(
      `${location} has ${chosen ? `no backups in ${chosen}` : `backups of ${doubt}`}. It has ${stores.map(describeStore).join(', ') || 'none'}`,
      `Choose a folder, or '${NONE}' to start empty: ${progress.howToAnswer(RESTORE_KEYS.from, (likely ?? stores[0])?.folder ?? NONE)}`,
    );
  }
  if (lost.unreadable instanceof WrongKey) throw lost.unreadable;
  if (lost.unreadable && !(await progress.answer(RESTORE_KEYS.withoutRecord))) {
    throw new Failure(
      lost.unreadable.problem,
      `It is tried again. If that file is lost for good, go on without the keys and owners that it held: ${progress.howToAnswer(RESTORE_KEYS.withoutRecord, 'yes')}`,
    );
  }
  return { ...lost, ancestors: stores.filter((other) => wasRestoredFrom(lost, other)) };
}

function wasRestoredFrom({ buckets }: LostStore, other: LostStore): boolean {
  const formerIds = new Set(buckets.flatMap((bucket) => bucket.formerIds ?? []));
  return other.buckets.some(({ id }) => formerIds.has(formerIdOf(id)));
}

/** @param likely the store that wrote last from the new store's address */
function mayBeMeantInstead(other: LostStore, likely: LostStore): boolean {
  const mayBeItsSuccessorElsewhere = other.bornAt > likely.lastAt;
  if (mayBeItsSuccessorElsewhere) return true;
  const isOlderNamesake = other.bornAt < likely.bornAt && (other.address ?? likely.address) === likely.address;
  if (!isOlderNamesake) return false;
  const mayBeItsOriginal = other.lastAt > likely.bornAt;
  const isMuchLarger = (['objects', 'bytes'] as const).some(
    (measure) => totalOf(other, measure) > 2 * totalOf(likely, measure),
  );
  const mayHaveBeenLostUnrestored = isMuchLarger && !wasRestoredFrom(likely, other);
  return mayBeItsOriginal || mayHaveBeenLostUnrestored;
}
