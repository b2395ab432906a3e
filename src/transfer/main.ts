// The program of every backup, rehearsal, restore and copy.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from './backup/back-up';
import { unfinishedSince } from './backup/claim';
import { rehearse } from './backup/rehearse';
import { bucketsLeftOut, restore } from './backup/restore';
import { MAX_NAMED, runEach, withCaveats, type Outcome } from './buckets';
import { jobOf } from './job';
import { copy, mirror } from './mirror';
import { Link } from './objects/link';
import { snapshotsIn } from './objects/snapshots';
import { Tally } from './tally';
import type { Task } from './task';
import { Failure, NotYet } from '../clients/errors';
import { Log, log } from '../clients/log';
import type { S3Folder } from '../clients/s3/folder';
import { openLocation } from '../clients/s3/location';
import { EXIT_GAVE_UP } from '../spec/job';
import { formatBytes } from '../spec/quantity';
import {
  SETTINGS_VARIABLE,
  sideVariable,
  type Side,
  type SideSettings,
  type TransferSettings,
} from '../spec/transfer-job';

const PROGRESS_MS = 10_000;

const settings: TransferSettings = JSON.parse(process.env[SETTINGS_VARIABLE]!);
const job = jobOf(process.env);
const link = new Link(settings.bytesPerSecond);
const total = new Tally();

const open = (side: Side, own: SideSettings): ((bucket?: string) => S3Folder) =>
  openLocation(own, (name) => process.env[sideVariable(side, name)]);

function actionOf({
  action,
  snapshotDir,
  ...sides
}: TransferSettings): (task: Task, bucket?: string) => Promise<string> {
  const to = open('TO', sides.to);
  if (action === 'rehearse') return (task, bucket) => rehearse(task, to(bucket));
  if (snapshotDir) return (task) => backUp(task, snapshotsIn(snapshotDir), to());
  const from = open('FROM', sides.from!);
  const act = { backup: backUp, restore, copy, sync: mirror }[action];
  return (task, bucket) => act(task, from(bucket), to(bucket));
}

type Action = ReturnType<typeof actionOf>;

async function runTask(action: Action, bucket?: string): Promise<Outcome> {
  const scratchDir = mkdtempSync(join(tmpdir(), 'transfer-'));
  const task = { settings, job, link, tally: new Tally(total), scratchDir, caveats: [] };
  try {
    return { ...task, summary: await action(task, bucket) };
  } finally {
    rmSync(scratchDir, { recursive: true });
  }
}

async function runMany(action: Action, buckets: string[]): Promise<string> {
  const to = open('TO', settings.to);
  const caveats = await runEach(buckets, {
    run: (bucket) => runTask(action, bucket),
    unfinishedSince: settings.action === 'backup' ? (bucket) => unfinishedSince(to(bucket)) : undefined,
  });
  const left = settings.action === 'restore' ? await bucketsLeftOut(open('FROM', settings.from!)(), buckets) : [];
  return withCaveats(`all ${buckets.length} buckets are done`, [
    ...(left.length > 0 ? [`'to' lacks ${left.slice(0, MAX_NAMED).join(', ')}, whose backups were not restored`] : []),
    ...caveats.slice(0, MAX_NAMED),
    ...(caveats.length > MAX_NAMED ? [`see ${caveats.length - MAX_NAMED} more above`] : []),
  ]);
}

async function run(buckets: string[]): Promise<string> {
  if (buckets.length > 0) return runMany(actionOf(settings), buckets);
  const { summary, caveats } = await runTask(actionOf(settings));
  return withCaveats(summary, caveats);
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
run(process.argv.slice(2)).then((summary) => new Log().exit(0, `${summary}: ${total}`), fail);
