import type { BucketSpec, KeySpec } from './access';
import type { GroupSpec, MemberSpec } from './member';
import type { PodSettings } from './pod';

/** One entry of a Secret in the store's namespace. */
export interface SecretRef {
  name: string;
  key: string;
  /** The Job makes it, rather than the user. */
  generated?: boolean;
}

export interface Ports {
  s3: number;
  rpc: number;
  admin: number;
}

/** What every Garage process of a store has in common. */
export interface ServerSpec {
  replicationFactor: number;
  engine: string;
  ports: Ports;
  ipv4Only: boolean;
  metadataFsync: boolean;
  snapshotIntervalSeconds: number;
}

export interface ProvisionerSpec {
  timeoutSeconds: number;
  schedule: string;
  suspended: boolean;
  pod?: PodSettings;
}

/** A warning that the user accepts, for one subject or for all. */
export interface Acknowledgement {
  rule: string;
  reason: string;
  subject?: string;
}

/** A store without its buckets and keys. */
export interface Topology {
  name: string;
  /** Absent when the applier chooses it. */
  namespace?: string;
  region: string;
  server: ServerSpec;
  rpcSecret: SecretRef;
  adminToken: SecretRef;
  deletionProtection: boolean;
  provisioner: ProvisionerSpec;
  acknowledged: Acknowledgement[];
  storage?: GroupSpec;
  members: MemberSpec[];
}

/** Everything that the code says about one store. */
export interface StoreSpec extends Topology {
  buckets: BucketSpec[];
  keys: KeySpec[];
}
