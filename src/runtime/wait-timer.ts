// How long the Job waits, and what it says meanwhile.
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, NotYet } from '../clients/errors';
import type { Log } from '../clients/log';

const REMINDER_MS = 30_000;

/** The wait for one thing. */
export class WaitTimer {
  private earlierMs = 0;
  private runningSince?: number = Date.now();
  /** How long the wait had lasted when each first came up. */
  private readonly reasons = new Map<string, number>();
  private readonly loggedAt = new Map<string, number>();
  private progressedAt = 0;

  constructor(private readonly log: Log) {}

  public get seconds(): number {
    return (this.earlierMs + Date.now() - (this.runningSince ?? Date.now())) / 1000;
  }

  public get pauseMs(): number {
    return Math.min(5000, 150 + this.seconds * 25);
  }

  /** For a repair or a drain. Each look costs Garage CPU, which that work has better use for. */
  public get longPauseMs(): number {
    return Math.min(20_000, 2000 + this.seconds * 60);
  }

  /** Stops its clock during a wait for something else. */
  public suspend(): void {
    this.earlierMs = this.seconds * 1000;
    this.runningSince = undefined;
  }

  public resume(): this {
    this.runningSince ??= Date.now();
    return this;
  }

  /** Logs the first, unless it did so lately. */
  public note(problems: string[]): void {
    for (const problem of problems.filter((each) => !this.reasons.has(each))) {
      this.progressedAt = this.seconds;
      this.reasons.set(problem, this.progressedAt);
    }
    if (Date.now() - (this.loggedAt.get(problems[0]) ?? 0) < REMINDER_MS) return;
    this.loggedAt.set(problems[0], Date.now());
    this.log.line('waiting', problems[0]);
  }

  /** @param sinceProgress counts from when the reason to wait last changed */
  public isOver(problem: string, { atMostSeconds }: NotYet, limit: number, sinceProgress = false): boolean {
    const since = this.reasons.get(problem);
    if (atMostSeconds === 0) return true;
    if (since === undefined) return !sinceProgress && this.seconds >= limit;
    return this.seconds - since >= atMostSeconds || this.seconds - (sinceProgress ? this.progressedAt : 0) >= limit;
  }

  /** The same kind of failure, which now says how long it was waited for. */
  public timedOut<Kind extends NotYet>(failure: Kind): Kind {
    const Same = failure.constructor as new (problem: string, remedy: string) => Kind;
    const problem = `${failure.problem} (waited ${Math.round(this.seconds)} s)`;
    return Object.assign(new Same(problem, failure.remedy), { ...failure, problem, atMostSeconds: Infinity });
  }
}

/** For the Job's own records, which no planner sees to: tries until the action no longer throws NotYet. */
export async function until<Value>(log: Log, seconds: number, action: () => Promise<Value>): Promise<Value> {
  const timer = new WaitTimer(log);
  for (;;) {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof NotYet)) throw error;
      if (timer.isOver(error.problem, error, seconds)) {
        const { problem, remedy } = timer.timedOut(error);
        throw new Failure(problem, remedy);
      }
      timer.note([error.problem]);
      await sleep(timer.pauseMs);
    }
  }
}
