// The manifest of format 2: JSON lines in one gzip file, after a first line with the version.
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { EARLIER_NAMES } from './names';
import type { EarlierMarker } from './records';
import { Damaged } from '../../../clients/location/errors';
import { S3Location } from '../../../clients/location/s3';
import { retrying } from '../../../clients/s3/errors';
import type { S3Folder } from '../../../clients/s3/folder';
import { Checksum } from '../checksum';
import type { Entry } from '../manifest';

export interface EarlierEntry extends Entry {
  /** It is stored under a hash of its key. */
  safe?: boolean;
}

/** It passes through a file, so that none of it is used before it was checked. */
export async function* readEarlierManifest(location: S3Folder, marker: EarlierMarker): AsyncGenerator<EarlierEntry> {
  const dir = await mkdtemp(join(tmpdir(), 'manifest-'));
  try {
    const file = join(dir, 'manifest');
    await retrying(() => download(location, marker, file));
    yield* entriesIn(file);
  } finally {
    await rm(dir, { recursive: true });
  }
}

async function download(location: S3Folder, { folder, manifest }: EarlierMarker, file: string): Promise<void> {
  const name = EARLIER_NAMES.manifest(folder);
  const checksum = new Checksum(manifest);
  async function* chunks(): AsyncGenerator<Buffer> {
    for await (const chunk of new S3Location(location).read(name)) {
      checksum.update(chunk);
      yield chunk;
    }
  }
  await pipeline(chunks, createWriteStream(file));
  if (checksum.finish() !== manifest.checksum) {
    throw new Damaged(`the manifest ${location}/${name} does not match the checksum in its marker`);
  }
}

async function* entriesIn(file: string): AsyncGenerator<EarlierEntry> {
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
