// A copy or a mirror, of one bucket or many.
import { readLastCheck, writeLastCheck } from './last-check';
import type { copy } from './mirror';
import type { Action } from './run';
import { openBuckets } from './sides';
import { AllBuckets } from './store/all-buckets';
import type { TransferSettings } from '../spec/transfer-job';

export async function copyAction(settings: TransferSettings, act: typeof copy): Promise<Action> {
  const from = openBuckets('FROM', settings.from!);
  const to = openBuckets('TO', settings.to);
  const all = new AllBuckets(settings, from);
  const record = settings.record?.isOnce ? undefined : settings.record;
  const startedAt = Date.now();
  const last = record && (await readLastCheck(record));
  return {
    buckets: (declared) => all.list(declared),
    run: (task, bucket) => act(task, from(bucket), to(bucket), last),
    async end() {
      all.assertNoFailure();
      const [source, target] = [from, to].map((side) => side('').clockAheadMs);
      // The next run would take a bucket that this one left out for compared.
      if (record && source !== undefined && target !== undefined && all.caveats.length === 0) {
        await writeLastCheck(record, { source: startedAt + source, target: Date.now() + target });
      }
      return all.caveats;
    },
  };
}
