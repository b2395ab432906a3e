import { createHmac } from 'node:crypto';
import type { RunState } from './stage';

/** Up to 64 digits that nobody can guess. They are the same for one purpose throughout a run, so plans stay pure. */
export function randomHex({ entropy }: RunState, digits: number, ...purpose: unknown[]): string {
  return createHmac('sha256', entropy).update(JSON.stringify(purpose)).digest('hex').slice(0, digits);
}
