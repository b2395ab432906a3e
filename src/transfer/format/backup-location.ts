// A location as the user names it. `folder('media')` may be a folder, or the bucket `media` of a backup of many.
import { Archive, foldersIn } from './archive';
import { parseEarlierName } from './earlier/names';
import { FORMAT_FOLDER } from './names';
import { Encryption } from '../../clients/location/encryption';
import type { Location } from '../../clients/location/location';
import { S3Location } from '../../clients/location/s3';
import { VolumeLocation } from '../../clients/location/volume';
import type { S3Folder } from '../../clients/s3/folder';
import { openLocation, type Variables } from '../../clients/s3/location';
import type { SideSettings } from '../../spec/transfer-job';

/** One way to read a path: the series of an archive that are of this bucket, or of no named one. */
export interface View {
  archive: Archive;
  bucket?: string;
}

export interface OpeningOptions {
  retries?: number;
  /** For a volume: how far another clock is ahead of this machine's. */
  clock?: () => number | undefined;
}

export class BackupLocation {
  public static async open(
    settings: SideSettings,
    variables: Variables,
    { retries, clock }: OpeningOptions = {},
  ): Promise<BackupLocation> {
    const { prefix, volume } = settings;
    const root = volume
      ? new VolumeLocation(volume, volume, clock)
      : new S3Location(openLocation({ ...settings, prefix: undefined }, variables, retries)());
    const keyFile = variables('IDENTITY');
    return new BackupLocation(
      root,
      prefix?.split('/') ?? [],
      keyFile === undefined ? undefined : await Encryption.of(keyFile),
    );
  }

  /** The folder of one store, `format_3/<store>`, is no part of the path. It hides the other stores' backups. */
  private readonly onlyStore?: string;
  private readonly path: string[];
  private readonly archives = new Map<string, Archive>();

  private constructor(
    private readonly root: Location,
    folders: string[],
    private readonly encryption?: Encryption,
  ) {
    const at = folders.indexOf(FORMAT_FOLDER);
    this.onlyStore = at < 0 ? undefined : folders[at + 1];
    this.path = at < 0 ? folders : [...folders.slice(0, at), ...folders.slice(at + 2)];
  }

  public toString(): string {
    return `${this.at(this.path)}`;
  }

  /** The one that its backups go to. */
  public get archive(): Archive {
    return this.archiveAt(this.path);
  }

  /** The names of the buckets that a backup of many has put here. */
  public async buckets(): Promise<string[]> {
    const { archive } = this;
    const folders = (await foldersIn(archive.top)).filter(
      (name) => name !== FORMAT_FOLDER && !parseEarlierName(`${name}/`),
    );
    const named = (await archive.lastBackupsOf(await archive.all())).flatMap(({ marker }) => marker?.bucket ?? []);
    return [...new Set([...folders, ...named])].sort();
  }

  /** Where the backups of one of many buckets can be or, without a name, those of the only source. */
  public views(bucket?: string): View[] {
    const path = bucket ? [...this.path, bucket] : this.path;
    const asFolder = { archive: this.archiveAt(path) };
    return path.length > 0
      ? [asFolder, { archive: this.archiveAt(path.slice(0, -1)), bucket: path.at(-1) }]
      : [asFolder];
  }

  /** Where formats 1 and 2 have that source's backups. They never went to a volume. */
  public earlierFolders(bucket?: string, formerNames: string[] = []): S3Folder[] {
    const path = bucket ? [...this.path, bucket] : this.path;
    const former = formerNames.filter((name) => name !== path.at(-1)).map((name) => [...path.slice(0, -1), name]);
    return [path, ...former]
      .map((each) => this.at(each))
      .filter((location) => location instanceof S3Location)
      .map(({ objects }) => objects);
  }

  private archiveAt(path: string[]): Archive {
    const name = path.join('/');
    if (!this.archives.has(name)) this.archives.set(name, new Archive(this.at(path), this.encryption, this.onlyStore));
    return this.archives.get(name)!;
  }

  private at(path: string[]): Location {
    return path.length > 0 ? this.root.folder(path.join('/')) : this.root;
  }
}
