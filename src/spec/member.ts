import type { PodSettings } from './pod';
import type { Durability, ServerSpec } from './server';
import type { MetadataRestore } from './transfer';

export const META_VOLUME = 'meta';
export const SNAPSHOT_VOLUME = 'snapshots';
export const MOUNT_MARKER = '.garage-volume-id';
export const DEFAULT_ZONE = 'default';
export const MAX_REPLICAS = 50;

/** A claim from a template, unless one of the last five fields says otherwise. */
export interface VolumeSpec {
  /** Names the claim template and the mount point. */
  name: string;
  sizeBytes?: number;
  expandToBytes?: number;
  /** Gets no new blocks. */
  readOnly?: boolean;
  storageClassName?: string;
  accessModes?: string[];
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  selector?: Record<string, string>;
  dataSourceRef?: object;
  volumeAttributesClassName?: string;
  subPath?: string;
  /** The member's other volume that it is a folder of. */
  within?: string;
  /** As in a pod's `volumes`, without the name. */
  source?: Record<string, unknown>;
  ephemeral?: boolean;
  existingClaim?: string;
  hostPath?: string;
}

/** How many members a group was asked for. */
export interface GroupSpec {
  replicas?: number;
  zone?: string;
  zones?: string[];
  replicasPerZone?: number;
}

/** What members and pools have in common: the volumes and the role of each process. */
export interface MemberSettings {
  name: string;
  zone?: string;
  /** The zone is the value of this label on the pod's Node. */
  zoneFromNodeLabel?: string;
  gateway?: boolean;
  /** Absent for all that its disks hold. */
  capacityBytes?: number;
  tags: string[];
  volumes: VolumeSpec[];
  durability?: Partial<Durability>;
  pod?: PodSettings;
}

/** An address for peers outside the cluster, and the Service behind it. */
export interface RpcSpec {
  address: string;
  serviceType?: 'NodePort' | 'LoadBalancer';
  nodePort?: number;
  /** The zones that were given a base port. */
  zonesWithPorts?: string[];
  loadBalancerIp?: string;
  sourceRanges?: string[];
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

/** One Garage process in a StatefulSet. */
export interface MemberSpec extends MemberSettings {
  /** An edge's members share one StatefulSet, and are named as its pods. */
  sharedWorkload?: string;
  /** The pod goes to a Node that has `zone` as the value of this label. */
  zoneLabel?: string;
  /** The only Node that its pod may go to. */
  pinnedNode?: string;
  nodeId?: string;
  rpc?: RpcSpec;
  /** The pod of another installation that had its volumes. */
  takesOverFrom?: string;
  restore?: MetadataRestore;
}

/** One Garage process on each of some Nodes. */
export interface PoolSpec extends MemberSettings {
  hosts?: { name: string; zone?: string }[];
  selector?: Record<string, string>;
  mountGuard: boolean;
  hostPort: number;
  /** With `{nodeName}`. Absent for the Node's IP and the host port. */
  address?: string;
  /** Runs the init container. */
  helperImage: string;
}

export interface ExternalNodeSpec {
  name: string;
  nodeId: string;
  address: string;
  zone: string;
  gateway?: boolean;
  capacityBytes?: number;
  tags: string[];
}

/** An identity that is gone for good. */
export interface LostNode {
  id: string;
  /** The member that has a new identity in its place. */
  member?: string;
  acceptDataLoss?: boolean;
}

const DEFAULT_EPHEMERAL_BYTES = 10 * 1024 ** 3;

/** The volumes that hold blocks. */
export function disksOf(settings: MemberSettings): VolumeSpec[] {
  return settings.volumes.filter(({ name }) => name !== META_VOLUME && name !== SNAPSHOT_VOLUME);
}

export function writableBytes(disk: VolumeSpec): number {
  return disk.readOnly ? 0 : (disk.expandToBytes ?? disk.sizeBytes ?? (disk.ephemeral ? DEFAULT_EPHEMERAL_BYTES : 0));
}

export function diskBytes(settings: MemberSettings): number {
  return disksOf(settings).reduce((sum, disk) => sum + writableBytes(disk), 0);
}

/** Undefined for a gateway. */
export function capacityOf(settings: MemberSettings): number | undefined {
  return settings.gateway ? undefined : (settings.capacityBytes ?? diskBytes(settings));
}

export function isTemplated(volume: VolumeSpec): boolean {
  return !(volume.ephemeral || volume.existingClaim || volume.hostPath || volume.source || volume.within);
}

/** The volume that stands for this one in the pod, where one claim or source may be listed only once. */
export function carrierOf({ volumes }: MemberSettings, volume: VolumeSpec): VolumeSpec {
  const own = volumes.find(({ name }) => name === volume.within) ?? volume;
  const originOf = ({ existingClaim, source }: VolumeSpec): string | undefined =>
    existingClaim ?? JSON.stringify(source);
  return volumes.find((other) => originOf(own) && originOf(other) === originOf(own)) ?? own;
}

/** Such a member has a new identity after each restart. */
export function hasEphemeralIdentity(settings: MemberSettings): boolean {
  return settings.volumes.some(({ name, ephemeral }) => name === META_VOLUME && ephemeral);
}

/** Whether its objects outlive its pod. */
export const hasLastingBlocks = (settings: MemberSettings): boolean =>
  !settings.gateway && !hasEphemeralIdentity(settings);

export function durabilityOf(server: ServerSpec, settings: MemberSettings): Durability {
  const own = settings.durability ?? {};
  return {
    metadataFsync: own.metadataFsync ?? server.metadataFsync,
    dataFsync: own.dataFsync ?? server.dataFsync ?? hasLastingBlocks(settings),
    snapshotIntervalSeconds: own.snapshotIntervalSeconds ?? server.snapshotIntervalSeconds,
  };
}

export const metadataVolumeOf = ({ volumes }: MemberSettings): VolumeSpec =>
  volumes.find(({ name }) => name === META_VOLUME)!;

/** Snapshots take up to three times the database, so they share its volume only if the member has no other. */
export function snapshotVolumeOf(settings: MemberSettings): VolumeSpec {
  const metadata = metadataVolumeOf(settings);
  const isApart = (disk: VolumeSpec): boolean => carrierOf(settings, disk) !== carrierOf(settings, metadata);
  // A backup of the snapshots must be able to mount them.
  const isShut = ({ accessModes }: VolumeSpec): boolean => !!accessModes?.includes('ReadWriteOncePod');
  const disks = hasLastingBlocks(settings) ? disksOf(settings) : [];
  return (
    settings.volumes.find(({ name }) => name === SNAPSHOT_VOLUME) ??
    disks.find((disk) => !disk.readOnly && isApart(disk) && (!isShut(disk) || isShut(metadata))) ??
    metadata
  );
}

/** Of a `takesOverFrom` that is `key=value,…`, and not the name of a pod. */
export const labelsIn = (takesOverFrom: string): Record<string, string> | undefined =>
  takesOverFrom.includes('=')
    ? Object.fromEntries(
        takesOverFrom.split(',').map((pair) => [pair.split('=')[0], pair.split('=').slice(1).join('=')]),
      )
    : undefined;

/** The name of the task that repairs one or the other after a member's metadata is restored. */
export const restoreTaskOf = ({ name, restore }: MemberSpec, repairType: 'tables' | 'blocks'): string | undefined =>
  restore && `${restore.id} ${repairType} of ${name}`;

export const isRestoreTaskOf = ({ name }: { name: string }, task: string): boolean => task.endsWith(` of ${name}`);
