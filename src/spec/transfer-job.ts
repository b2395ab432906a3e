// What a transfer's manifest and its program agree on. Its arguments are the names of buckets, if it takes many.

export const SETTINGS_VARIABLE = 'TRANSFER_SETTINGS';

/** They tell a pod which Job it belongs to. */
export const JOB_VARIABLES = {
  name: 'TRANSFER_JOB_NAME',
  uid: 'TRANSFER_JOB_UID',
  namespace: 'TRANSFER_NAMESPACE',
} as const;

/** The entries of the ConfigMap in which a restore or a copy records what it has done. */
export const RECORD_KEYS = {
  version: 'version',
  started: 'started',
  done: 'done',
  outcome: 'outcome',
  checked: 'checked',
} as const;

export interface RecordSettings {
  /** Of that ConfigMap. */
  name: string;
  /** A hash of what it is asked to do. */
  asks: string;
  /** It has no schedule, and must not do the same again. */
  isOnce?: boolean;
}

export type Side = 'FROM' | 'TO';
export type SideVariable =
  'ENDPOINT' | 'REGION' | 'BUCKET' | 'ACCESS_KEY_ID' | 'SECRET_ACCESS_KEY' | 'SESSION_TOKEN' | 'CA' | 'IDENTITY';

export const sideVariable = (side: Side, name: SideVariable): string => `${side}_${name}`;

export interface SideSettings {
  prefix?: string;
  virtualHosts?: boolean;
  /** Each argument is a bucket here. On a side without this, it is a folder. */
  many?: boolean;
  /** It is in a store of the app, and so at a Garage. */
  isInStore?: boolean;
  /** Its credentials come from the pod's service account. */
  hasWebIdentity?: boolean;
  /** Where it is mounted, if it is a volume. */
  volume?: string;
}

export interface Retention {
  keepLast: number;
  keepSeconds: number;
  /** Also keeps the first of each day, for this many days. */
  keepDays?: number;
}

export interface MetadataSettings {
  id: string;
  engine: string;
  /** Garage's metadata folder. */
  dir: string;
}

export interface TransferSettings {
  action: 'backup' | 'rehearse' | 'restore' | 'restore-metadata' | 'copy' | 'sync';
  /** Absent when the source is `snapshotDir`. */
  from?: SideSettings;
  snapshotDir?: string;
  /** Tells a member's snapshots from those of a member in another namespace or store. */
  address?: string;
  metadata?: MetadataSettings;
  to: SideSettings;
  /** The former names of those of its many buckets that have one. */
  renamedFrom?: Record<string, string>;
  record?: RecordSettings;
  retention?: Retention;
  /** That of a backup, by which it knows its share of the reading back and how long its backups live. */
  schedule?: string;
  readBackSeconds?: number;
  asOf?: string;
  keyPrefix?: string;
  overwrite?: boolean;
  allowEmpty?: boolean;
  /** How much a mirror may delete, or a backup's source may shrink. */
  maxLossPercent?: number;
  bytesPerSecond?: number;
  deadlineSeconds?: number;
}

/** The settings that users state, as opposed to those that follow from the locations. */
export type StatedSettings = Omit<
  TransferSettings,
  'from' | 'to' | 'snapshotDir' | 'address' | 'metadata' | 'renamedFrom' | 'record' | 'schedule'
>;

/** In percent. */
export const lossLimitOf = ({ maxLossPercent, allowEmpty }: StatedSettings): number =>
  maxLossPercent ?? (allowEmpty ? 100 : 50);

export const readBackSecondsOf = ({ readBackSeconds }: StatedSettings): number => readBackSeconds ?? 30 * 86_400;
