import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** Tries until the action stops throwing, and rethrows its last error when time is up. */
export async function eventually<Value>(action: () => Value | Promise<Value>, seconds = 60, pauseMs = 500) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await action();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(pauseMs);
    }
  }
}
