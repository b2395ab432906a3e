import type { GarageLocation } from './location';

/** Settings of `restoreMetadata`. */
export interface GarageMetadataRestoreOptions {
  /** The restore happens once for each id. */
  readonly id: string;

  /**
   * Takes the newest snapshot that was taken by this time.
   *
   * @default - the newest
   */
  readonly asOf?: Date;

  /**
   * The location that a `GarageMetadataBackup` of this member wrote to. It must be outside this store.
   *
   * @default - the member's own snapshots
   */
  readonly from?: GarageLocation;
}
