// Prints one object of a backup.
import { pipeline } from 'node:stream/promises';
import { Damaged } from '../../clients/location/errors';
import { S3Location } from '../../clients/location/s3';
import type { BackupLocation } from '../../transfer/format/backup-location';
import { Checksum } from '../../transfer/format/checksum';
import { savedIn, type Saved } from '../../transfer/format/contents';
import { chooseBackup, readHistory } from '../../transfer/format/history';
import { UsageError } from '../command';

export async function printObject(location: BackupLocation, key: string, asOf?: string): Promise<void> {
  if (asOf !== undefined && !/^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?Z$/.test(asOf)) {
    throw new UsageError(`--as-of is '${asOf}'; write a time in UTC, such as 2026-12-01T12:00:00Z`);
  }
  const backup = chooseBackup(`${location}`, await readHistory(location, {}), asOf);
  const lost: Damaged[] = [];
  for await (const saved of savedIn(backup, key, lost)) {
    if (saved.key !== key) continue;
    await pipeline(contentOf(saved), process.stdout, { end: false });
    const state = saved.entry?.missed ? ', in an earlier state, since that backup could not read it' : '';
    return console.error(`${JSON.stringify(key)} is from the backup ${backup.stamp}${state}`);
  }
  if (lost.length > 0) throw lost[0];
  throw new UsageError(
    `the backup ${backup.stamp} has no object ${JSON.stringify(key)}; try an earlier one with --as-of`,
  );
}

async function* contentOf(saved: Saved): AsyncGenerator<Buffer> {
  if (!saved.entry) return yield* new S3Location(saved.folder).read(saved.key);
  const { entry, original } = saved;
  if (!original) {
    throw new UsageError(`that backup could not read it: ${entry.missed}; try an earlier one with --as-of`);
  }
  if (entry.size === 0) return;
  const checksum = new Checksum(entry);
  for await (const chunk of original.source.read(entry, { start: 0, length: entry.size })) {
    checksum.update(chunk);
    yield chunk;
  }
  if (checksum.finish() !== entry.checksum) throw new Damaged('what was printed does not match its checksum');
}
