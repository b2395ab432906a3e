// One pod's work: an action on one source, or on many buckets in turn.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_NAMED, runEach, withCaveats, type Outcome } from './buckets';
import { jobOf } from './job';
import { Link } from './objects/link';
import { Tally } from './tally';
import type { Task } from './task';
import type { TransferSettings } from '../spec/transfer-job';

/** Each call with a bucket is for one of many. Without a name, it is for the only one. */
export interface Action {
  /** Adds those that the code does not declare. */
  buckets?(declared: string[]): Promise<string[]>;
  /** Called for every bucket before the first is run. Resolves to when its last run started, if that did not finish. */
  prepare?(bucket?: string): Promise<number | undefined>;
  /** Called in between, with those of many that are prepared. */
  begin?(buckets: string[]): Promise<void>;
  run(task: Task, bucket?: string): Promise<string>;
  /** Called once all has succeeded. Resolves to the caveats of the whole run. */
  end?(buckets: string[]): Promise<string[]>;
  /** Called last, whatever came of it. */
  close?(): Promise<void>;
}

export class Run {
  public readonly job = jobOf(process.env);
  public readonly total = new Tally();
  public readonly link: Link;

  constructor(public readonly settings: TransferSettings) {
    this.link = new Link(settings.bytesPerSecond);
  }

  /** Resolves to the last line, without its counts. */
  public async perform(action: Action, declared: string[]): Promise<string> {
    const { from, to } = this.settings;
    try {
      return await (from?.many || to.many ? this.onMany(action, declared) : this.onOne(action));
    } finally {
      await action.close?.();
    }
  }

  public async inTask<Value>(work: (task: Task) => Promise<Value>): Promise<Value> {
    const { settings, job, link } = this;
    const scratchDir = mkdtempSync(join(tmpdir(), 'transfer-'));
    const task: Task = { settings, job, link, tally: new Tally(this.total), scratchDir, atEnd: [], caveats: [] };
    try {
      return await work(task);
    } finally {
      task.atEnd.forEach((close) => close());
      rmSync(scratchDir, { recursive: true });
    }
  }

  private outcomeOf(action: Action, bucket?: string): Promise<Outcome> {
    return this.inTask(async (task) => ({ ...task, summary: await action.run(task, bucket) }));
  }

  private async onOne(action: Action): Promise<string> {
    await action.prepare?.();
    const { summary, caveats } = await this.outcomeOf(action);
    return withCaveats(summary, [...caveats, ...((await action.end?.([])) ?? [])]);
  }

  private async onMany(action: Action, declared: string[]): Promise<string> {
    const buckets = (await action.buckets?.(declared)) ?? declared;
    const caveats = await runEach(buckets, { ...action, run: (bucket) => this.outcomeOf(action, bucket) });
    return withCaveats(`all ${buckets.length} buckets are ${this.settings.dryRun ? 'compared' : 'done'}`, [
      ...((await action.end?.(buckets)) ?? []),
      ...caveats.slice(0, MAX_NAMED),
      ...(caveats.length > MAX_NAMED ? [`see ${caveats.length - MAX_NAMED} more above`] : []),
    ]);
  }
}
