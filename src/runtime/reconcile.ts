import { attempt, Failure } from './errors';
import { log } from './log';
import type { Run } from './run';
import { writeStatus } from './status';
import { provisionAccess } from './access/provision';
import { ensureCredentials } from './topology/credentials';
import { ensureLayout, requireWhole } from './topology/layout';
import { requireAppliedWorkloads } from './topology/workloads';
import { until } from './wait';

/** Brings the store to its spec, and returns the run's last line. */
export async function reconcile(run: Run): Promise<string> {
  await collect(run, steps(run));
  const { spec, ledger, failures } = run;
  const summary = `${ledger.members.size} member(s), ${spec.buckets.length} bucket(s) and ${spec.keys.length} key(s) are as declared${run.pending.length > 0 ? `, but for ${run.pending.length} pending` : ''}`;
  await collect(
    run,
    until({ ...run.patience, seconds: 10 }, () => writeStatus(run, summary)),
  );
  if (failures.length === 0) return summary;
  const [first, ...others] = failures;
  others.forEach((failure) => log('error', failure.message));
  throw others.length === 0 ? first : new Failure(first.problem, `${first.remedy} (${others.length} more above)`);
}

async function steps(run: Run): Promise<void> {
  log('step', 'credentials');
  await until(run.patience, () => ensureCredentials(run));
  log('step', 'members and layout');
  await until(run.patience, () => requireAppliedWorkloads(run));
// A handle has no roles to give, and its token may lack the scope to look.
 if (run.spec.shape !== 'handle' || run.spec.externalNodes.length > 0) await ensureLayout(run);
  log('step', 'buckets and keys');
  await provisionAccess(run);
  log('step', 'health');
  await until(run.patience, () => requireWhole(run));
}

async function collect(run: Run, action: Promise<void>): Promise<void> {
  const outcome = await attempt(action);
  if (outcome instanceof Failure) run.failures.push(outcome);
}
