// Decides when this pod may act, and on which spec.
import { setTimeout as sleep } from 'node:timers/promises';
import { Records } from './acting/records';
import { hasTenantChanged } from './late-tenants';
import { DURATION_SECONDS, LeaseLost, type Lease } from './lease';
import { readIndex, readSpec } from './live-spec';
import { GaveUp, Loop } from './loop';
import { until } from './wait-timer';
import { seeToRequests } from './requests/run';
import { STORE_AGENDA } from './store-run';
import { STOPPED_AGENDA } from './stopped';
import { Failure, NotYet } from '../clients/errors';
import { Kubernetes } from '../clients/kubernetes';
import type { Log } from '../clients/log';
import { REQUESTS_ONLY, LATE_TENANTS_ONLY, UNCHECKED } from '../spec/job';
import { LABEL } from '../spec/names';
import type { SpecIndex } from '../spec/published';
import type { StoreSpec } from '../spec/store';

export interface Session {
  store: string;
  kubernetes: Kubernetes;
  lease: Lease;
  requestsLease: Lease;
  log: Log;
  /** Hash of this program. */
  program: string;
  /** The revision that this Job was made for; absent in a scheduled run. */
  revision?: string;
  /** The Node that this pod is on. */
  node?: string;
  /** That of a frequent run, which sees to one thing. */
  argument?: string;
}

/** A newer spec is live. */
class Superseded extends Error {}

const STARTUP_SECONDS = 60;
const SPEC_LAG_MS = 10_000;
const SUCCESSOR_START_MS = 5000;
// Far less than a write can be in flight, and it spares the API server most requests of a large run.
const CONFIRMED_FOR_MS = 100;

/**
 * A superseded run stands aside for its successor, which deletes it. If none comes it starts over on the live spec:
 * a quick revert finds its Job already there, and nothing else would carry it out.
 */
export async function runOnLiveSpec(session: Session): Promise<string> {
  for (;;) {
    try {
      return await runOnce(session);
    } catch (error) {
      if (!(error instanceof Superseded)) throw error;
      session.log.line('note', 'a newer spec is live, so this run stands aside');
      await Promise.all([session.lease.release(), session.requestsLease.release()]);
      await sleep(SUCCESSOR_START_MS);
    }
  }
}

interface Live {
  index: SpecIndex;
  spec: StoreSpec;
  /** Throws once another revision is live. */
  assertLive(): Promise<void>;
}

async function runOnce(session: Session): Promise<string> {
  const { requestsLease: lease, log, revision, argument } = session;
  const { index, spec } = await awaitSpec(session);
  const live = { index, spec, assertLive: specWatch(session, index) };
  const requests = async (thorough: boolean): Promise<string | undefined> =>
    spec.provisioner.paused ? UNCHECKED.paused : seeToRequests({ ...live, lease, log, thorough, runLoop });
  if (argument === REQUESTS_ONLY) {
    return (await requests(false)) ?? 'no request is new, so this run asked Garage nothing';
  }
  if (argument === LATE_TENANTS_ONLY) return seeToStore(session, live);

  // A store that has failed in one thing may serve its tenants all the same.
  const outcome = await seeToStore(session, live).catch((error) =>
    error instanceof GaveUp ? error : Promise.reject(error),
  );
  if (outcome === UNCHECKED.paused) return outcome;
  await session.lease.release();
  const summary = await requests(!revision).catch((error) =>
    outcome instanceof GaveUp && (error instanceof GaveUp || error instanceof Failure)
      ? error.message
      : Promise.reject(error),
  );
  if (outcome instanceof GaveUp || outcome === UNCHECKED.busy) {
    if (summary) log.line('note', summary);
    return outcome instanceof GaveUp ? Promise.reject(outcome) : outcome;
  }
  return summary ? `${outcome}; ${summary}` : outcome;
}

function runLoop(loop: Loop): Promise<string> {
  return loop.run().catch(async (error) => {
    if (![GaveUp, Superseded, LeaseLost].some((Kind) => error instanceof Kind)) {
      await loop.reportCrash(error).catch(() => {});
    }
    throw error;
  });
}

