// A member's metadata snapshots as the source of a backup. Only whole ones count.
import type { Stats } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { Files } from './files';

const SQLITE_MAGIC = 'SQLite format 3';
const HEADER_BYTES = 160;

export const snapshotsIn = (dir: string): Files => new Files(dir, isFinishedSnapshot);

/** Garage takes no lock on a snapshot, so one that may still be written is left for the next run. */
async function isFinishedSnapshot(path: string, { size, mtimeMs }: Stats): Promise<boolean> {
  if (size < 1024 || Date.now() - mtimeMs < 10_000) return false;
  const file = await open(path);
  try {
    const { pages, pageBytes } = await statedSize(file);
    // A header of zeros states no page at all, or for LMDB one.
    if (pages < 2 || pageBytes === 0 || size < pages * pageBytes) return false;
    // A power cut can leave a file of the right length that ends in zeros.
    const lastPage = await bytesAt(file, (pages - 1) * pageBytes, pageBytes);
    return lastPage.some((byte) => byte !== 0);
  } finally {
    await file.close();
  }
}

/** By its header. LMDB has the number of its last page in its second page. */
async function statedSize(file: FileHandle): Promise<{ pages: number; pageBytes: number }> {
  const header = await bytesAt(file, 0, HEADER_BYTES);
  if (header.toString('latin1').startsWith(SQLITE_MAGIC)) {
    const stated = header.readUInt16BE(16);
    return { pages: header.readUInt32BE(28), pageBytes: stated === 1 ? 65_536 : stated };
  }
  const pageBytes = header.readUInt32LE(40);
  const second = await bytesAt(file, pageBytes, HEADER_BYTES);
  return { pages: Number(second.readBigUInt64LE(136)) + 1, pageBytes };
}

/** Zeros past the end. */
async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer;
}
