import type { Construct } from 'constructs';
import type { GarageLocation } from './location';
import { GarageTransfer, type GarageTransferOptions } from './transfer';
import { checkProps } from '../internal/check-props';

/** Properties of a `GarageRestore`. */
export interface GarageRestoreProps extends GarageTransferOptions {
  /** The location that a `GarageBackup` wrote to. */
  readonly from: GarageLocation;

  /**
   * Takes the newest backup that was started by this time.
   *
   * @default - the newest
   */
  readonly asOf?: Date;

  /**
   * Restores only the keys that start with this, such as `photos/2026/`. They keep their whole names.
   *
   * @default - all
   */
  readonly keyPrefix?: string;

  /**
   * Whether it replaces objects that exist and differ from the backup. Nothing is ever deleted.
   *
   * @default - they stay, and the restore fails if their bucket was made after the backup
   */
  readonly overwrite?: boolean;
}

/** Restores one backup into a bucket, once, and checks what it wrote. It runs again only if you edit what it asks for. */
export class GarageRestore extends GarageTransfer {
  constructor(scope: Construct, id: string, props: GarageRestoreProps) {
    super(scope, id);
    checkProps(this, 'GarageRestoreProps', props);
    const { asOf, keyPrefix, overwrite } = props;
    this._run(props, { settings: { action: 'restore', asOf: asOf?.toISOString(), keyPrefix, overwrite } });
  }
}
