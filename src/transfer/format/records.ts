// The small JSON files beside the folders of backups.
import type { Content } from './checksum';

/** Version 1 has an empty marker and no manifest. */
export const BACKUP_VERSION = 2;

export interface Amount {
  objects: number;
  bytes: number;
  /** The objects that are no folder markers. */
  files: number;
}

/** Written last, once the folder was compared with its manifest. */
export interface Marker extends Amount {
  version: number;
  /** Its own stamp or, if nothing had changed, that of the backup whose folder it shares. */
  folder: string;
  verifiedAt: string;
  manifest: Content;
  copied: number;
  unchanged: number;
  /** The much larger backup because of which its run pruned nothing. */
  shrunkFrom?: string;
  /** The uid of the Kubernetes Job that made it. */
  job?: string;
  /** No schedule started that Job. */
  byHand?: boolean;
  /** How far its Node's clock was ahead of the location's. The stamp of a marker without this is that Node's time. */
  nodeAheadSeconds?: number;
  /** The backups that were there before it, though a wrong clock has dated them later. */
  follows?: string[];
}

/** A run at work. Nobody deletes its folder, or the one that it builds on, before the claim ends. */
export interface Claim {
  version: number;
  base?: string;
  endsAt: string;
}

/** The outcome of the last time that a folder was read back. */
export interface Rehearsal {
  version: number;
  at: string;
  passed: boolean;
  /** The uid of the Kubernetes Job that read it. */
  job?: string;
}
