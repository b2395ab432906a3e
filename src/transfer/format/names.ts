// Where things are in a location that holds backups. Each name starts with the time of a run: 20261201T030000Z.
import { createHash } from 'node:crypto';

export const stampOf = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

export const isoOf = (stamp: string): string => stamp.replace(/^(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:');

export const timeOf = (stamp: string): number => Date.parse(isoOf(stamp));

export const NAMES = {
  marker: (stamp: string) => `${stamp}.done`,
  claim: (stamp: string, id: string) => `${stamp}.claim.${id}`,
  manifest: (folder: string) => `${folder}.manifest.jsonl.gz`,
  rehearsal: (folder: string) => `${folder}.rehearsal`,
  safeFolder: (folder: string) => `${folder}.safe`,
} as const;

const OURS = /^(\d{8}T\d{6}Z)(?:\/|\.safe\/|\.(done|rehearsal)|\.manifest\.jsonl\.gz|\.(claim)\.\w+)$/;

export interface Name {
  name: string;
  stamp: string;
  kind: 'done' | 'rehearsal' | 'claim' | 'data';
  /** By the location's clock. */
  writtenAt?: number;
}

/** Undefined for what is none of ours, which is never touched. */
export function parseName(name: string): Name | undefined {
  const [, stamp, record, claim] = OURS.exec(name) ?? [];
  return stamp && timeOf(stamp) ? { name, stamp, kind: (record ?? claim ?? 'data') as Name['kind'] } : undefined;
}

/** Garage on LMDB takes no longer key. */
const MAX_NAME_BYTES = 479;
/** MinIO makes a file name of each, and has `xl.meta` for itself. */
const MAX_SEGMENT_BYTES = 255;

/** Whether every service keeps such a name as it is. */
export function isPortable(name: string): boolean {
  const isFileName = (segment: string): boolean =>
    !/^(\s*\.{0,2}\s*|xl\.meta)$/.test(segment) && Buffer.byteLength(segment) <= MAX_SEGMENT_BYTES;
  return Buffer.byteLength(name) <= MAX_NAME_BYTES && !/[\p{Cc}\\]/u.test(name) && name.split('/').every(isFileName);
}

export function storedName(folder: string, { key, safe }: { key: string; safe?: boolean }): string {
  return safe ? `${NAMES.safeFolder(folder)}/${createHash('sha256').update(key).digest('hex')}` : `${folder}/${key}`;
}
