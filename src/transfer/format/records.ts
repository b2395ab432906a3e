// The small JSON files of a series of backups.

export const BACKUP_VERSION = 3;

export interface Amount {
  objects: number;
  bytes: number;
  /** The objects that are no folder markers. */
  files: number;
}

/** What the markers of formats 2 and 3 both say. */
export interface MarkerFacts extends Amount {
  version: number;
  verifiedAt: string;
  copied: number;
  unchanged: number;
  /** How many objects of the source could not be read. */
  missed?: number;
  /** The much larger backup because of which its run pruned nothing. */
  shrunkFrom?: string;
  /** The uid of the Kubernetes Job that made it. */
  job?: string;
  /** No schedule started that Job. */
  byHand?: boolean;
  /** How far its Node's clock was ahead of the location's. */
  nodeAheadSeconds?: number;
  /** The backups that were there before it, though a wrong clock has dated them later. */
  follows?: string[];
  readBack?: ReadBack;
}

/** Written last, once every body that it needs was found in the location. */
export interface Marker extends MarkerFacts {
  /** The bodies that hold its manifest, in order. */
  manifest: string[];
  /** The name of its bucket, if the backup is of many. */
  bucket?: string;
  /** The bucket's earlier names, under which there may be backups of format 1 or 2. */
  formerNames?: string[];
  /** Where its store was reached. */
  address: string;
  /** When its bucket was made or, if that is not known, first backed up. */
  bornAt: number;
  keyId?: string;
  readBack: ReadBack;
}

/** Each run reads a share of the bodies back. The shares go round, in the order of the bodies' hashes. */
export interface ReadBack {
  bodies: number;
  bytes: number;
  /** How many rounds had been read by some earlier times, and last by this run. The first is a whole round ago, or the start. */
  rounds: { at: string; read: number }[];
}

/** A backup or a restore at work. Nobody deletes what it names while it is there. */
export interface Claim {
  version: number;
  /** After this, anyone may delete it. Its run moves it on every few minutes. */
  endsAt: string;
  /** The manifests that it reads, with all of their bodies. */
  manifests: string[][];
  /** The runs whose bodies it may use: its own, and those that did not finish. */
  runs: string[];
  /** The backup that it restores. */
  keeps?: string;
  keyId?: string;
  /** The start of its manifest, from which the next run goes on. */
  progress?: { manifest: string[]; entries: number };
}

export const MAX_SUSPECTS = 1000;

/** The outcome of the last rehearsal of a backup, or damage that a later run found in it. */
export interface Check {
  version: number;
  at: string;
  passed: boolean;
  /** The uid of the Kubernetes Job that read it. */
  job?: string;
  /** The bodies that the next run must look at. `all` if they are too many to list. */
  suspects?: string[] | 'all';
}
