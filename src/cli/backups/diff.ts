// What differs between a backup and its bucket as it is now, or a later backup. Both sides come in the order of their keys.
import { isDeepStrictEqual } from 'node:util';
import { timeOfBackup } from './objects';
import { factsOf, keyText, type SavedFacts } from './saved';
import type { S3Folder } from '../../clients/s3/folder';
import type { Listed } from '../../clients/s3/objects';
import type { Backup } from '../../transfer/format/backup';
import { savedIn } from '../../transfer/format/contents';
import { exitFor, printer } from '../command';

interface Difference {
  key: string;
  /** `unknown` if a backup could not read it. */
  change: 'deleted' | 'added' | 'changed' | 'unknown';
}

interface Side<Item> {
  name: string;
  items: AsyncGenerator<Item>;
  isSame(saved: SavedFacts, item: Item): Promise<boolean>;
}

async function* factsIn(backup: Backup, keyPrefix?: string): AsyncGenerator<SavedFacts> {
  for await (const saved of savedIn(backup, keyPrefix)) yield factsOf(saved);
}

export const otherBackup = (backup: Backup, keyPrefix?: string): Side<SavedFacts> => ({
  name: `the backup of ${timeOfBackup(backup)}`,
  items: factsIn(backup, keyPrefix),
  isSame: async (one, other) =>
    one.size === other.size && one.checksum === other.checksum && isDeepStrictEqual(one.headers, other.headers),
});

export const liveBucket = (bucket: S3Folder, keyPrefix?: string): Side<Listed> => ({
  name: 'the bucket now',
  items: bucket.list(keyPrefix),
  async isSame(saved, { key, size, etag, modifiedAt }) {
    if (saved.size !== size || ![saved.etag, saved.checksum].includes(etag)) return false;
    return saved.modifiedAt === modifiedAt || isDeepStrictEqual(saved.headers, (await bucket.head(key))?.headers);
  },
});

export async function printDifferences<Item extends { key: string; missed?: string }>(
  backup: Backup,
  other: Side<Item>,
  keyPrefix?: string,
  format?: string,
): Promise<number> {
  const print = printer<{ backup: string; against: string; differences: Difference[] }>(format, {
    text: ({ differences }) => differences.map(({ key, change }) => `${change.padEnd(7)}  ${keyText(key)}`).join('\n'),
  });
  const differences: Difference[] = [];
  let next = await other.items.next();
  const addThoseBefore = async (key?: string): Promise<void> => {
    const isBefore = (item: Item): boolean =>
      key === undefined || Buffer.compare(Buffer.from(item.key), Buffer.from(key)) < 0;
    for (; !next.done && isBefore(next.value); next = await other.items.next()) {
      differences.push({ key: next.value.key, change: 'added' });
    }
  };
  for await (const saved of factsIn(backup, keyPrefix)) {
    const { key } = saved;
    await addThoseBefore(key);
    if (next.done || next.value.key !== key) {
      differences.push({ key, change: 'deleted' });
      continue;
    }
    if (saved.missed || next.value.missed) differences.push({ key, change: 'unknown' });
    else if (!(await other.isSame(saved, next.value))) differences.push({ key, change: 'changed' });
    next = await other.items.next();
  }
  await addThoseBefore();
  console.error(`${differences.length} difference(s) from the backup of ${timeOfBackup(backup)} to ${other.name}`);
  print({ backup: timeOfBackup(backup), against: other.name, differences });
  return exitFor(differences.length === 0);
}
