// Live objects are found by these names and labels, so none of them may ever change.
import type { MemberSpec, VolumeSpec } from './member';
import type { Topology } from './store';

export const PREFIX = 'cdk8s-garage.io/';

export const LABEL = {
  store: `${PREFIX}store`,
  component: `${PREFIX}component`,
  tier: `${PREFIX}tier`,
  workload: `${PREFIX}workload`,
  factor: `${PREFIX}replication-factor`,
  engine: `${PREFIX}engine`,
  serving: `${PREFIX}serving`,
  revision: `${PREFIX}revision`,
} as const;

export const ANNOTATION = {
  configHash: `${PREFIX}config-hash`,
  workloadHash: `${PREFIX}workload-hash`,
  wake: `${PREFIX}secrets-made`,
} as const;

export const objectNames = (store: string) =>
  ({
    s3Service: store,
    adminService: `${store}-admin`,
    rpcSecret: `${store}-rpc-secret`,
    adminToken: `${store}-admin-token`,
    provisioner: `${store}-provisioner`,
    specIndex: `${store}-spec`,
    ledger: `${store}-ledger`,
    status: `${store}-status`,
  }) as const;

export const specPartName = (store: string, index: number): string => `${store}-spec-${index}`;
export const jobName = (store: string, revision: string): string => `${store}-provision-${revision}`;
export const podName = (member: MemberSpec): string => `${member.name}-0`;
export const claimName = (member: MemberSpec, volume: VolumeSpec): string => `${volume.name}-${podName(member)}`;

/** A refused edit of the factor or engine then leaves the old file in place for the old pods. */
export function configName({ server }: Topology, workload: string): string {
  return `${workload}-${server.engine}-rf${server.replicationFactor}`;
}

/** Turns an id or a cloud's zone name into part of an object name. */
export function slug(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

/** Without a namespace, the short name resolves from the store's own namespace. */
export function serviceUrl(store: Topology, service: string, port: number): string {
  return `http://${store.namespace === undefined ? service : `${service}.${store.namespace}.svc`}:${port}`;
}

export function s3Endpoint(store: Topology): string {
  return serviceUrl(store, objectNames(store.name).s3Service, store.server.ports.s3);
}
