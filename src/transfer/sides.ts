// Opens what a pod reads and writes, from its settings and its variables.
import { BackupLocation } from './format/backup-location';
import type { S3Folder } from '../clients/s3/folder';
import { openLocation, type Variables } from '../clients/s3/location';
import {
  sideVariable,
  type Side,
  type SideSettings,
  type SideVariable,
  type TransferSettings,
} from '../spec/transfer-job';

const variablesOf =
  (side: Side): Variables =>
  (name) =>
    process.env[sideVariable(side, name)];

export const openBuckets = (side: Side, own: SideSettings): ((bucket?: string) => S3Folder) =>
  openLocation(own, variablesOf(side));

export const openBackups = (side: Side, own: SideSettings, clock?: () => number | undefined): Promise<BackupLocation> =>
  BackupLocation.open(own, variablesOf(side), { clock });

export const formerNameOf = ({ renamedFrom = {} }: TransferSettings, bucket = ''): string | undefined =>
  Object.hasOwn(renamedFrom, bucket) ? renamedFrom[bucket] : undefined;

/** For a key that the pod's variables do not have. */
export function useKey(side: Side, values: Partial<Record<SideVariable, string>>): void {
  for (const [name, value] of Object.entries(values)) {
    process.env[sideVariable(side, name as SideVariable)] = value ?? '';
  }
}
