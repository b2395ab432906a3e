// Where things are in a location:
//
//   format_3/<store>/<series>/20261201T030000Z.done                    a backup's marker
//   format_3/<store>/<series>/bodies/20261201T030000Z-1a2b3c4d/<hash>  a body, below the run that sent it
import { randomBytes } from 'node:crypto';

/** No bucket can have this name, so it is never the folder of one. */
export const FORMAT_FOLDER = 'format_3';
export const BODIES_FOLDER = 'bodies';

export const stampOf = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

export const isoOf = (stamp: string): string => stamp.replace(/^(....)(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:');

export const timeOf = (stamp: string): number => Date.parse(isoOf(stamp));

export const newRunId = (stamp: string): string => `${stamp}-${randomBytes(4).toString('hex')}`;

/** An encrypted one also ends in `.age`. */
export const NAMES = {
  marker: (stamp: string) => `${stamp}.done`,
  check: (stamp: string) => `${stamp}.check`,
  claim: (run: string) => `${run}.claim`,
  hold: (run: string) => `${run}.hold`,
  canary: 'canary',
} as const;

export interface Name {
  name: string;
  stamp: string;
  /** The id of the run, for a claim or a hold. */
  run: string;
  kind: 'done' | 'check' | 'claim' | 'hold';
  /** By the location's clock. */
  writtenAt?: number;
}

const RECORD = /^((\d{8}T\d{6}Z)(?:-[\da-f]{8})?)\.(done|check|claim|hold)(?:\.age)?$/;

/** Undefined for what is none of ours, which is never touched. */
export function parseName(name: string): Name | undefined {
  const [, run, stamp, kind] = RECORD.exec(name) ?? [];
  return stamp && timeOf(stamp) ? { name, run, stamp, kind: kind as Name['kind'] } : undefined;
}

export interface BodyName {
  run: string;
  hash: string;
  suffix: string;
}

const BODY = /^(\d{8}T\d{6}Z-[\da-f]{8})\/([\da-f]{64})(\.age|)$/;

export const bodyName = ({ run, hash, suffix }: BodyName): string => `${run}/${hash}${suffix}`;

export function parseBodyName(name: string): BodyName | undefined {
  const [, run, hash, suffix] = BODY.exec(name) ?? [];
  return run ? { run, hash, suffix } : undefined;
}
