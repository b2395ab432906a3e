// Whose each bucket in Garage is: the store's own, a tenant's of the same app, a request's, or another app's.
// Every decision about taking, keeping or giving up a bucket reads this answer. No I/O.
//
// Garage does not know, so the evidence is, from the strongest to the weakest:
// 1. A record with the bucket's id, in the store's ledger or in that of requests. Of two, the one with more handovers.
// 2. The name of a key, which marks the buckets that the key's own namespace declares.
// 3. What the restore of a lost store says of a bucket that it made.
// 4. A record without an id, of a bucket that a run was about to make under this name.
import type { Inventory } from './inventory';
import { restoredBucketsOf } from './restored-buckets';
import { parseJson } from '../../clients/http';
import type { Kinds } from '../../clients/kubernetes-types';
import { claimedBy, type BucketSpec } from '../../spec/access';
import { homeOfKey, ownerIn, parseName, shortId } from '../../spec/garage-names';
import { objectNames, ownerOf, ownerOfRequests } from '../../spec/names';
import { parseOrigin } from '../../spec/request';
import { STATUS_KEY, type BucketStatus, type Status } from '../../spec/status';
import type { StoreSpec } from '../../spec/store';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { decodeLedger } from '../state/ledger-file';
import { rowsIn } from '../state/status-copy';

/** No namespace means the store's own. An origin means a request. */
export type Home = Pick<BucketSpec, 'namespace' | 'origin'>;

export interface Owner extends Home {
  /** Present if it is another app that uses this library on the same Garage. */
  otherApp?: string;
  handovers?: number;
  /** The settings that its declaration has stated, if a ledger tells. */
  managed?: string[];
}

type Recorded = Pick<BucketStatus, 'name' | 'id' | 'namespace' | 'origin' | 'handovers'> & Pick<Owner, 'managed'>;

/** The requests of one namespace share their buckets. A namespace that was deleted and made again is another. */
export function hasSameHome(one: Home, other: Home): boolean {
  const isSameNamespace = parseOrigin(one.origin).namespaceId === parseOrigin(other.origin).namespaceId;
  return one.namespace === other.namespace && isSameNamespace;
}

export const isOwnedBy = (owner: Owner | undefined, home: Home): boolean =>
  !!owner && !owner.otherApp && hasSameHome(owner, home);

export function describeOwner({ otherApp, namespace }: Owner): string {
  if (otherApp) return `the app ${otherApp}`;
  return namespace ? `the namespace ${namespace}` : "the store's owner";
}

/** Every name that the owner's code has for a bucket. No request gets one of them unasked. */
export function reservedNames({ buckets, deletedBuckets, keys, referenceGrants }: StoreSpec): Set<string | undefined> {
  return new Set([
    ...buckets.flatMap(claimedBy),
    ...deletedBuckets.map(({ name }) => name),
    ...keys.flatMap(({ grants }) => grants.map(({ bucket }) => bucket)),
    ...referenceGrants.map(({ bucket }) => bucket),
  ]);
}

export class Ownership {
  private readonly store: StoreSpec;
  private readonly declared: Set<string>;
  private readonly recordsById = new Map<string, Recorded[]>();
  private readonly intentsById = new Map<string, Recorded[]>();
  private readonly keyOwnersByShortId = new Map<string, Owner[]>();
  private readonly restoredById: Map<string, Owner>;
  /** By id, the keys that release 1.0 named. */
  private readonly unmarkedKeys = new Map<string, Owner>();

  constructor(
    private readonly run: RunState,
    private readonly inventory: Inventory,
  ) {
    this.store = run.ownersSpec ?? run.spec;
    this.declared = new Set(this.store.buckets.flatMap(claimedBy));
    const restored = restoredBucketsOf(run)?.buckets.filter(({ name }) => name) ?? [];
    this.restoredById = new Map(restored.map(({ id, namespace, origin }) => [id, { namespace, origin }]));
    const reserved = reservedNames(this.store);
    const own = [...run.ledger.buckets].map(([name, bucket]) => ({ ...bucket, name }));
    for (const recorded of [...own, ...otherRecords(run)]) {
      const mayBeMade = !recorded.origin || !reserved.has(recorded.name);
      if (recorded.id) addTo(this.recordsById, recorded.id, recorded);
      else if (mayBeMade) addTo(this.intentsById, inventory.buckets.get(recorded.name), recorded);
    }
    for (const key of inventory.keys.values()) {
      const { owner, owned } = this.readKeyName(key.name) ?? {};
      if (owner && !owned) this.unmarkedKeys.set(key.id, owner);
      for (const id of owned ?? []) addTo(this.keyOwnersByShortId, id, owner!);
    }
  }

