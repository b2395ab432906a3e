// Holds what clients were told against what they read. It knows nothing of Garage.

/** The checksum of a body, or that there is no such object. */
export type Value = string;
export const ABSENT = 'absent';

export interface Write {
  /** `ABSENT` for a delete. */
  value: Value;
  endedAt: number;
  /** One that is not may have taken effect, or do so yet. */
  acknowledged: boolean;
}

export interface Read {
  key: string;
  /** Undefined if the request failed. */
  value?: Value;
  /** Those to its key before it. Each key has one client, so they are in order. */
  writes: Write[];
}

export type Verdict = 'right' | 'unreadable' | 'lost' | 'never written' | 'last commit lost';

/** A request that its client gave up on can still be carried out for so long. */
const LINGER_MS = 60_000;
/** Garage does not flush its last commit, so a power cut can undo what it acknowledged in that moment. */
export const LAST_COMMIT_MS = 1000;

/** @param cuts when Nodes lost their power */
export function judge({ value, writes }: Read, cuts: number[]): Verdict {
  if (value === undefined) return 'unreadable';
  if (possibleValues(writes).includes(value)) return 'right';
  const isInDoubt = ({ endedAt }: Write) => cuts.some((cut) => Math.abs(cut - endedAt) < LAST_COMMIT_MS);
  const doubted = writes.map((write) => ({ ...write, acknowledged: write.acknowledged && !isInDoubt(write) }));
  if (possibleValues(doubted).includes(value)) return 'last commit lost';
  return value === ABSENT || writes.some((write) => write.value === value) ? 'lost' : 'never written';
}

function possibleValues(writes: Write[]): Value[] {
  const last = writes.filter(({ acknowledged }) => acknowledged).at(-1) ?? { value: ABSENT, endedAt: 0 };
  const open = writes.filter(({ acknowledged, endedAt }) => !acknowledged && endedAt > last.endedAt - LINGER_MS);
  return [last.value, ...open.map(({ value }) => value)];
}
