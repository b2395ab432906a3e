import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';

const running = new Map<ChildProcess, string>();
afterEach(async () => {
  for (const [child, dir] of running) {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    rmSync(dir, { recursive: true, force: true });
  }
  running.clear();
});

/** Ends a server, and deletes its folder, when the test is over. */
export const endAfterTest = (child: ChildProcess, dir: string) => void running.set(child, dir);
