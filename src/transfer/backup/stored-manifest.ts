// A manifest on its way to and from the location. It passes through a file, so that none is read before it was checked.
import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { retrying } from '../../clients/s3/errors';
import type { S3Folder } from '../../clients/s3/folder';
import type { Content } from '../format/checksum';
import { readManifest, writeManifest, type Entry } from '../format/manifest';
import { NAMES } from '../format/names';
import type { Marker } from '../format/records';
import { contentOf, hasContent } from '../objects/content';
import { Files } from '../objects/files';
import { Link } from '../objects/link';
import { Damaged, type Original } from '../objects/source';
import { upload } from '../objects/upload';
import type { Task } from '../task';

export class ManifestFile {
  public static async write(task: Task, entries: AsyncIterable<Entry>): Promise<ManifestFile> {
    const file = new ManifestFile(task);
    await writeManifest(file.path, entries);
    return file;
  }

  public static async fetch(
    task: Task,
    location: S3Folder,
    marker: Pick<Marker, 'folder' | 'manifest'>,
  ): Promise<ManifestFile> {
    const file = new ManifestFile(task);
    const name = NAMES.manifest(marker.folder);
    const object = await location.head(name);
    if (!object) throw new Damaged(`the manifest ${location}/${name} is missing`);
    const range = { start: 0, length: object.size };
    await retrying(() => pipeline(task.link.read({ source: location, object }, range), createWriteStream(file.path)));
    if (await hasContent(new Link(), await file.asOriginal(), marker.manifest)) return file;
    throw new Damaged(`the manifest ${location}/${name} does not match the checksum in its marker`);
  }

  private readonly name = randomUUID();

  private constructor(private readonly task: Task) {}

  public entries(): AsyncGenerator<Entry> {
    return readManifest(this.path);
  }

  public async store(target: S3Folder, folder: string): Promise<Content> {
    const original = await this.asOriginal();
    const content = await contentOf(new Link(), original);
    await upload(this.task.link, original, content, { target, key: NAMES.manifest(folder), headers: {} });
    return content;
  }

  private get path(): string {
    return join(this.task.scratchDir, this.name);
  }

  private async asOriginal(): Promise<Original> {
    const source = new Files(this.task.scratchDir);
    return { source, object: (await source.head(this.name))! };
  }
}
