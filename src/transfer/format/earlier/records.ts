// The records of formats 1 and 2, which have a folder with a whole copy for each backup. Format 1's marker is empty.
import type { Content } from '../checksum';
import type { MarkerFacts } from '../records';

export const EARLIER_VERSION = 2;

export interface EarlierMarker extends MarkerFacts {
  /** Its own stamp or, if nothing had changed, that of the backup whose folder it shares. */
  folder: string;
  manifest: Content;
}

/** A run at work. Nobody deletes its folder, or the one that it reads, before the claim ends. */
export interface EarlierClaim {
  version: number;
  base?: string;
  endsAt: string;
}
