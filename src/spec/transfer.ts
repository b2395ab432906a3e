import type { PodSettings } from './pod';

/** One side of a copy. What it does not state is in the Secret, under the entries of a key's. */
export interface LocationSpec {
  secretName: string;
  prefix?: string;
  endpoint?: string;
  region?: string;
  bucket?: string;
  provider?: string;
  /** Tells whether two locations are in one bucket. */
  identity: string;
}

export interface Retention {
  keepLast: number;
  keepSeconds: number;
}

/** A Job or CronJob that runs rclone. It is no part of a store's spec, and may join two stores. */
export interface TransferSpec {
  name: string;
  namespace?: string;
  action: 'backup' | 'restore' | 'copy' | 'sync';
  /** Absent when the source is a member's snapshots. */
  from?: LocationSpec;
  snapshots?: { store: string; workload: string; claim: string; endpoint: string };
  to: LocationSpec;
  schedule?: string;
  suspended?: boolean;
  retention?: Retention;
  asOf?: string;
  overwrite?: boolean;
  allowEmpty?: boolean;
  pod: PodSettings;
}

export interface MetadataRestore {
  id: string;
  asOf?: string;
  from?: LocationSpec;
  image: string;
}
