// The list of a backup's objects: JSON lines in gzip, after a first line with the version.
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { Content } from './checksum';
import { BACKUP_VERSION } from './records';
import type { Headers } from '../../clients/s3/objects';

export interface Entry extends Content {
  key: string;
  /** The source's, by which the next run sees a change. */
  etag: string;
  headers: Headers;
  /** It is stored under a hash of its key. */
  safe?: boolean;
  /** Where the service gave the copy another ETag than the checksum. */
  storedEtag?: string;
}

const BATCH_LENGTH = 2 ** 16;

export async function writeManifest(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  async function* batches(): AsyncGenerator<string> {
    let batch = `${JSON.stringify({ version: BACKUP_VERSION })}\n`;
    for await (const entry of entries) {
      batch += `${JSON.stringify(entry)}\n`;
      if (batch.length < BATCH_LENGTH) continue;
      yield batch;
      batch = '';
    }
    yield batch;
  }
  await pipeline(batches, createGzip(), createWriteStream(file));
}

export async function* readManifest(file: string): AsyncGenerator<Entry> {
  // The loop below gets every error. The callback takes the one that leaving the loop early causes, which with
  // `compose` has no listener, and ends the program.
  const unpacked = connect(createReadStream(file), createGunzip(), () => {});
  let rest = '';
  // Not `readline`, which also breaks lines at characters that a key may hold.
  for await (const text of unpacked.setEncoding('utf8')) {
    const lines = `${rest}${text}`.split('\n');
    rest = lines.pop()!;
    yield* lines.map((line) => JSON.parse(line)).filter((line) => 'key' in line);
  }
}
