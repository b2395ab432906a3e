// Whether a declaration may have a bucket that is in Garage, and that the ledger does not list.
import type { Inventory } from './inventory';
import { Failure } from '../../clients/errors';
import { parseJson } from '../../clients/http';
import type { BucketSpec } from '../../spec/access';
import { ownerIn, parseName, shortId, type Notes } from '../../spec/garage-names';
import { objectNames, ownerOf } from '../../spec/names';
import { STATUS_KEY, type Status } from '../../spec/status';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { decodeLedger } from '../state/ledger-file';

/** A key that some app made with this library. */
interface AppKey {
  id: string;
  owner: string;
  isOurs: boolean;
  notes?: Notes;
}

export class Adoption {
  private readonly recordedIds: Set<string | undefined>;
  private keys?: AppKey[];
  private requested?: Map<string | undefined, string | undefined>;

  constructor(
    private readonly run: RunState,
    private readonly inventory: Inventory,
  ) {
    this.recordedIds = new Set([...run.ledger.buckets.values()].map(({ id }) => id));
  }

  /** False for one that this app has made or had, as its ledger or the names of its keys tell. */
  public isNeeded({ name, renamedFrom = '' }: BucketSpec, id: string): boolean {
    const { buckets } = this.state.ledger;
    if (this.recordedIds.has(id) || [name, renamedFrom].some((each) => buckets.has(each) && !buckets.get(each)!.id)) {
      return false;
    }
    return !this.appKeys().some(({ isOurs, notes }) => isOurs && notes?.owned.includes(shortId(id)));
  }

  public requireAllowed(bucket: BucketSpec, id: string): void {
    if (bucket.id || !this.isNeeded(bucket, id)) return;
    const remedy = `Choose another name, or use it with GarageBucket.fromBucketName. To take it over, set its 'bucketId' to ${id}.`;
    const manager = this.tenantWith(id) ?? this.appWith(bucket, id);
    if (manager) throw new Failure(`it exists already, and ${manager} manages it`, remedy);
    if (this.state.spec.refusesAdoption) {
      throw new Failure(`it exists already, and 'adoptBuckets' is false`, remedy);
    }
  }

  /**
   * Who has taken over a bucket that this app has dropped.
   *
   * @param origin the request that it came from, if any. The records of requests are then this run's own
   */
  public successorOf(id: string, origin?: string): string | undefined {
    const tenant = origin ? undefined : this.tenantWith(id);
    const witness = this.appKeys().find(({ isOurs, notes }) => !isOurs && notes?.owned.includes(shortId(id)));
    return tenant ?? (witness && `the app ${witness.owner}`);
  }

  private tenantWith(id: string): string | undefined {
    const { spec, snapshot } = this.state;
    if (!this.requested) {
      const { requestsLedger, requestsStatus } = objectNames(spec.name);
      const [configMap, status] = all([requestsLedger, requestsStatus], (name) => snapshot.object('ConfigMap', name));
      // Either can be lost, or older than the other.
      const { buckets = [] } = parseJson<Partial<Status>>(status?.data?.[STATUS_KEY] ?? '') ?? {};
      const recorded = (configMap && decodeLedger(configMap))?.buckets.values() ?? [];
      this.requested = new Map([...buckets, ...recorded].map((bucket) => [bucket.id, bucket.namespace]));
    }
    return this.requested.has(id) ? `the namespace ${this.requested.get(id)}` : undefined;
  }

  /** A cluster is not held to this, since it may be taking over a Garage that handles have managed. */
  private appWith({ name }: BucketSpec, id: string): string | undefined {
    if (!this.state.spec.upstream) return undefined;
    const others = this.appKeys().filter(({ isOurs }) => !isOurs);
    // A key of release 1.0 has only its rights to show.
    const writes = (key: AppKey): boolean =>
      this.inventory.bucketInfo(name, id).keys.some((each) => each.accessKeyId === key.id && each.permissions.write);
    const witness =
      others.find(({ notes }) => notes?.owned.includes(shortId(id))) ??
      (this.appKeys().some((key) => key.isOurs && !key.notes && writes(key))
        ? undefined
        : others.find((key) => !key.notes && writes(key)));
    return witness && `the app ${witness.owner}`;
  }

  private appKeys(): AppKey[] {
    const { spec, ledger } = this.state;
    return (this.keys ??= [...this.inventory.keys.values()].flatMap(({ id, name }) => {
      const owner = ownerIn(name);
      if (!owner) return [];
      const { notes } = parseName({ ...spec, ownerId: owner }, name) ?? {};
      return { id, owner, notes, isOurs: owner === ownerOf(spec) && (notes?.mark ?? ledger.mark) === ledger.mark };
    }));
  }
}
