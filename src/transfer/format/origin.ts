// Tells one source from another. Garage records when a bucket was made, to the millisecond. That time stays through a
// rename, new keys and replaced disks, and it is another in a copy of the store's code and in a store that is made anew.
import { createHash } from 'node:crypto';
import { unlessRefused } from '../../clients/s3/errors';
import type { S3Folder } from '../../clients/s3/folder';

export interface Origin {
  /** Where its store is reached. */
  address: string;
  /** Starts the name of its series. */
  id: string;
  /** What its series is named if it is new, and then what it was named under the bucket's former name. */
  seriesNames: string[];
  /** The other names with the same time: its aliases, and buckets that were made in the same millisecond. */
  twins: string[];
  /** The ids of the store's buckets that could be seen, the oldest first. */
  storeIds: Set<string>;
  bornAt?: number;
}

const ID_LENGTH = 12;

const digest = (value: unknown, length = ID_LENGTH): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);

export const idOfSeries = (name: string): string => name.slice(0, ID_LENGTH);

/** For a source that has no time of birth. */
export function originNamed(address: string, name: string): Origin {
  const id = digest(name);
  return { address, id, seriesNames: [id], twins: [], storeIds: new Set([id]) };
}

const storeIdsOf = new WeakMap<Map<string, number>, Set<string>>();

/** @param isGarage it must tell its buckets' times, where another service may refuse to */
export async function originOf({ service, bucket }: S3Folder, isGarage = false, formerName?: string): Promise<Origin> {
  const address = service.url.origin;
  const asked = service.bucketBirths();
  const births = await (isGarage ? asked : unlessRefused([400, 403, 404, 405, 501], asked));
  const bornAt = births?.get(bucket);
  if (!births || !bornAt) return originNamed(address, `${service.url.hostname}/${bucket}`);

  const times = [...births.values()];
  if (!storeIdsOf.has(births)) storeIdsOf.set(births, new Set(times.sort((a, b) => a - b).map((time) => digest(time))));
  const id = digest(bornAt);
  return {
    address,
    id,
    seriesNames: [bucket, formerName].filter((name) => name).map((name) => id + digest([bornAt, name], 6)),
    twins: [...births.keys()].filter((name) => name !== bucket && births.get(name) === bornAt),
    storeIds: storeIdsOf.get(births)!,
    bornAt,
  };
}
