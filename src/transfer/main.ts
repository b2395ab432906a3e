// The program of every backup, rehearsal, restore and copy.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ACTIONS, type Action } from './actions';
import { MAX_NAMED, runEach, withCaveats, type Outcome } from './buckets';
import { jobOf } from './job';
import { Link } from './objects/link';
import { runOnce, type Notes } from './once';
import { Tally } from './tally';
import type { Task } from './task';
import { Failure, NotYet } from '../clients/errors';
import { Log, log } from '../clients/log';
import { EXIT_GAVE_UP } from '../spec/job';
import { formatBytes } from '../spec/quantity';
import { SETTINGS_VARIABLE, type TransferSettings } from '../spec/transfer-job';

const PROGRESS_MS = 10_000;

const settings: TransferSettings = JSON.parse(process.env[SETTINGS_VARIABLE]!);
const job = jobOf(process.env);
const link = new Link(settings.bytesPerSecond);
const total = new Tally();

async function runTask(action: Action, bucket?: string): Promise<Outcome> {
  const scratchDir = mkdtempSync(join(tmpdir(), 'transfer-'));
  const task: Task = { settings, job, link, tally: new Tally(total), scratchDir, atEnd: [], caveats: [] };
  try {
    return { ...task, summary: await action.run(task, bucket) };
  } finally {
    task.atEnd.forEach((close) => close());
    rmSync(scratchDir, { recursive: true });
  }
}

async function runOne(action: Action): Promise<string> {
  await action.prepare?.();
  const { summary, caveats } = await runTask(action);
  return withCaveats(summary, caveats);
}

async function runMany(action: Action, buckets: string[]): Promise<string> {
  const caveats = await runEach(buckets, { prepare: action.prepare, run: (bucket) => runTask(action, bucket) });
  return withCaveats(`all ${buckets.length} buckets are done`, [
    ...((await action.caveats?.(buckets)) ?? []),
    ...caveats.slice(0, MAX_NAMED),
    ...(caveats.length > MAX_NAMED ? [`see ${caveats.length - MAX_NAMED} more above`] : []),
  ]);
}

async function run(buckets: string[], notes?: Notes): Promise<string> {
  const action = await ACTIONS[settings.action](settings, notes);
  const summary = await (buckets.length > 0 ? runMany(action, buckets) : runOne(action));
  await action.end?.();
  return summary;
}

process.on('SIGTERM', () =>
  new Log().exit(1, `this pod was told to stop. The next run takes up its work. So far: ${total}`),
);
setInterval(() => log('step', `so far ${total}; ${formatBytes(link.bytesRead)} read`), PROGRESS_MS);

function fail(error: Error): never {
  const givesUp = error instanceof Failure && !(error instanceof NotYet);
  return new Log().exit(
    givesUp ? EXIT_GAVE_UP : 1,
    `${error instanceof Failure ? error.message : error.stack} So far: ${total}`,
  );
}

process.on('uncaughtException', fail);
const runAll = async (notes?: Notes): Promise<string> => `${await run(process.argv.slice(2), notes)}: ${total}`;
(settings.record?.isOnce ? runOnce(settings.record, runAll) : runAll()).then(
  (summary) => new Log().exit(0, summary),
  fail,
);
