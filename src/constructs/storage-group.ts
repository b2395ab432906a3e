import type { GaragePodOptions } from './pod-options';
import { storageVolumes, type GarageVolumeOptions } from './volume';
import { isIntegerIn } from '../rules/syntax';
import { MAX_REPLICAS, type MemberSpec } from '../spec/member';
import { slug } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import type { Topology } from '../spec/store';

/** A group of equal storage members, counted by `replicas` or by `zones`. */
export interface GarageStorageOptions extends GarageVolumeOptions {
  /**
   * The number of members, named `<name>-storage-<n>`, all in one zone.
   *
   * @default - as many as the replication factor, unless there are `zones`
   */
  readonly replicas?: number;

  /**
   * The zones to put members in, named `<name>-storage-<zone>-<n>`. Each pod is pinned to the Nodes of its zone.
   *
   * @default - one zone, and no pinning
   */
  readonly zones?: string[];

  /**
   * The number of members in each of `zones`.
   *
   * @default 1
   */
  readonly replicasPerZone?: number;

  /**
   * The Node label whose value is the zone.
   *
   * @default - `topology.kubernetes.io/zone` with `zones`
   */
  readonly zoneLabel?: string;

  /**
   * Tags for the members' roles in the layout.
   *
   * @default - none
   */
  readonly tags?: string[];

  /**
   * Settings for the members' pods.
   *
   * @default - small requests, hardened, spread over hosts
   */
  readonly pod?: GaragePodOptions;
}

export const DEFAULT_ZONE = 'default';
const DEFAULT_ZONE_LABEL = 'topology.kubernetes.io/zone';

/** The ordinals of a group; none if the count is bad, which a rule reports. */
export function ordinals(count: number): number[] {
  return isIntegerIn(count, 0, MAX_REPLICAS) ? [...Array(count).keys()] : [];
}

export function storageMembers(store: Topology, group: GarageStorageOptions, pod: PodSettings): MemberSpec[] {
  const common = { tags: group.tags ?? [], volumes: storageVolumes(store.server, group), pod };
  if (!group.zones) {
    return ordinals(group.replicas ?? store.server.replicationFactor).map((n) => ({
      name: `${store.name}-storage-${n}`,
      zone: DEFAULT_ZONE,
      ...common,
    }));
  }
  return group.zones.flatMap((zone) =>
    ordinals(group.replicasPerZone ?? 1).map((n) => ({
      name: `${store.name}-storage-${slug(zone)}-${n}`,
      zone,
      zoneLabel: group.zoneLabel ?? DEFAULT_ZONE_LABEL,
      ...common,
    })),
  );
}
