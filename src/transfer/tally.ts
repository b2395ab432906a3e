import type { Amount } from './format/records';
import { isFolderMarker } from './objects/source';
import { mapInOrder } from './objects/streams';
import { attempt, Failure, NotYet, Unavailable } from '../clients/errors';
import { Damaged } from '../clients/location/errors';
import { log } from '../clients/log';
import { S3Refusal } from '../clients/s3/errors';

/** A service that is down or has locked us out would otherwise be tried for every object. */
const MAX_FAILURES_IN_A_ROW = 100;

export const quoted = (key: string): string => JSON.stringify(key);

/** What a run has done so far. */
export class Tally implements Amount {
  public objects = 0;
  public bytes = 0;
  public files = 0;
  public copied = 0;
  public unchanged = 0;
  public deleted = 0;
  public failed = 0;
  /** Those of the failed that are missing, or are not what they should be. */
  public damaged = 0;
  private firstFailure?: Failure;
  private failuresInARow = 0;

  /** @param total that of the whole run, which counts along */
  constructor(private readonly total?: Tally) {}

  public toString(): string {
    const { objects, bytes, copied, unchanged, deleted } = this;
    return `${objects} objects, ${bytes} bytes, ${copied} copied, ${unchanged} unchanged, ${deleted} deleted`;
  }

  public count(object: { key: string; size: number }, outcome: 'copied' | 'unchanged'): void {
    this.objects++;
    this.bytes += object.size;
    this.files += isFolderMarker(object) ? 0 : 1;
    this[outcome]++;
    this.total?.count(object, outcome);
  }

  /** Forgets all but what was deleted. */
  public startOver(): void {
    for (const count of ['objects', 'bytes', 'files', 'copied', 'unchanged'] as const) {
      if (this.total) this.total[count] -= this[count];
      this[count] = 0;
    }
    this.failed = this.damaged = this.failuresInARow = 0;
    this.firstFailure = undefined;
  }

  public countDeleted(): void {
    this.deleted++;
    this.total?.countDeleted();
  }

  /** Names each object that fails, and goes on with the others. */
  public async *each<Item extends { key: string }, Other, Result>(
    pairs: AsyncIterable<[Item, Other]>,
    work: (item: Item, other: Other) => Promise<Result | undefined>,
  ): AsyncGenerator<Result> {
    const guarded = async ([item, other]: [Item, Other]): Promise<Result | undefined> => {
      const result = await attempt(work(item, other));
      if (result instanceof Failure) return this.fail(item.key, result);
      this.failuresInARow = 0;
      return result;
    };
    for await (const result of mapInOrder(pairs, guarded)) if (result !== undefined) yield result;
  }

  /** @param consequence what the failures mean for the run */
  public failureOf(consequence: string): Failure | undefined {
    const { problem, remedy = '' } = this.firstFailure ?? {};
    return problem
      ? new NotYet(`${consequence}: ${this.failed} object(s) failed, the first being ${problem}`, remedy)
      : undefined;
  }

  public assertNoFailure(consequence: string): void {
    const failure = this.failureOf(consequence);
    if (failure) throw failure;
  }

  /** Names the object. */
  public countFailed(key: string, failure: Failure): void {
    log('error', `${quoted(key)}: ${failure.problem}`);
    this.failed++;
    if (failure instanceof Damaged) this.damaged++;
    this.firstFailure ??= new Failure(`${quoted(key)}: ${failure.problem}`, failure.remedy);
  }

  private fail(key: string, failure: Failure): undefined {
    this.countFailed(key, failure);
    const isGeneral = failure instanceof Unavailable || (failure instanceof S3Refusal && failure.status === 403);
    if (isGeneral && ++this.failuresInARow >= MAX_FAILURES_IN_A_ROW) throw failure;
    return undefined;
  }
}
