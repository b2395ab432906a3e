// What a transfer's manifest and its program agree on. Its arguments are the names of buckets, if it takes many.

export const SETTINGS_VARIABLE = 'TRANSFER_SETTINGS';

/** They tell a pod which Job it belongs to. */
export const JOB_VARIABLES = { name: 'TRANSFER_JOB_NAME', uid: 'TRANSFER_JOB_UID' } as const;

export type Side = 'FROM' | 'TO';
export type SideVariable = 'ENDPOINT' | 'REGION' | 'BUCKET' | 'ACCESS_KEY_ID' | 'SECRET_ACCESS_KEY' | 'CA';

export const sideVariable = (side: Side, name: SideVariable): string => `${side}_${name}`;

export interface SideSettings {
  prefix?: string;
  virtualHosts?: boolean;
  /** Each argument is a bucket here. On a side without this, it is a folder. */
  many?: boolean;
}

export interface Retention {
  keepLast: number;
  keepSeconds: number;
  /** Also keeps the first of each day, for this many days. */
  keepDays?: number;
}

export interface TransferSettings {
  action: 'backup' | 'rehearse' | 'restore' | 'copy' | 'sync';
  /** Absent in a rehearsal, and when the source is `snapshotDir`. */
  from?: SideSettings;
  snapshotDir?: string;
  to: SideSettings;
  retention?: Retention;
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
export type StatedSettings = Omit<TransferSettings, 'from' | 'to' | 'snapshotDir'>;

/** In percent. */
export const lossLimitOf = ({ maxLossPercent, allowEmpty }: StatedSettings): number =>
  maxLossPercent ?? (allowEmpty ? 100 : 50);
