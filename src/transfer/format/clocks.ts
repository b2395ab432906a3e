// How far clocks may be apart.

/** Up to this, a difference may be the time that an answer took, or the whole seconds in which it is dated. */
export const SAME_TIME_MS = 10_000;

/** From this on, one of two clocks is wrong. */
export const WRONG_CLOCK_MS = 5 * 60_000;

/** In words, what a marker's `nodeAheadSeconds` says. Undefined if the clocks agree. */
export function clockDisagreement(nodeAheadSeconds: number): string | undefined {
  const seconds = Math.abs(nodeAheadSeconds);
  if (seconds * 1000 < WRONG_CLOCK_MS) return undefined;
  const amount = seconds < 2 * 86_400 ? `${Math.round(seconds / 60)} minutes` : `${Math.round(seconds / 86_400)} days`;
  return `the Node's clock is ${amount} ${nodeAheadSeconds > 0 ? 'ahead of' : 'behind'} the location's`;
}
