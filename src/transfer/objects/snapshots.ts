// A member's metadata snapshots as the source of a backup. Only whole ones count.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, type Stats } from 'node:fs';
import { open, rename, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { Files } from './files';
import type { TransferSettings } from '../../spec/transfer-job';
import { originNamed, type Origin } from '../format/origin';

/** Beside the folder of snapshots. It tells this member's backups from those of its like in another store. */
const ID_FILE = 'backup-id';
const LMDB_MAGIC = 0xbeefc0de;
const SQLITE_MAGIC = 'SQLite format 3';
const HEADER_BYTES = 160;

export const snapshotsIn = (dir: string): Files => new Files(dir, isFinishedSnapshot);

export async function snapshotOrigin(
  { snapshotDir, address = '' }: TransferSettings,
  { mayCreate = false } = {},
): Promise<Origin> {
  const file = join(snapshotDir!, '..', ID_FILE);
  if (mayCreate && !existsSync(file) && existsSync(snapshotDir!)) {
    await writeFile(`${file}.new`, randomUUID(), { flush: true });
    await rename(`${file}.new`, file);
  }
  return originNamed(address, existsSync(file) ? readFileSync(file, 'utf8') : address);
}

/** Garage takes no lock on a snapshot, so one that may still be written is left for the next run. */
async function isFinishedSnapshot(path: string, { mtimeMs }: Stats): Promise<boolean> {
  return Date.now() - mtimeMs >= 10_000 && isWholeSnapshot(path, path.endsWith('.sqlite') ? 'sqlite' : 'lmdb');
}

/** A full disk or a power cut leaves a snapshot short, or with zeros at its end. */
export async function isWholeSnapshot(path: string, engine: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const { pages, pageBytes } = (await (engine === 'sqlite' ? sqliteSize(file) : lmdbSize(file))) ?? {};
    if (!pages || !pageBytes || pages < 2 || size < pages * pageBytes) return false;
    const lastPage = await bytesAt(file, (pages - 1) * pageBytes, pageBytes);
    return lastPage.some((byte) => byte !== 0);
  } finally {
    await file.close();
  }
}

/** By its header. Undefined if it has none. */
type StatedSize = { pages: number; pageBytes: number } | undefined;

async function sqliteSize(file: FileHandle): Promise<StatedSize> {
  const header = await bytesAt(file, 0, HEADER_BYTES);
  if (!header.toString('latin1').startsWith(SQLITE_MAGIC)) return undefined;
  const stated = header.readUInt16BE(16);
  return { pages: header.readUInt32BE(28), pageBytes: stated === 1 ? 65_536 : stated };
}

/** Its second page has the number of its last. The magic number follows a word and 8 bytes, which tells the size of a word. */
async function lmdbSize(file: FileHandle): Promise<StatedSize> {
  const header = await bytesAt(file, 0, HEADER_BYTES);
  const word = [4, 8].find((bytes) => header.readUInt32LE(bytes + 8) === LMDB_MAGIC);
  if (!word) return undefined;
  const pageBytes = header.readUInt32LE(3 * word + 16);
  const second = await bytesAt(file, pageBytes, HEADER_BYTES);
  if (second.readUInt32LE(word + 8) !== LMDB_MAGIC) return undefined;
  return { pages: second.readUIntLE(13 * word + 32, Math.min(word, 6)) + 1, pageBytes };
}

/** Zeros past the end. */
async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer;
}
