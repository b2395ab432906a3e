import { gunzipSync, gzipSync } from 'node:zlib';
import { parseJson } from './clients/http';
import type { Kubernetes } from './clients/kubernetes';
import type { Kinds } from './clients/kubernetes-types';
import { Failure } from './errors';
import { log } from './log';
import { objectNames } from '../spec/names';

export const LEDGER_VERSION = 1;
const PLAIN_KEY = 'ledger.json';
const PACKED_KEY = 'ledger.json.gz';
const MAX_PLAIN_BYTES = 200_000;

export interface MemberRecord {
  id: string;
}

export interface BucketRecord {
  id?: string;
  namespace?: string;
  /** The settings that the code has stated, which are cleared when it drops them. */
  managed: string[];
  /** Hash of the declaration that was last carried out in full. */
  applied?: string;
}

export interface KeyRecord {
  id: string;
  /** The ids of the buckets on which the code has given it rights. */
  granted: string[];
  applied?: string;
}

interface Stored {
  version: number;
  members: Record<string, MemberRecord>;
  buckets: Record<string, BucketRecord>;
  keys: Record<string, KeyRecord>;
}

/** What the Job has made, and so may change. It records an intent before acting on it, and holds no secret. */
export class Ledger {
  public static async load(kubernetes: Kubernetes, store: string): Promise<Ledger> {
    const name = objectNames(store).ledger;
    const configMap = await kubernetes.get('ConfigMap', name);
    const text = configMap && unpack(configMap);
    const stored = parseJson<Partial<Stored>>(text ?? '');
    if ((stored?.version ?? 0) > LEDGER_VERSION) {
      throw new Failure(
        `the ledger ${name} has format ${stored?.version}, from a newer release`,
        'Upgrade cdk8s-garage.',
      );
    }
    if (isSound(stored)) return new Ledger(kubernetes, name, stored, text);
    if (configMap) log('note', `the ledger ${name} is damaged, and is rebuilt from what Garage holds`);
    return new Ledger(kubernetes, name, { version: LEDGER_VERSION, members: {}, buckets: {}, keys: {} });
  }

  public readonly members: Map<string, MemberRecord>;
  public readonly buckets: Map<string, BucketRecord>;
  public readonly keys: Map<string, KeyRecord>;
  private saving: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly kubernetes: Kubernetes,
    private readonly name: string,
    stored: Stored,
    private saved?: string,
  ) {
    this.members = new Map(Object.entries(stored.members));
    this.buckets = new Map(Object.entries(stored.buckets));
    this.keys = new Map(Object.entries(stored.keys));
  }

  /** Writes only if something changed, and one write at a time. */
  public save(): Promise<void> {
    const done = this.saving.then(() => this.write());
    this.saving = done.catch(() => {});
    return done;
  }

  private async write(): Promise<void> {
    const stored: Stored = {
      version: LEDGER_VERSION,
      members: Object.fromEntries(this.members),
      buckets: Object.fromEntries(this.buckets),
      keys: Object.fromEntries(this.keys),
    };
    const text = JSON.stringify(stored);
    if (text === this.saved) return;
    const content =
      text.length > MAX_PLAIN_BYTES
        ? { binaryData: { [PACKED_KEY]: gzipSync(text).toString('base64') } }
        : { data: { [PLAIN_KEY]: text } };
    await this.kubernetes.apply('ConfigMap', { metadata: { name: this.name }, ...content });
    this.saved = text;
  }
}

function unpack({ data, binaryData }: Kinds['ConfigMap']): string | undefined {
  try {
    const packed = binaryData?.[PACKED_KEY];
    return packed ? gunzipSync(Buffer.from(packed, 'base64')).toString() : data?.[PLAIN_KEY];
  } catch {
    return undefined;
  }
}

function isSound(stored: Partial<Stored> | undefined): stored is Stored {
  const all = <Entry>(records: Record<string, Entry> | undefined, fits: (entry: Entry) => unknown): boolean =>
    !!records && Object.values(records).every((entry) => entry && fits(entry));
  return (
    stored?.version === LEDGER_VERSION &&
    all(stored.members, ({ id }) => typeof id === 'string') &&
    all(stored.buckets, ({ managed }) => Array.isArray(managed)) &&
    all(stored.keys, ({ id, granted }) => typeof id === 'string' && Array.isArray(granted))
  );
}
