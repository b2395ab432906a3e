import type { Size } from 'cdk8s';
import { toBytes } from './units';
import { META_VOLUME, SNAPSHOT_VOLUME, type VolumeSpec } from '../spec/member';
import type { ServerSpec } from '../spec/store';

/** A volume of one member. Kubernetes allows no edit of a claim template, so these settings last. */
export interface GarageVolume {
  /**
   * The size of the claim when it is created.
   *
   * @default - required for data; see the prop that takes this volume for the others
   */
  readonly size?: Size;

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
}

/** The volumes of a storage member. */
export interface GarageVolumeOptions {
  /** The volume for objects' blocks. Its size is the member's capacity in the layout. */
  readonly data: GarageVolume;

  /**
   * The volume for the member's identity and database. Put it on the fastest class, and never on NFS.
   *
   * @default - 10 GiB
   */
  readonly metadata?: GarageVolume;

  /**
   * A volume of their own for metadata snapshots.
   *
   * @default - at factor 1, three times the size of `metadata`; otherwise snapshots stay on the metadata volume
   */
  readonly snapshots?: GarageVolume;

  /**
   * The StorageClass of each volume that names none.
   *
   * @default - the cluster's default class
   */
  readonly storageClassName?: string;
}

const DEFAULT_METADATA_BYTES = 10 * 1024 ** 3;

export function storageVolumes(server: ServerSpec, options: GarageVolumeOptions): VolumeSpec[] {
  const volume = (name: string, { size, ...rest }: GarageVolume = {}, defaultBytes?: number): VolumeSpec => ({
    name,
    sizeBytes: toBytes(size) ?? defaultBytes,
    storageClassName: rest.storageClassName ?? options.storageClassName,
    accessModes: rest.accessModes,
    labels: rest.labels,
    annotations: rest.annotations,
  });
  const meta = volume(META_VOLUME, options.metadata, DEFAULT_METADATA_BYTES);
  const volumes = [meta, volume('data', options.data)];
  if (options.snapshots || server.replicationFactor === 1) {
    // Garage keeps two snapshots, and writes the third before it drops the oldest.
    volumes.push(volume(SNAPSHOT_VOLUME, options.snapshots, 3 * (meta.sizeBytes ?? 0)));
  }
  return volumes;
}
