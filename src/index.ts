export { GarageAccess } from './constructs/access/access';
export * from './constructs/access/admin-token';
export * from './constructs/access/bucket';
export type {
  GarageBucketOptions,
  GarageCorsRule,
  GarageRedirect,
  GarageLifecycleRule,
  GarageWebsite,
} from './constructs/access/bucket-options';
export * from './constructs/cluster/cluster';
export * from './constructs/cluster/cluster-base';
export * from './constructs/cluster/cluster-options';
export * from './constructs/cluster/edge';
export type { GarageExternalNodeOptions } from './constructs/members/external-node';
export type { GarageFederationOptions, GarageSite } from './constructs/cluster/federation';
export type { GarageGatewayOptions } from './constructs/members/gateway-group';
export type { GarageOwnerOptions, GarageHandleAttributes } from './constructs/cluster/handle';
export * from './constructs/cluster/managed-cluster';
export type { GarageClusterAttributes } from './constructs/cluster/named-store';
export * from './constructs/access/key';
export * from './constructs/access/key-options';
export * from './constructs/cluster/layout';
export type { GarageMember } from './constructs/members/member';
export * from './constructs/members/node';
export * from './constructs/members/node-pool';
export { GaragePullPolicy, type GaragePodOptions } from './constructs/members/pod-options';
export * from './constructs/cluster/profile';
export { GarageProvisioner, type GarageProvisionerOptions } from './constructs/cluster/provisioner';
export * from './constructs/access/reference-grant';
export { GarageRpc, type GarageLoadBalancerOptions, type GarageNodePortOptions } from './constructs/network/rpc';
export * from './constructs/access/secret-format';
export * from './constructs/cluster/server-base';
export {
  GarageConsistency,
  GarageEngine,
  type GarageDurabilityOptions,
  type GaragePorts,
  type GarageServerOptions,
} from './constructs/cluster/server-options';
export type { GarageMemberOptions, GarageStorageOptions, GarageZoneOptions } from './constructs/members/storage-group';
export type { GarageAdminApi } from './constructs/internal/store-spec';
export type { GarageDisk, GarageVolume, GarageVolumeOptions } from './constructs/members/volume';
export type { GarageAttachOptions } from './constructs/access/workload';
export * from './constructs/backup/backup';
export * from './constructs/backup/copy';
export * from './constructs/backup/metadata-restore';
export * from './constructs/backup/restore';
export { GarageTransfer, type GarageTransferOptions } from './constructs/backup/transfer';
export * from './constructs/network/exposure';
export { GarageLocation, type GarageS3Location } from './constructs/backup/location';
export * from './constructs/monitoring/monitoring';
export * from './constructs/network/network-policy';
export * from './constructs/access/roles';
export { GarageServiceType, type GarageServiceOptions } from './constructs/network/service-options';
export * from './constructs/cluster/storage-cluster';
export { GarageTask, type GarageWorkerOptions } from './constructs/cluster/task';
export type { GarageTuning } from './constructs/cluster/tuning';
export * from './constructs/cluster/finding';
