import { Chart, type ApiObject, type Duration, type Size } from 'cdk8s';
import { Construct, type IConstruct } from 'constructs';
import type { GarageLocation } from './location';
import { transferPod } from './transfer-pod';
import { useTransferProgram } from './transfer-program';
import { rehearsalCronJob, transferMetadata, transferWorkload } from '../../manifests/transfer';
import { recordAccount, recordBinding, recordConfigMap, recordRole } from '../../manifests/transfer-record';
import { runRules } from '../../rules/rule';
import { transferRules } from '../../rules/transfers';
import type { BucketSpec } from '../../spec/access';
import { slug } from '../../spec/names';
import type { PodSettings } from '../../spec/pod';
import { hashOf } from '../../spec/published';
import { recordNameOf, transferNames, type LocationSpec, type TransferSpec } from '../../spec/transfer';
import type { IGarageCluster } from '../cluster/cluster-base';
import { Manifest } from '../internal/manifest';
import { Store } from '../internal/store';
import { toBytes, toSeconds } from '../internal/units';
import type { GaragePodOptions } from '../members/pod-options';

/** What every backup, restore and copy takes. */
export interface GarageTransferOptions {
  /** Where it writes. */
  readonly to: GarageLocation;

  /**
   * The name of its Job or CronJob, and the start of its keys' names.
   *
   * @default - the id in lower case
   */
  readonly name?: string;

  /**
   * The most content that it reads in a second, and the most that it sends, from 128 KiB.
   *
   * @default - no limit
   */
  readonly bandwidthPerSecond?: Size;

  /**
   * How long a run may take, counting the time in which its pod cannot start. The next run takes up its work.
   *
   * @default - 23 hours with a schedule, and no limit without
   */
  readonly deadline?: Duration;

  /**
   * Settings for its pod. An `image` must hold Node.js 20 or newer.
   *
   * @default - the image, security context, annotations, tolerations and pull secrets of the store's Job
   */
  readonly pod?: GaragePodOptions;
}

/** What a kind of transfer adds to the options that all share. */
export interface TransferKind extends Omit<TransferSpec, 'name' | 'from' | 'to' | 'pod'> {
  pod?: Partial<PodSettings>;
  cluster?: IGarageCluster;
}

/** A daily run is then over before the next is due. */
const SCHEDULED_DEADLINE_SECONDS = 23 * 3600;

const transfersOfApp = new WeakMap<IConstruct, (() => TransferSpec)[]>();

/** A run of the transfer program between two locations. */
export abstract class GarageTransfer extends Construct {
  /** Its name. That of a Job also ends in a hash, since Jobs cannot be edited. */
  public readonly name!: string;
  /** Its namespace; absent when the applier chooses it. */
  public readonly namespace?: string;
  /** The CronJob or Job. */
  public readonly workload!: ApiObject;
  /** The ConfigMap that holds its program. The transfers of one chart and namespace share it. */
  public readonly program!: ApiObject;
  /** The CronJob that reads a backup back, if it has a `rehearsalSchedule`. */
  public readonly rehearsalCronJob?: ApiObject;

  /** @internal */
  protected _run(options: GarageTransferOptions & { from?: GarageLocation }, { cluster, ...kind }: TransferKind): void {
    const name = options.name ?? slug(this.node.id);
    const namespace = kind.namespace ?? Chart.of(this).namespace;
    for (const [prop, location] of Object.entries({ from: options.from, to: options.to })) {
      if (location && !location._use) {
        throw new Error(
          `[${this.node.path}] props: '${prop}' is no GarageLocation; write GarageLocation.bucket(bucket), or .s3({ … })`,
        );
      }
    }
    // A restore leaves a file in the location, which keeps its backup from being pruned.
    const writes = kind.settings.action === 'restore';
    const from = options.from?._use({ scope: this, keyName: `${name}-from`, namespace, writes });
    const to = options.to._use({ scope: this, keyName: `${name}-to`, namespace, writes: true });
    const own = [cluster, options.from?._cluster, options.to._cluster]
      .filter((each) => !!each)
      .map((each) => Store.orRequest(each));
    const stores = (): Store[] => (own.length > 0 ? own : Store.allOf(this));
    const deadline = toSeconds(options.deadline) ?? (kind.schedule ? SCHEDULED_DEADLINE_SECONDS : undefined);
    const settings = {
      ...kind.settings,
      bytesPerSecond: toBytes(options.bandwidthPerSecond),
      deadlineSeconds: deadline && Math.ceil(deadline),
    };
    const spec = (): TransferSpec => ({
      ...kind,
      name,
      namespace,
      settings,
      from: from && without(from(), to()),
      to: without(to(), from?.()),
      pod: transferPod(kind.pod, options.pod, namespace, stores()[0]?.spec),
    });
    this.emit(spec);
    const home = options.to._cluster;
    this.validate(
      spec,
      stores,
      () =>
        home &&
        Store.orRequest(home).spec.buckets.find((bucket) => to().identity === `${home.s3Endpoint}/${bucket.name}`),
    );
  }

  private emit(spec: () => TransferSpec): void {
    const { name, namespace, schedule, rehearsalSchedule, from, to } = spec();
    const names = transferNames(name);
    const encrypts = !!(from?.key ?? to.key);
    const program = useTransferProgram(this, { name: schedule ? names.own : names.programOfJob, namespace, encrypts });
    this.emitRecord(spec());
    const workload = new Manifest(
      this,
      'Resource',
      () => transferWorkload(spec(), program.name),
      (json) => {
        // A Job's pod cannot be edited. The record keeps the new Job from doing the work again.
        if (json.kind === 'Job') json.metadata.name = `${name}-${hashOf(json.spec)}`;
      },
    );
    const rehearsal = rehearsalSchedule
      ? new Manifest(this, 'Rehearsal', () => rehearsalCronJob(spec(), program.name))
      : undefined;
    Object.assign<this, Partial<GarageTransfer>>(this, {
      name,
      namespace,
      workload,
      program,
      rehearsalCronJob: rehearsal,
    });
  }

  private emitRecord(transfer: TransferSpec): void {
    const { namespace, pod } = transfer;
    const name = recordNameOf(transfer);
    if (!name) return;
    const metadata = transferMetadata({ name, namespace });
    if (!pod.serviceAccountName) new Manifest(this, 'ServiceAccount', () => recordAccount(metadata));
    new Manifest(this, 'Role', () => recordRole(metadata));
    new Manifest(this, 'RoleBinding', () => recordBinding(metadata, pod.serviceAccountName));
    new Manifest(this, 'Record', () => recordConfigMap(metadata));
  }

  private validate(spec: () => TransferSpec, stores: () => Store[], target: () => BucketSpec | undefined): void {
    const earlier = transfersOfApp.get(this.node.root) ?? [];
    transfersOfApp.set(this.node.root, [...earlier, spec]);
    Store.checkBeside(this, stores, () =>
      runRules(transferRules, { ...spec(), target: target(), earlier: earlier.map((other) => other()) }),
    );
  }
}

/** All of a store's buckets leave out the one that they are backed up to. */
function without(location: LocationSpec, other?: LocationSpec): LocationSpec {
  if (!location.allBuckets) return location;
  const skipped = location.buckets!.find((name) => location.identity + name === other?.identity);
  return { ...location, buckets: location.buckets!.filter((name) => name !== skipped), skipped };
}
