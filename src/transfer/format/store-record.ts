// What a backup of a whole store holds besides objects. It is one file in the store's folder, which each run writes anew.
import type { Series } from './series';
import type { BucketInfo, Permissions } from '../../clients/admin-types';
import type { Failure } from '../../clients/errors';
import { Damaged } from '../../clients/location/errors';
import type { WaitingKey } from '../../spec/store-restore';

export const DOCUMENTS = ['cors', 'lifecycle', 'website'] as const;

export interface SavedBucket {
  id: string;
  /** The start of each id that it had in earlier stores. */
  formerIds?: string[];
  bornAt?: number;
  /** These and `quotas` lack what the code or a request gives it. */
  aliases: string[];
  /** That in its backups' markers. Absent if it was left out. */
  backupName?: string;
  objects: number;
  /** Its name in a ledger, and whose it is. */
  home?: { name: string; namespace?: string; origin?: string };
  quotas?: BucketInfo['quotas'];
  /** As S3 gives them. Those that the code or a request manages are not here. */
  documents?: Partial<Record<(typeof DOCUMENTS)[number], string>>;
}

export interface SavedKey {
  id: string;
  secret: string;
  /** In Garage. */
  name: string;
  /** Which key it is, if the code or a request has it. */
  declared?: Omit<WaitingKey, 'owner'>;
  expiration?: string;
  createsBuckets: boolean;
  /** Only what neither the code nor a request has given it. */
  buckets: { id: string; permissions: Permissions; localAliases: string[] }[];
}

export interface StoreRecord {
  version: number;
  at: number;
  address: string;
  buckets: SavedBucket[];
  /** Only in an encrypted backup with `restoreIntoNewStore`. */
  keys?: SavedKey[];
}

const NAME = 'store.json';

async function namesIn({ location }: Series): Promise<string[]> {
  const names: string[] = [];
  for await (const { name } of location.children()) if (name.startsWith(NAME)) names.push(name);
  return names.sort();
}

/** Resolves to why it cannot be read, or to undefined if there is none. */
export async function readStoreRecord(folder: Series): Promise<StoreRecord | Failure | undefined> {
  const name = (await namesIn(folder)).at(-1);
  return name ? folder.readRecord<StoreRecord>(name) : undefined;
}

export async function writeStoreRecord(folder: Series, record: StoreRecord): Promise<void> {
  const own = NAME + folder.suffix;
  await folder.writeRecord(NAME, record);
  if (JSON.stringify(await folder.readRecord(own)) !== JSON.stringify(record)) {
    throw new Damaged(`${folder}/${own} does not read back as it was written`);
  }
  // That from before the location was encrypted.
  for (const name of await namesIn(folder)) if (name !== own) await folder.location.delete(name);
}
