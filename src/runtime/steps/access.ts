import { ensureBucket, recordBuckets } from './buckets';
import { takeInventory, type Inventory } from './inventory';
import { deleteDroppedKey, ensureKey, recordKeys } from './keys';
import { qualifiedName } from '../../spec/access';
import { attempt, Failure, NotYet, Unavailable } from '../errors';
import type { Run } from '../run';
import { mapLimited, until } from '../wait';

// More only adds latency: each call costs Garage about 30 ms of CPU.
const CALLS_IN_FLIGHT = 4;

/** Buckets, then keys with their grants and Secrets. One entry's failure leaves the others to go on. */
export async function provisionAccess(run: Run): Promise<void> {
  const { spec, ledger } = run;
  const declared = new Set(spec.keys.map(qualifiedName));
  const dropped = [...ledger.keys.keys()].filter((name) => !declared.has(name));
  await forEachEntry(run, spec.buckets, ({ name }) => `bucket ${name}`, ensureBucket, recordBuckets);
  await forEachEntry(run, spec.keys, (key) => `key ${qualifiedName(key)}`, ensureKey, recordKeys);
  await forEachEntry(run, dropped, (name) => `key ${name}`, deleteDroppedKey);
}

/** @param record notes in the ledger what is about to be made, so that a run that is killed leaves nothing unknown */
async function forEachEntry<Entry>(
  run: Run,
  entries: Entry[],
  describe: (entry: Entry) => string,
  ensure: (run: Run, inventory: Inventory, entry: Entry) => Promise<void>,
  record?: (run: Run, inventory: Inventory) => void,
): Promise<void> {
  if (entries.length === 0) return;
  const open = new Set(entries);
  const pass = async (): Promise<void> => {
    const inventory = await takeInventory(run);
    record?.(run, inventory);
    await run.ledger.save();
    const waiting: Failure[] = [];
    try {
      await mapLimited([...open], CALLS_IN_FLIGHT, async (entry) => {
        const outcome = await attempt(ensure(run, inventory, entry));
        if (!(outcome instanceof Failure)) return void open.delete(entry);
        const problem = `${describe(entry)}: ${outcome.problem}`;
        if (outcome instanceof Unavailable) throw new NotYet(problem, outcome.remedy);
        if (outcome instanceof NotYet) return void waiting.push(new NotYet(problem, outcome.remedy));
        open.delete(entry);
        run.failures.push(new Failure(problem, outcome.remedy));
      });
    } finally {
      await run.ledger.save();
    }
    if (waiting.length > 0) throw waiting[0];
  };
  const outcome = await attempt(until(run.patience, pass));
  if (outcome instanceof Failure) run.failures.push(outcome);
}
