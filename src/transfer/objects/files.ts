import { createHash } from 'node:crypto';
import { createReadStream, existsSync, type Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Source } from './source';
import { Changed } from '../../clients/s3/errors';
import type { Listed, ObjectInfo, Range } from '../../clients/s3/objects';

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
      if (file?.isFile() && (await this.unlessGone(this.admits(path, file)))) yield { key, size: file.size, etag: '' };
    }
  }

  public head(key: string): Promise<ObjectInfo | undefined> {
    const describe = async (): Promise<ObjectInfo> => {
      const hash = createHash('md5');
      let size = 0;
      for await (const chunk of createReadStream(join(this.dir, key))) {
        hash.update(chunk);
        size += chunk.length;
      }
      const md5 = hash.digest();
      // rclone fetches snapshots for `restoreMetadata`, and checks one that is in parts by this header.
      return { key, size, etag: md5.toString('hex'), headers: { 'x-amz-meta-md5chksum': md5.toString('base64') } };
    };
    return this.unlessGone(describe());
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
