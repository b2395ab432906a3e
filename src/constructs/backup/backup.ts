import type { Duration } from 'cdk8s';
import type { Construct } from 'constructs';
import type { GarageLocation } from './location';
import { GarageTransfer, type GarageTransferOptions, type TransferKind } from './transfer';
import { carrierOf, snapshotVolumeOf } from '../../spec/member';
import { claimName } from '../../spec/names';
import { snapshotAddress } from '../../spec/transfer';
import type { GarageCluster } from '../cluster/cluster';
import { checkProps } from '../internal/check-props';
import { Store } from '../internal/store';
import { toSeconds } from '../internal/units';

/** When backups are made, and how long they last. One is deleted only when neither setting keeps it. */
export interface GarageBackupOptions extends GarageTransferOptions {
  /**
   * When it runs, as a cron expression.
   *
   * @default - daily at 03:00
   */
  readonly schedule?: string;

  /**
   * When to read the newest backup back and check every byte, as a cron expression.
   *
   * @default - never
   */
  readonly rehearsalSchedule?: string;

  /**
   * Each run reads a share of the stored bytes back and mends what is damaged, so that all are read within this time.
   * A longer time costs less at a service that bills downloads.
   *
   * @default - 30 days
   */
  readonly readBackWithin?: Duration;

  /**
   * Suspends the CronJob, and that of the rehearsal.
   *
   * @default false
   */
  readonly suspendSchedule?: boolean;

  /**
   * Keeps this many of the newest scheduled backups. One made by hand stays until this many newer ones exist.
   *
   * @default - 7, and the first of each day for a week
   */
  readonly keepLast?: number;

  /**
   * Keeps every backup younger than this.
   *
   * @default - only `keepLast` counts
   */
  readonly keepFor?: Duration;

  /**
   * A run deletes no backup if its source has lost more than this percentage of the objects or bytes of one that is kept.
   *
   * @default - 50, or 100 with `allowEmpty`
   */
  readonly maxShrinkPercent?: number;
}

/** Properties of a `GarageBackup`. */
export interface GarageBackupProps extends GarageBackupOptions {
  /** What it backs up. */
  readonly from: GarageLocation;

  /**
   * Goes on when the source has become empty, which is otherwise taken for a mistake.
   *
   * @default false
   */
  readonly allowEmpty?: boolean;

  /**
   * If the store is new and the location has a lost store's backups, restores them before any key works. That brings back the
   * buckets with their settings and tenants and, if the backup is encrypted, the same credentials. `from` must be `allBuckets`.
   *
   * @default false
   */
  readonly restoreIntoNewStore?: boolean;
}

/** Properties of a `GarageMetadataBackup`. */
export interface GarageMetadataBackupProps extends GarageBackupOptions {
  /** The store that the member belongs to. */
  readonly cluster: GarageCluster;

  /** The name of a member that is declared already, and not in a pool. */
  readonly member: string;
}

/** Scheduled backups of one bucket or many. Each content is stored once, however many backups have it. */
export class GarageBackup extends GarageTransfer {
  constructor(scope: Construct, id: string, props: GarageBackupProps) {
    super(scope, id);
    checkProps(this, 'GarageBackupProps', props);
    this._run(props, backupOf(props));
  }
}

/** Scheduled backups of one member's metadata snapshots, of which Garage keeps only two. */
export class GarageMetadataBackup extends GarageTransfer {
  constructor(scope: Construct, id: string, props: GarageMetadataBackupProps) {
    super(scope, id);
    checkProps(this, 'GarageMetadataBackupProps', props);
    const store = Store.of(props.cluster);
    const member = store.memberNamed(props.member, this);
    const volume = snapshotVolumeOf(member);
    const carrier = carrierOf(member, volume);
    if (carrier.ephemeral || carrier.accessModes?.includes('ReadWriteOncePod')) {
      throw new Error(
        `[${this.node.path}] props: no second pod can mount the volume '${volume.name}' of ${member.name}; give it a ReadWriteOnce 'snapshots' volume`,
      );
    }
    // It must run where the member does, and read the member's files.
    const { tolerations, securityContext, containerSecurityContext } = member.pod!;
    const snapshots = {
      store: store.spec.name,
      workload: member.name,
      claim: claimName(member, carrier),
      source: carrier.source,
      subPath: volume.subPath,
      endpoint: props.cluster.s3Endpoint,
      address: snapshotAddress(store.spec, member.name),
    };
    this._run(props, {
      ...backupOf(props),
      cluster: props.cluster,
      namespace: store.spec.namespace,
      snapshots,
      pod: { tolerations, securityContext, containerSecurityContext },
    });
  }
}

const DEFAULT_KEEP_LAST = 7;
const DEFAULT_KEEP_DAYS = 7;

function backupOf(options: Omit<GarageBackupProps, 'from'>): TransferKind {
  const { schedule = '0 3 * * *', rehearsalSchedule, keepLast, allowEmpty } = options;
  const retention = {
    keepLast: keepLast ?? DEFAULT_KEEP_LAST,
    keepSeconds: Math.ceil(toSeconds(options.keepFor) ?? 0),
    keepDays: keepLast === undefined ? DEFAULT_KEEP_DAYS : undefined,
  };
  return {
    settings: {
      action: 'backup',
      retention,
      allowEmpty,
      keepsAccess: options.restoreIntoNewStore || undefined,
      maxLossPercent: options.maxShrinkPercent,
      readBackSeconds: toSeconds(options.readBackWithin),
    },
    schedule,
    rehearsalSchedule,
    suspended: options.suspendSchedule,
  };
}