async function seeToStore(session: Session, { index, spec, assertLive }: Live): Promise<string> {
  const { store, kubernetes, lease, log, revision } = session;
  const tenantsOnly = session.argument === LATE_TENANTS_ONLY;
  const { timeoutSeconds, paused } = spec.provisioner;
  const beforeWrite = async (): Promise<void> => {
    await assertLive();
    lease.assertHeld();
  };
  const connections = { namespace: kubernetes.namespace, log, beforeWrite };
  const records = new Records(connections, store);
  if (tenantsOnly && !(await hasTenantChanged(spec, await records.readStatus()))) {
    return 'no tenant has come or gone, so this run checked nothing else';
  }

  log.line('step', `store ${spec.namespace}/${store}, revision ${index.revision}${revision ? '' : ', scheduled run'}`);
  if (index.revision === (revision ?? index.revision)) {
    await until(log, timeoutSeconds, () =>
      deleteOtherJobs(session, new Kubernetes(kubernetes.namespace, assertLive), index),
    );
  }
  if (paused) return UNCHECKED.paused;
  // A scheduled run gives way to a long one, such as a drain, before its own deadline would fail it.
  while (!(await lease.acquire(Math.max(timeoutSeconds, 2 * DURATION_SECONDS), assertLive))) {
    if (!revision) return UNCHECKED.busy;
  }

  const { ledger, doubtsLedger } = await until(log, timeoutSeconds, () => records.load());
  const scheduled = !revision && !tenantsOnly;
  const start = {
    spec,
    index,
    ledger,
    doubtsLedger,
    scheduled,
    node: session.node,
    thorough: scheduled || doubtsLedger,
  };
  const lastLine = await runLoop(
    new Loop(
      spec.stopped ? STOPPED_AGENDA : STORE_AGENDA,
      { ...connections, records, assertCurrent: beforeWrite },
      start,
    ),
  );
  if (!revision) {
    await until(log, timeoutSeconds, () =>
      deleteFailedJob(session, new Kubernetes(kubernetes.namespace, beforeWrite), index),
    );
  }
  return lastLine;
}

async function awaitSpec({
  store,
  kubernetes,
  log,
  program,
  revision,
}: Session): Promise<{ index: SpecIndex; spec: StoreSpec }> {
  const start = Date.now();
  const live = await until(log, STARTUP_SECONDS, async () => {
    const index = await readIndex(kubernetes, store);
    if (revision && index.revision !== revision && Date.now() - start < SPEC_LAG_MS) {
      throw new NotYet(`the live spec is ${index.revision}, not this Job's ${revision}`, 'Apply all of the manifests.');
    }
    return { index, spec: await readSpec(kubernetes, store, index) };
  });
  if (live.index.program !== program) {
    throw new NotYet('this pod has the program of another release', 'A new pod takes over.');
  }
  return live;
}

/** Gives a check that throws once another revision is live. */
function specWatch({ store, kubernetes }: Session, { revision }: SpecIndex): () => Promise<void> {
  let confirmedAt = -Infinity;
  return async () => {
    const now = performance.now();
    if (now - confirmedAt < CONFIRMED_FOR_MS) return;
    if ((await readIndex(kubernetes, store)).revision !== revision) throw new Superseded();
    confirmedAt = now;
  };
}

/** A finished Job that stayed would keep a revert to its revision from running. */
async function deleteOtherJobs(
  { store, log }: Session,
  kubernetes: Kubernetes,
  { revision }: SpecIndex,
): Promise<void> {
  const selector = `${LABEL.store}=${store},${LABEL.revision},${LABEL.revision}!=${revision}`;
  for (const job of await kubernetes.list('Job', selector)) {
    await kubernetes.delete('Job', job);
    log.line('change', `deleted the superseded Job ${job.metadata.name}`);
  }
}

/** A failed Job would keep a GitOps app red although the store is right. Its applier makes it again, and that run succeeds. */
async function deleteFailedJob(
  { store, log }: Session,
  kubernetes: Kubernetes,
  { revision }: SpecIndex,
): Promise<void> {
  for (const job of await kubernetes.list('Job', `${LABEL.store}=${store},${LABEL.revision}=${revision}`)) {
    const { conditions = [], active, terminating } = job.status ?? {};
    const hasFailed = conditions.some(({ type, status }) => type === 'Failed' && status === 'True');
    // Kubernetes waits for ever for a pod that is stopping on a dead Node.
    const isStuck = !active && !!terminating;
    if (!hasFailed && !isStuck) continue;
    await kubernetes.delete('Job', job);
    log.line(
      'change',
      `deleted the ${hasFailed ? 'failed' : 'stuck'} Job ${job.metadata.name}, whose work is done now`,
    );
  }
}
