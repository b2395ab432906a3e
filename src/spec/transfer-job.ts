// What a transfer's manifest and its program agree on. Its arguments are the names of buckets, if it takes many.
import { escapeForAppliers } from './published';

export const SETTINGS_VARIABLE = 'TRANSFER_SETTINGS';

/** They tell a pod which Job it belongs to. */
export const JOB_VARIABLES = {
  name: 'TRANSFER_JOB_NAME',
  uid: 'TRANSFER_JOB_UID',
  namespace: 'TRANSFER_NAMESPACE',
} as const;

/** For a pod that asks the store's Admin API. */
export const ADMIN_VARIABLES = { endpoint: 'ADMIN_ENDPOINT', token: 'ADMIN_TOKEN', ca: 'ADMIN_CA' } as const;

/** Holds the id of the rebuild that the Job has allowed, having checked the peers. */
export const REBUILD_VARIABLE = 'REBUILD_ORDER';

/** On the metadata volume. The init container's termination message has it once the member's database is in there. */
export const keptFolderOf = (id: string): string => `replaced-${id}`;

export const RESTORE_CONTAINER = 'restore-metadata';

/** The exact keys that a restore is limited to, as JSON in gzip in base64. */
export const KEYS_VARIABLE = 'TRANSFER_KEYS';

/** Below `ledgersDir`, the folder of each of a store's ConfigMaps. */
export const LEDGER_FOLDERS = ['ledger', 'requestsLedger', 'restore'] as const;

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

/** The entry of a key's Secret that holds each. */
export const KEY_ENTRIES = {
  ACCESS_KEY_ID: 'AWS_ACCESS_KEY_ID',
  SECRET_ACCESS_KEY: 'AWS_SECRET_ACCESS_KEY',
  ENDPOINT: 'S3_ENDPOINT',
  REGION: 'S3_REGION',
  BUCKET: 'S3_BUCKET',
} as const;

export interface SideSettings {
  prefix?: string;
  virtualHosts?: boolean;
  /** Each argument is a bucket here. On a side without this, it is a folder. */
  many?: boolean;
  /** It also has the store's buckets that are no arguments, but for those with these names or ids. */
  allBut?: string[];
  /** It is in a store of the app, and so at a Garage. */
  isInStore?: boolean;
  /** The pod reads its key from this Secret, which exists only until the work is done. */
  secretName?: string;
  /** The pod makes a key through the Admin API, and deletes it at its end. */
  makesKey?: boolean;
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
  /** It takes no snapshot, and leaves the member without a database. */
  fromPeers?: boolean;
  /** Garage's metadata folder. */
  dir: string;
}

/** The new store that a lost one is restored into. */
export interface NewStoreSettings {
  /** As `ownerOf` has it, if that is not its namespace and name. */
  ownerId?: string;
  name: string;
  adminToken: { name: string; key: string };
}

export interface TransferSettings {
  action: 'backup' | 'rehearse' | 'restore' | 'restore-store' | 'restore-metadata' | 'copy' | 'sync';
  /** That of a backup. */
  name?: string;
  /** A backup also keeps the buckets' settings and, if it is encrypted, the keys. */
  keepsAccess?: boolean;
  /** Where a store's ledgers are mounted, for a side with `allBut`. */
  ledgersDir?: string;
  newStore?: NewStoreSettings;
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
  dryRun?: boolean;
  /** `cdk8s-garage restore` has started it, so its last line names flags and not props. */
  isByCommand?: boolean;
  allowEmpty?: boolean;
  /** How much a mirror may delete, or a backup's source may shrink. */
  maxLossPercent?: number;
  bytesPerSecond?: number;
  deadlineSeconds?: number;
}

/** The settings that users state, as opposed to those that follow from the locations. */
export type StatedSettings = Omit<
  TransferSettings,
  | 'name'
  | 'ledgersDir'
  | 'newStore'
  | 'from'
  | 'to'
  | 'snapshotDir'
  | 'address'
  | 'metadata'
  | 'renamedFrom'
  | 'record'
  | 'schedule'
>;

/** The kubelet would expand `$(NAME)` in a key's prefix. */
export const settingsText = (settings: TransferSettings): string =>
  escapeForAppliers(JSON.stringify(settings).replaceAll('$', '\\u0024'));

const FLAGS: Record<string, string> = { asOf: '--as-of', keyPrefix: '--key-prefix', overwrite: '--overwrite' };

export const withFlags = (message: string): string =>
  message.replace(/'(asOf|keyPrefix|overwrite)'/g, (_, prop) => FLAGS[prop]);

/** In percent. */
export const lossLimitOf = ({ maxLossPercent, allowEmpty }: StatedSettings): number =>
  maxLossPercent ?? (allowEmpty ? 100 : 50);

export const readBackSecondsOf = ({ readBackSeconds }: StatedSettings): number => readBackSeconds ?? 30 * 86_400;
