// What the Job and the transfer program agree on when a lost store is restored into a new one.
//
// The state is in Garage, so it outlasts any pod and any ledger:
// - A key, the marker, says in its name how far the restore is. A bucket is closed for as long as the marker has rights on it.
// - Each key of the lost store's code is imported as expired. Its name says which it was, and it waits for the Job to open it.
import type { Namespaced } from './access';

export interface RestoreMarker {
  /** The store whose Job made it. */
  owner: string;
  /** The Job sets the first, and the restore's pod the others. All buckets are closed until the last. */
  phase: 'looking' | 'preparing' | 'restoring';
  /** The lost store's folder in the location. Absent if the location has none. */
  from?: string;
  /** Backups whose markers were written later, by the location's clock, are not taken. */
  asOf?: number;
}

export interface WaitingKey {
  owner: string;
  /** As in the ledger, but that a request's has `RESTORED_NAMESPACE` in its origin. */
  name: string;
  generation: number;
  /** These two are of a generation that a rotation has replaced. */
  replacedAt?: number;
  endsAt?: string;
  /** What the code does not say of a key that was imported. */
  imported?: { name?: string; expiresAt?: string };
}

/** A bucket that the restore has made. */
export interface RestoredBucket extends Partial<Namespaced> {
  id: string;
  /** The start of each id that it had in a lost store. */
  formerIds: string[];
  origin?: string;
}

export interface RestoredBuckets {
  /** The id of the marker of the restore that made them. */
  marker: string;
  /** Those that were in no ledger have no name here. */
  buckets: RestoredBucket[];
}

/** The entries of the ConfigMap `<store>-restore`. */
export const RESTORE_KEYS = {
  buckets: 'buckets.json',
  /** Changes whenever the marker does. */
  step: 'step',
  progress: 'progress',
  /** The id of the marker that `progress` and the answers are about. */
  marker: 'marker',
  /** These three are a person's answers. */
  from: 'from',
  withoutRecord: 'without-record',
  accept: (loss: string, bucket: string) => `accept-${loss}.${bucket}`,
} as const;

/** In an origin, it stands for the first namespace of that name that the new store sees. */
export const RESTORED_NAMESPACE = 'restored';

export const asRestored = (nameOrOrigin: string): string =>
  nameOrOrigin.replace(/~[\da-f]{8}/, `~${RESTORED_NAMESPACE}`);

export const formerIdOf = (bucketId: string): string => bucketId.slice(0, 12);

const MARKER = 'cdk8s-garage restores this store ';
const WAITING = 'cdk8s-garage has yet to open ';
/** Starts the name of the key that `cdk8s-garage restore` has while it runs. */
export const PASSING_KEY = 'cdk8s-garage restores objects for ';

function parsed<Value>(prefix: string, name: string): Value | undefined {
  try {
    return name.startsWith(prefix) ? JSON.parse(name.slice(prefix.length)) : undefined;
  } catch {
    return undefined;
  }
}

export const markerName = (marker: RestoreMarker): string => MARKER + JSON.stringify(marker);
export const parseMarker = (name: string): RestoreMarker | undefined => parsed(MARKER, name);
export const waitingName = (key: WaitingKey): string => WAITING + JSON.stringify(key);
export const parseWaiting = (name: string): WaitingKey | undefined => parsed(WAITING, name);

export function markerAmong(
  keys: Iterable<{ id: string; name: string }>,
): (RestoreMarker & { id: string }) | undefined {
  for (const { id, name } of keys) {
    const marker = parseMarker(name);
    if (marker) return { ...marker, id };
  }
  return undefined;
}
