// Where formats 1 and 2 have things. Each name starts with the time of a run: 20261201T030000Z.
import { createHash } from 'node:crypto';
import { timeOf } from '../names';

export const EARLIER_NAMES = {
  marker: (stamp: string) => `${stamp}.done`,
  claim: (stamp: string, id: string) => `${stamp}.claim.${id}`,
  manifest: (folder: string) => `${folder}.manifest.jsonl.gz`,
  rehearsal: (folder: string) => `${folder}.rehearsal`,
  safeFolder: (folder: string) => `${folder}.safe`,
} as const;

const OURS = /^(\d{8}T\d{6}Z)(?:\/|\.safe\/|\.(done|rehearsal)|\.manifest\.jsonl\.gz|\.(claim)\.\w+)$/;

export interface EarlierName {
  name: string;
  stamp: string;
  kind: 'done' | 'rehearsal' | 'claim' | 'data';
  /** By the location's clock. */
  writtenAt?: number;
}

/** Undefined for what is none of ours, which is never touched. */
export function parseEarlierName(name: string): EarlierName | undefined {
  const [, stamp, record, claim] = OURS.exec(name) ?? [];
  const kind = (record ?? claim ?? 'data') as EarlierName['kind'];
  return stamp && timeOf(stamp) ? { name, stamp, kind } : undefined;
}

export function storedName(folder: string, { key, safe }: { key: string; safe?: boolean }): string {
  if (!safe) return `${folder}/${key}`;
  return `${EARLIER_NAMES.safeFolder(folder)}/${createHash('sha256').update(key).digest('hex')}`;
}
