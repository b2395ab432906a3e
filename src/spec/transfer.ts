import type { PodSettings } from './pod';
import type { SecretRef } from './secret-ref';
import type { StatedSettings } from './transfer-job';

/** One side of a copy. What it does not state is in the Secret, under the entries of a key's. */
export interface LocationSpec {
  secretName: string;
  prefix?: string;
  endpoint?: string;
  region?: string;
  bucket?: string;
  provider?: string;
  ca?: SecretRef;
  /** Tells whether two locations are in one bucket. With `buckets`, each name is added to its end. */
  identity: string;
  /** Many buckets of one store. Each goes with the bucket or folder of its name on the other side. */
  buckets?: string[];
  /** They were not named one by one. */
  allBuckets?: boolean;
  /** The one of them that is left out for being the other side's. */
  skipped?: string;
}

/** A Job or CronJob that runs the transfer program. It is no part of a store's spec, and may join two stores. */
export interface TransferSpec {
  name: string;
  namespace?: string;
  settings: StatedSettings;
  /** Absent when the source is a member's snapshots. */
  from?: LocationSpec;
  snapshots?: { store: string; workload: string; claim: string; source?: object; subPath?: string; endpoint: string };
  to: LocationSpec;
  schedule?: string;
  rehearsalSchedule?: string;
  suspended?: boolean;
  pod: PodSettings;
}

export interface MetadataRestore {
  id: string;
  asOf?: string;
  from?: LocationSpec;
  image: string;
}

export const transferNames = (transfer: string) =>
  ({ program: `${transfer}-transfer`, rehearsal: `${transfer}-rehearsal` }) as const;

/** The buckets that it takes one after the other. */
export const bucketsOf = ({ from, to }: Pick<TransferSpec, 'from' | 'to'>): string[] | undefined =>
  from?.buckets ?? to.buckets;
