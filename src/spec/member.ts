import type { PodSettings } from './pod';

export const META_VOLUME = 'meta';
export const SNAPSHOT_VOLUME = 'snapshots';

export interface VolumeSpec {
  /** Names the claim template and the mount point. */
  name: string;
  sizeBytes?: number;
  storageClassName?: string;
  accessModes?: string[];
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

export const MAX_REPLICAS = 50;

/** How many members a group was asked for. */
export interface GroupSpec {
  replicas?: number;
  zones?: string[];
  replicasPerZone?: number;
}

/** One Garage process in a StatefulSet. */
export interface MemberSpec {
  name: string;
  zone: string;
  /** The pod must run on a Node that has `zone` as the value of this label. */
  zoneLabel?: string;
  tags: string[];
  volumes: VolumeSpec[];
  pod?: PodSettings;
}

/** The volumes that hold blocks. */
export function disksOf<Volume extends { name: string }>(owner: { volumes: Volume[] }): Volume[] {
  return owner.volumes.filter(({ name }) => name !== META_VOLUME && name !== SNAPSHOT_VOLUME);
}

export function capacityOf(member: MemberSpec): number {
  return disksOf(member).reduce((sum, disk) => sum + (disk.sizeBytes ?? 0), 0);
}
