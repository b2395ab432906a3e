import { createReadStream, existsSync, type Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Source } from './source';
import { Changed } from '../../clients/s3/errors';
import type { Listed, ObjectInfo, Range } from '../../clients/s3/objects';

function objectOf(key: string, { size, mtimeMs }: Stats): ObjectInfo {
  return { key, size, etag: `${size} bytes at ${mtimeMs}`, modifiedAt: mtimeMs, headers: {} };
}

/** The files below a folder, as objects. */
export class Files implements Source {
  constructor(
    private readonly dir: string,
    private readonly admits: (path: string, file: Stats) => Promise<boolean> = async () => true,
  ) {}

  public toString(): string {
    return this.dir;
  }

  public async *list(startingWith = ''): AsyncGenerator<Listed> {
    const keys = existsSync(this.dir) ? await readdir(this.dir, { recursive: true }) : [];
    for (const key of keys.filter((each) => each.startsWith(startingWith)).sort()) {
      const path = join(this.dir, key);
      const file = await this.unlessGone(stat(path));
      if (file?.isFile() && (await this.unlessGone(this.admits(path, file)))) yield objectOf(key, file);
    }
  }

  public async head(key: string): Promise<ObjectInfo | undefined> {
    const file = await this.unlessGone(stat(join(this.dir, key)));
    return file && objectOf(key, file);
  }

  public async partSize(): Promise<undefined> {
    return undefined;
  }

  public async *read({ key }: Listed, { start, length }: Range): AsyncGenerator<Buffer> {
    try {
      yield* createReadStream(join(this.dir, key), { start, end: start + length - 1 });
    } catch (error) {
      throw isGone(error) ? new Changed(this.dir) : error;
    }
  }

  private unlessGone<Value>(action: Promise<Value>): Promise<Value | undefined> {
    return action.catch((error) => (isGone(error) ? undefined : Promise.reject(error)));
  }
}

const isGone = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';
