// The series in a location: one for each source of each store that has backed up to it.
import pLimit from 'p-limit';
import type { SeriesBackup } from './backup';
import { readLastBackup } from './catalog';
import { FORMAT_FOLDER } from './names';
import { idOfSeries, type Origin } from './origin';
import { Series } from './series';
import type { Encryption } from '../../clients/location/encryption';
import type { Location } from '../../clients/location/location';

export interface Shelved {
  name: string;
  series: Series;
}

const SERIES_AT_ONCE = 16;

export async function foldersIn(location: Location): Promise<string[]> {
  const folders: string[] = [];
  for await (const { name } of location.children()) if (name.endsWith('/')) folders.push(name.slice(0, -1));
  return folders.sort();
}

/** What it has read, it does not read again. */
export class Archive {
  private listed?: Promise<Shelved[]>;
  private readonly lastBackups = new Map<Series, Promise<SeriesBackup | undefined>>();
  private readonly limit = pLimit(SERIES_AT_ONCE);

  /** @param onlyStore the one store whose series it shows */
  constructor(
    public readonly top: Location,
    private readonly encryption?: Encryption,
    private readonly onlyStore?: string,
  ) {}

  public all(): Promise<Shelved[]> {
    return (this.listed ??= this.list());
  }

  /** The series of this source, if it has one. */
  public async find({ id, seriesNames, twins }: Origin): Promise<Series | undefined> {
    const sameId = (await this.all()).filter(({ name }) => idOfSeries(name) === id);
    const named = sameId.find(({ name }) => seriesNames.includes(name));
    if (named || twins.length === 0) return (named ?? sameId[0])?.series;
    // It was renamed, or the series is a twin's.
    return (await this.lastBackupsOf(sameId)).find(({ marker }) => marker && !twins.includes(marker.bucket!))?.series;
  }

  /** Where this source's backups go. Two first runs at once come to the same. */
  public async seriesFor(origin: Origin): Promise<Series> {
    const [store = `${FORMAT_FOLDER}/${[...origin.storeIds][0]}`] = await this.storesOf(origin);
    return (await this.find(origin)) ?? this.seriesAt(store, origin.seriesNames[0]);
  }

  /** The folders in which this source's store has series. */
  public async storesOf({ storeIds }: Origin): Promise<Set<string>> {
    const own = (await this.all()).filter(({ name }) => storeIds.has(idOfSeries(name)));
    return new Set(own.map(({ series }) => series.store));
  }

  /** One for each of these series that has a backup. Its marker says what the series is of. */
  public async lastBackupsOf(shelved: Shelved[]): Promise<SeriesBackup[]> {
    for (const { series } of shelved.filter((each) => !this.lastBackups.has(each.series))) {
      const reading = this.limit(async () => readLastBackup(series, await series.names()));
      this.lastBackups.set(series, reading);
    }
    const all = await Promise.all(shelved.map(({ series }) => this.lastBackups.get(series)));
    return all.filter((backup) => !!backup);
  }

  /** The folder of each store. */
  public async stores(): Promise<string[]> {
    const ids = await foldersIn(this.top.folder(FORMAT_FOLDER));
    return ids.filter((id) => id === (this.onlyStore ?? id)).map((id) => `${FORMAT_FOLDER}/${id}`);
  }

  /** For the record of a whole store, which is written and read as those of a series are. */
  public folderOf(store: string): Series {
    return new Series(this.top.folder(store), store, this.encryption);
  }

  private async list(): Promise<Shelved[]> {
    const shelved: Shelved[] = [];
    for (const store of await this.stores()) {
      const names = await foldersIn(this.top.folder(store));
      shelved.push(...names.map((name) => ({ name, series: this.seriesAt(store, name) })));
    }
    return shelved;
  }

  private seriesAt(store: string, name: string): Series {
    return new Series(this.top.folder(`${store}/${name}`), store, this.encryption, this.folderOf(store));
  }
}
