// Where a key goes in a local folder. Keys are not paths: one that cannot be a file of its own there gets another name.
import { createHash } from 'node:crypto';
import { lstatSync, type BigIntStats } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../command';

export const OTHER_NAMES = '_other-names';
const MAX_NAME_BYTES = 255;
const UNFIT = process.platform === 'win32' ? /[\p{Cc}\\:*?"<>|]|[. ]$/u : /\0/;

const statOf = (path: string): BigIntStats | undefined => lstatSync(path, { throwIfNoEntry: false, bigint: true });
const isFileName = (name: string): boolean =>
  !/^\.{0,2}$/.test(name) && !UNFIT.test(name) && Buffer.byteLength(name) <= MAX_NAME_BYTES;

export class Paths {
  /** The files that stand for a key in this run. A file system may take `A` and `a` for one name. */
  private readonly taken = new Set<bigint>();

  constructor(private readonly root: string) {}

  /** Relative to the folder. It goes through no link, so it cannot lead out. */
  public of(key: string): string {
    if (this.isFree(key.split('/'), 'file')) return key;
    const hash = createHash('sha256').update(key).digest('hex').slice(0, 8);
    const name = `${hash}-${encodeURIComponent(key).replaceAll('*', '%2A').slice(-200)}`;
    if (this.isFree([OTHER_NAMES, name], 'file')) return `${OTHER_NAMES}/${name}`;
    throw new UsageError(`${join(this.root, OTHER_NAMES)} is in the way; move it`);
  }

  public isFolder(key: string): boolean {
    return key.endsWith('/') && this.isFree(key.slice(0, -1).split('/'), 'folder');
  }

  public take(path: string): void {
    this.taken.add(statOf(join(this.root, path))!.ino);
  }

  private isFree(names: string[], kind: 'file' | 'folder'): boolean {
    if (!names.every(isFileName)) return false;
    for (let depth = 1; depth <= names.length; depth++) {
      const found = statOf(join(this.root, ...names.slice(0, depth)));
      if (!found) return true;
      if (depth === names.length && kind === 'file') return found.isFile() && !this.taken.has(found.ino);
      if (!found.isDirectory()) return false;
    }
    return true;
  }
}
