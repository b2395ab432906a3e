import type { Size } from 'cdk8s';
import type { k8s } from 'cdk8s-plus-28';
import { isTemplated, META_VOLUME, SNAPSHOT_VOLUME, type VolumeSpec } from '../../spec/member';
import { asMade, type ServerSpec } from '../../spec/server';
import { toBytes } from '../internal/units';

/** A volume of one member. Kubernetes allows no edit of a claim template, so all settings but `expandTo` last. */
export interface GarageVolume {
  /**
   * The size of the claim when it is created.
   *
   * @default - required for data, unless it is ephemeral; see the prop that takes this volume for the others
   */
  readonly size?: Size;

  /**
   * Grows the live claim to this size, and the member's capacity with it. Its class must allow expansion.
   *
   * @default - it stays at `size`
   */
  readonly expandTo?: Size;

  /**
   * The claim's StorageClass.
   *
   * @default - the `storageClassName` beside this volume
   */
  readonly storageClassName?: string;

  /**
   * The claim's access modes.
   *
   * @default ['ReadWriteOnce']
   */
  readonly accessModes?: string[];

  /**
   * Labels for the claim.
   *
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Annotations for the claim.
   *
   * @default - none
   */
  readonly annotations?: Record<string, string>;

  /**
   * Binds only a PersistentVolume with these labels, and provisions none.
   *
   * @default - any volume
   */
  readonly selector?: Record<string, string>;

  /**
   * Uses an `emptyDir`, which is lost with the pod. `size` is then its limit.
   *
   * @default false
   */
  readonly ephemeral?: boolean;

  /**
   * Mounts this claim as it is, on a `GarageNode`. `size` then only states how much Garage may fill.
   *
   * @default - a claim is made
   */
  readonly existingClaim?: string;

  /**
   * Mounts any other kind of volume, written as in a pod: `{ nfs: { server, path } }`. `size` is as with `existingClaim`.
   *
   * @default - a claim is made
   */
  readonly source?: Record<string, unknown>;

  /**
   * Makes it a folder of the member's volume `data`, or of the disk that this names. Give both a `subPath`.
   *
   * @default - it has a claim of its own
   */
  readonly within?: string;

  /**
   * The folder to use, from the root of the claim or source. Several volumes can share one that way.
   *
   * @default - all of it
   */
  readonly subPath?: string;

  /**
   * Fills the new claim from a VolumeSnapshot, another claim or a populator.
   *
   * @default - it starts empty
   */
  readonly dataSourceRef?: k8s.TypedObjectReference;

  /**
   * The claim's VolumeAttributesClass, which Kubernetes has from 1.34, and earlier behind a feature gate.
   *
   * @default - none
   */
  readonly volumeAttributesClassName?: string;
}

/** One of a member's several volumes for blocks. */
export interface GarageDisk extends GarageVolume {
  /** Names its claim and its mount point. The volume of the prop `data` is the disk named `data`. */
  readonly name: string;

  /**
   * Gets no new blocks, and adds no capacity.
   *
   * @default false
   */
  readonly readOnly?: boolean;
}

/** The volumes of a storage member. */
export interface GarageVolumeOptions {
  /**
   * The volume for objects' blocks.
   *
   * @default - none, so give `disks`
   */
  readonly data?: GarageVolume;

  /**
   * More volumes for blocks, beside `data` or in its place.
   *
   * @default - none
   */
  readonly disks?: GarageDisk[];

  /**
   * The member's capacity in the layout. State less than its disks hold to keep a reserve.
   *
   * @default - the sizes of its writable disks together
   */
  readonly capacity?: Size;

  /**
   * The volume for the member's identity and database. Put it on the fastest class, and never on NFS.
   *
   * @default - 10 GiB, or 1 GiB for a gateway
   */
  readonly metadata?: GarageVolume;

  /**
   * A volume of their own for metadata snapshots.
   *
   * @default - at factor 1, three times the size of `metadata`, unless that has a `subPath`; otherwise they go to the first data volume
   */
  readonly snapshots?: GarageVolume;

  /**
   * The StorageClass of each volume that names none.
   *
   * @default - the cluster's default class
   */
  readonly storageClassName?: string;
}

const GIB = 1024 ** 3;

export function volumesOf(server: ServerSpec, options: GarageVolumeOptions, gateway = false): VolumeSpec[] {
  const volume = (name: string, given: GarageVolume = {}, defaultBytes?: number): VolumeSpec => {
    const { size, expandTo, ...others } = given;
    const rest = { ...others, expandToBytes: toBytes(expandTo) };
    if (!isTemplated({ name, ...rest })) return { ...rest, name, sizeBytes: toBytes(size) };
    const storageClassName = rest.storageClassName ?? options.storageClassName;
    return { ...rest, name, sizeBytes: toBytes(size) ?? defaultBytes, storageClassName };
  };
  const meta = volume(META_VOLUME, options.metadata, gateway ? GIB : 10 * GIB);
  const disks = [...(options.data ? [{ ...options.data, name: 'data' }] : []), ...(options.disks ?? [])];
  const volumes = [meta, ...disks.map((disk) => volume(diskName(disk.name), disk))];
  if (options.snapshots || (asMade(server).replicationFactor === 1 && !gateway && !meta.ephemeral && !meta.subPath)) {
    // Garage keeps two snapshots, and writes the third before it drops the oldest.
    volumes.push(volume(SNAPSHOT_VOLUME, options.snapshots, 3 * (meta.sizeBytes ?? 10 * GIB)));
  }
  return volumes;
}

/** The spec tells a disk from the other volumes by its name alone. */
export function diskName(name: string): string {
  if (name === SNAPSHOT_VOLUME) {
    throw new Error(`disk-names: a disk is named '${name}', as the volume for snapshots is; rename it`);
  }
  return name;
}
