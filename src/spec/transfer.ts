import type { PodSettings } from './pod';
import { hashOf } from './published';
import type { SecretRef } from './secret-ref';
import type { RecordSettings, StatedSettings } from './transfer-job';

/** One side of a copy. What it does not state is in the Secret, under the entries of a key's. */
export interface LocationSpec {
  /** Absent for a volume, and for a web identity. */
  secretName?: string;
  prefix?: string;
  endpoint?: string;
  region?: string;
  bucket?: string;
  provider?: string;
  ca?: SecretRef;
  /** The source of a pod's volume, if it is one. */
  volume?: Record<string, object>;
  /** The age identity that its backups are encrypted with. */
  key?: SecretRef;
  /** Tells whether two locations are in one bucket. With `buckets`, each name is added to its end. */
  identity: string;
  /** Many buckets of one store. Each goes with the bucket or folder of its name on the other side. */
  buckets?: string[];
  /** The former names of those of them that have one. */
  renamedFrom?: Record<string, string>;
  /** They were not named one by one. */
  allBuckets?: boolean;
  /** Of a cluster, it is also the buckets that the code does not declare, but for those with these names or ids. */
  undeclared?: { store: string; except: string[] };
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
  snapshots?: {
    store: string;
    workload: string;
    claim: string;
    source?: object;
    subPath?: string;
    endpoint: string;
    address: string;
  };
  to: LocationSpec;
  schedule?: string;
  rehearsalSchedule?: string;
  suspended?: boolean;
  record?: RecordSettings;
  /** By which it finds the buckets of `from` that the code does not declare. */
  admin?: { endpoint: string; token: SecretRef };
  pod: PodSettings;
}

export interface MetadataRestore {
  id: string;
  asOf?: string;
  from?: LocationSpec;
  fromPeers?: boolean;
  /** The name of the ConfigMap with the transfer program. */
  program: string;
}

export const transferNames = (transfer: string) =>
  ({
    rehearsal: `${transfer}-rehearsal`,
    /** The Job of `restoreIntoNewStore`. */
    restore: `${transfer}-restore`,
    /** The program of one with a schedule, and the record of one without. */
    own: `${transfer}-transfer`,
    recordOfSchedule: `${transfer}-record`,
    programOfJob: `${transfer}-program`,
  }) as const;

/**
 * A new image, key or limit does not make a Job run again, and neither does a bucket that joins `allBuckets`.
 * A backup has no record, since it keeps all that it knows in its location.
 */
export function recordOf({ name, from, to, schedule, settings }: TransferSpec): RecordSettings | undefined {
  const { action, asOf, keyPrefix, overwrite = false } = settings;
  if (action === 'backup') return undefined;
  const sides = [from!, to].map(({ identity, prefix, buckets, allBuckets }) => [
    identity,
    prefix,
    allBuckets && !schedule ? 'all' : buckets,
  ]);
  return {
    name: transferNames(name)[schedule ? 'recordOfSchedule' : 'own'],
    asks: hashOf([action, asOf, keyPrefix, overwrite, sides]),
    isOnce: !schedule || undefined,
  };
}

export const snapshotAddress = ({ namespace }: { namespace?: string }, member: string): string =>
  namespace ? `${namespace}/${member}` : member;

/** The buckets that it takes one after the other. */
export const bucketsOf = ({ from, to }: Pick<TransferSpec, 'from' | 'to'>): string[] | undefined =>
  from?.buckets ?? to.buckets;

type VolumeSource = { claimName?: string; server?: string; path?: string };

/** The same for the same storage, however it is mounted. */
export function describeVolume(volume: Record<string, object>, namespace?: string): string {
  const [[kind, source] = ['volume', {}]] = Object.entries<VolumeSource>(volume);
  if (kind === 'persistentVolumeClaim') return `the claim ${namespace ? `${namespace}/` : ''}${source.claimName}`;
  if (kind === 'nfs') return `the share ${source.server}:${source.path}`;
  return kind === 'hostPath' ? `the host path ${source.path}` : `the ${kind} ${JSON.stringify(source)}`;
}