  /** Undefined for a bucket that somebody made by hand. */
  public ownerOf(id: string): Owner | undefined {
    const recorded = this.newest(this.recordsById.get(id));
    const named = this.keyOwnersByShortId.get(shortId(id)) ?? [];
    if (recorded) return laterTenant(recorded, named) ?? recorded;
    const ours = named.filter(({ otherApp }) => !otherApp);
    return (
      ours.find(({ origin }) => !origin) ??
      ours[0] ??
      named[0] ??
      this.restoredById.get(id) ??
      this.newest(this.intentsById.get(id))
    );
  }

  /** The code has it now, by its id or under any name. No grant hands such a bucket to a request. */
  public isDeclaredByCode(id: string): boolean {
    const isDeclared = ({ name, origin }: Recorded): boolean => !origin && this.declared.has(name);
    const newest = this.newest(this.recordsById.get(id));
    return this.store.buckets.some((bucket) => bucket.id === id) || (!!newest && isDeclared(newest));
  }

  /** Whether this run's ledger is the one that should list such an owner's buckets. */
  public isInThisLedger({ otherApp, origin }: Owner): boolean {
    return !otherApp && !!origin === !!this.run.ownersSpec;
  }

  /** Who manages a bucket that this run's code or requests have dropped. Another app keeps no record here. */
  public successorOf(id: string): Owner | undefined {
    const owner = this.ownerOf(id);
    if (owner && !this.isInThisLedger(owner)) return owner;
    return this.keyOwnersByShortId.get(shortId(id))?.find(({ otherApp }) => otherApp);
  }

  /** The names of release 1.0 mark no bucket, so its keys have only their rights to show. */
  public writersOfFirstRelease(name: string, id: string): Owner[] {
    if (this.unmarkedKeys.size === 0) return [];
    const writers = this.inventory.bucketInfo(name, id).keys.filter(({ permissions }) => permissions.write);
    return writers.map(({ accessKeyId }) => this.unmarkedKeys.get(accessKeyId)).filter((owner) => !!owner);
  }

  /** Records of release 1.1 count no handovers. Of those, a request's is the newer, unless the code declares the bucket. */
  private newest(records: Recorded[] = []): Recorded | undefined {
    const rank = ({ name, origin }: Recorded): number => {
      if (origin) return 1;
      return this.declared.has(name) ? 2 : 0;
    };
    return [...records].sort((a, b) => (b.handovers ?? 0) - (a.handovers ?? 0) || rank(b) - rank(a))[0];
  }

  /** Undefined unless this library named the key. */
  private readKeyName(text: string): { owner: Owner; owned?: string[] } | undefined {
    const app = ownerIn(text);
    if (!app) return undefined;
    const { name = '', notes } = parseName({ ...this.store, ownerId: app }, text) ?? {};
    const hasOurMark = !notes || notes.mark === this.run.ledger.mark;
    const isOurs = hasOurMark && [ownerOf(this.store), ownerOfRequests(this.store)].includes(app);
    return { owner: isOurs ? homeOfKey(name) : { otherApp: app }, owned: notes?.owned };
  }
}

/** A ledger that is older than a handover to a tenant still has the first owner, whose keys no longer mark the bucket. */
function laterTenant(recorded: Recorded, named: Owner[]): Owner | undefined {
  if (recorded.handovers || named.some((owner) => isOwnedBy(owner, recorded))) return undefined;
  const tenant = named.find(({ namespace, origin }) => namespace && !!origin === !!recorded.origin);
  return tenant && { ...tenant, handovers: 1 };
}

function addTo<Value>(lists: Map<string, Value[]>, key: string | undefined, value: Value): void {
  if (key) lists.set(key, [...(lists.get(key) ?? []), value]);
}

/** Those of the store in a run for requests, and the other way round. Its ledger or its status can be lost or old. */
function otherRecords({ spec, ownersSpec, snapshot }: RunState): Recorded[] {
  const names = objectNames(spec.name);
  const others = ownersSpec ? [names.ledger, names.status] : [names.requestsLedger, names.requestsStatus];
  const [ledger, status] = all(others, (name) => snapshot.object('ConfigMap', name));
  const rows = rowsIn(parseJson<Partial<Status>>(status?.data?.[STATUS_KEY] ?? ''));
  return [...recordsIn(ledger), ...rows];
}

function recordsIn(ledger: Kinds['ConfigMap'] | undefined): Recorded[] {
  const buckets = (ledger && decodeLedger(ledger))?.buckets ?? [];
  return [...buckets].map(([name, bucket]) => ({ ...bucket, name }));
}
