// A run for tenants' requests. It has a Lease, a ledger and a status of its own, so it and the store's never meet.
import { checkRequests } from './checked-requests';
import { requestsAgenda } from './stages';
import { survey, type Tenant } from './survey';
import { attempt, Failure } from '../../clients/errors';
import type { Log } from '../../clients/log';
import { selfServiceGrants } from '../../spec/access';
import type { RequestsStatus } from '../../spec/answer';
import { objectNames, ownerOfRequests } from '../../spec/names';
import { hashOf, type SpecIndex } from '../../spec/published';
import { REQUEST_LIMITS } from '../../spec/request';
import type { StoreSpec } from '../../spec/store';
import { Records } from '../acting/records';
import { DURATION_SECONDS, type Lease } from '../lease';
import { Loop } from '../loop';
import { until } from '../wait-timer';

export interface RequestsRun {
  spec: StoreSpec;
  index: SpecIndex;
  lease: Lease;
  log: Log;
  /** Also repairs drift, and brings the usage in each answer up to date. */
  thorough: boolean;
  assertLive(): Promise<void>;
  runLoop(loop: Loop): Promise<string>;
}

const READ_SECONDS = 60;

/** Resolves to a line on what came of it, or to nothing if there was nothing to do. */
export async function seeToRequests(run: RequestsRun): Promise<string | undefined> {
  const { spec: store, index, lease, log, assertLive } = run;
  const hasGrants = selfServiceGrants(store).length > 0;
  if (store.stopped) return hasGrants ? "tenants' requests wait until the store starts" : undefined;
  const patiently = <Value>(read: () => Promise<Value>): Promise<Value> =>
    until(log, Math.min(store.provisioner.timeoutSeconds, READ_SECONDS), read);
  const beforeWrite = async (): Promise<void> => {
    await assertLive();
    lease.assertHeld();
  };
  const connections = { namespace: store.namespace!, log, beforeWrite, foreignBytes: REQUEST_LIMITS.secretBytes };
  const { requestsLedger, requestsStatus } = objectNames(store.name);
  const records = new Records(connections, store.name, { ledger: requestsLedger, status: requestsStatus });
  const look = async (): Promise<{ last?: Partial<RequestsStatus>; tenants: Tenant[]; seen: string }> => {
    const last: Partial<RequestsStatus> | undefined = await records.readStatus();
    const former = (last?.tenants ?? []).filter(({ requests }) => requests > 0).map(({ namespace }) => namespace);
    const tenants = await survey(store, former);
    const read = tenants.map(({ namespace, grant, namespaceId, requests, unreadable }) => [
      [namespace, grant?.name, namespaceId, unreadable?.isForbidden],
      requests.map(({ uid, digest }) => [uid, digest]),
    ]);
    // After the last grant, only these can change what becomes of the buckets that teams have left.
    const takenOver = store.buckets.map(({ id }) => id).filter(Boolean);
    const owners = hasGrants ? index.revision : [store.deletedBuckets, takenOver, store.accessDefaults];
    return { last, tenants, seen: hashOf([owners, read]) };
  };

  const hasNothingToDo = async (): Promise<boolean> => {
    const { last, seen } = await look();
    if (!last) return !hasGrants && !(await records.hasLedger());
    const isSame = last.seen === seen && !last.retriesLeft && !(run.thorough && last.undeleted);
    // A run that was killed half way has left a ledger that the status does not vouch for.
    return isSame && !(await records.load()).doubtsLedger;
  };

  // A failure comes again below, where this run may write it into the status.
  if (!(run.thorough && hasGrants) && (await attempt(patiently(hasNothingToDo))) === true) return undefined;
  if (!(await lease.acquire(2 * DURATION_SECONDS, assertLive))) return "another run is seeing to tenants' requests";

  // Read again, or this run could undo what a newer one has just done.
  const looked = await attempt(patiently(look));
  if (looked instanceof Failure) {
    await patiently(() => records.noteFailure(`tenants' requests cannot be read: ${looked.message}`, index.revision));
    throw looked;
  }
  const { last, tenants, seen } = looked;
  const [{ ledger: own, doubtsLedger }, { ledger: owners }] = await patiently(() =>
    Promise.all([records.load(), new Records(connections, store.name).load()]),
  );
  const checked = checkRequests(store, owners, tenants);
  const ledger = { ...own, mark: owners.mark ?? own.mark, members: owners.members };
  const spec = {
    ...checked.store,
    ownerId: ownerOfRequests(store),
    buckets: [],
    deletedBuckets: [],
    keys: [],
    adminTokens: [],
  };
  const start = { spec, index, ledger, doubtsLedger, thorough: run.thorough || doubtsLedger };
  const kind = requestsAgenda(checked, { last, seen, ledger });
  return run.runLoop(new Loop(kind, { ...connections, records, assertCurrent: beforeWrite }, start));
}
