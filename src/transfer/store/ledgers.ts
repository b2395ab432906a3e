// What the Job has on record of a store's buckets and keys, read from the ConfigMaps that the pod has mounted.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseJson } from '../../clients/http';
import type { Right } from '../../spec/access';
import { LEDGER_FILES } from '../../spec/ledger-files';
import { parseOrigin } from '../../spec/request';
import { asRestored, RESTORE_KEYS, type RestoredBuckets } from '../../spec/store-restore';
import type { LEDGER_FOLDERS } from '../../spec/transfer-job';
import type { SavedBucket } from '../format/store-record';

/** The part of runtime/state/ledger.ts that a backup needs. */
interface Ledger {
  mark?: string;
  namespaces?: Record<string, string>;
  buckets: Record<
    string,
    { id?: string; namespace?: string; origin?: string; handovers?: number; managed: string[]; aliases?: string[] }
  >;
  keys: Record<string, LedgerKey>;
}

export interface LedgerKey {
  generations: Record<string, { id: string; imported?: boolean; replacedAt?: number; endsAt?: string }>;
  granted: string[];
  allBuckets?: Right[];
  aliases?: string[];
}

export interface LedgerBucket {
  home: NonNullable<SavedBucket['home']>;
  managed: string[];
  aliases?: string[];
}

export class Ledgers {
  /** In the name of each key that the Job has made. Absent if the store's ledger is not there. */
  public readonly mark?: string;
  private readonly buckets = new Map<string, LedgerBucket>();
  private readonly keys = new Map<string, LedgerKey & { name: string; generation: number }>();
  private readonly formerIds: Map<string, string[]>;

  constructor(private readonly dir = '') {
    const own = this.ledgerIn('ledger');
    const requests = this.ledgerIn('requestsLedger');
    this.mark = own?.mark;
    const restored = parseJson<RestoredBuckets>(`${this.read('restore', RESTORE_KEYS.buckets)}`)?.buckets ?? [];
    this.formerIds = new Map(restored.map(({ id, formerIds }) => [id, formerIds]));
    // The requests' ledger lists a restored bucket only once that has had a run.
    for (const { id, name, namespace, origin } of restored) {
      if (name) this.buckets.set(id, { home: { name, namespace, origin }, managed: [] });
    }
    const records = [own, requests].flatMap((ledger) => Object.entries(ledger?.buckets ?? {}));
    for (const [name, { id, namespace, origin, managed, aliases }] of records.sort(
      ([, a], [, b]) => (a.handovers ?? 0) - (b.handovers ?? 0),
    )) {
      // What a deleted namespace has left must not go to a new one of its name.
      const isAlive = !!origin && parseOrigin(origin).namespaceId === requests?.namespaces?.[namespace!];
      this.buckets.set(id ?? name, {
        home: { name, namespace, origin: isAlive ? asRestored(origin) : origin },
        managed,
        aliases,
      });
    }
    for (const [name, key] of [own, requests].flatMap((ledger) => Object.entries(ledger?.keys ?? {}))) {
      for (const [n, { id }] of Object.entries(key.generations)) {
        this.keys.set(id, { ...key, name, generation: Number(n) });
      }
    }
  }

  /** One that was being made is on record by its name alone. */
  public bucket(id: string, aliases: string[]): LedgerBucket | undefined {
    return [id, ...aliases].map((each) => this.buckets.get(each)).find(Boolean);
  }

  /** The store began as the restore of another. */
  public get wasRestored(): boolean {
    return this.formerIds.size > 0;
  }

  public homesNamed(name: string): LedgerBucket['home'][] {
    return [...this.buckets.values()].map(({ home }) => home).filter((home) => home.name === name);
  }

  public key(id: string): (LedgerKey & { name: string; generation: number }) | undefined {
    return this.keys.get(id);
  }

  public formerIdsOf(id: string): string[] | undefined {
    return this.formerIds.get(id);
  }

  private ledgerIn(folder: (typeof LEDGER_FOLDERS)[number]): Ledger | undefined {
    const packed = this.read(folder, LEDGER_FILES.packed);
    return parseJson(`${this.read(folder, LEDGER_FILES.plain) ?? (packed && gunzipSync(packed))}`);
  }

  private read(folder: (typeof LEDGER_FOLDERS)[number], file: string): Buffer | undefined {
    const path = join(this.dir, folder, file);
    return existsSync(path) ? readFileSync(path) : undefined;
  }
}
