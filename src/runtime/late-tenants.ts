// The frequent run's part for tenants of the store's own app: one whose chart has come late, or whose namespace has gone.
// It sees to buckets and keys alone, so it never waits for a drain or a roll.
import { END_CREDENTIALS } from './access/revocation';
import { ACCESS } from './access/stages';
import { Records } from './acting/records';
import { DURATION_SECONDS } from './lease';
import type { Live } from './live-spec';
import { Loop } from './loop';
import type { RunKind } from './planning/stage';
import { connectionsOf, type Session } from './session';
import { FRESH_MEMORY, Pending, withEnded } from './state/memory';
import { statusOf } from './state/status';
import { until } from './wait-timer';
import { attempt, Failure } from '../clients/errors';
import { Kubernetes } from '../clients/kubernetes';
import { isGone } from '../clients/kubernetes-types';
import type { Status } from '../spec/status';
import type { StoreSpec } from '../spec/store';
import { watchedNamespaces } from '../spec/tenancy';

const TIMEOUT_SECONDS = 60;

const TENANTS_RUN: RunKind = {
  stages: [END_CREDENTIALS, ...ACCESS],
  timeoutOf: (_, { spec }) => Math.min(spec.provisioner.timeoutSeconds, TIMEOUT_SECONDS),
  statusOf,
  hasCheckedLedger: () => true,
};

/** Resolves to nothing if there was nothing to do, or that is left to the next scheduled run. */
export async function seeToLateTenants(session: Session, live: Live): Promise<string | undefined> {
  const { store, lease, log } = session;
  const { spec, index } = live;
  if (spec.stopped || !spec.keys.some(({ namespace }) => namespace)) return undefined;
  const connections = connectionsOf(session, live, lease);
  const records = new Records(connections, store);
  // Its status will say that the members are as declared, which only a full run has seen.
  const statusToBuildOn = async (): Promise<Partial<Status> | undefined> => {
    const status = await until(log, TIMEOUT_SECONDS, () => records.readStatus());
    return status?.outcome === 'succeeded' && status.revision === index.revision ? status : undefined;
  };
  const before = await statusToBuildOn();
  if (!before || !(await hasTenantChanged(spec, before))) return undefined;
  if (!(await lease.acquire(2 * DURATION_SECONDS, live.assertLive))) return undefined;

  const status = await statusToBuildOn();
  const { ledger, doubtsLedger } = await until(log, TIMEOUT_SECONDS, () => records.load());
  if (!status || doubtsLedger) return undefined;
  let memory = FRESH_MEMORY;
  for (const [n, problem] of (status.awaited?.operations ?? []).entries()) {
    memory = withEnded(memory, { name: `operation ${n}`, area: 'members' }, [
      { goal: '', failure: new Pending(problem, '') },
    ]);
  }
  const start = { spec, index, ledger, doubtsLedger, thorough: false };
  return new Loop(TENANTS_RUN, { ...connections, records }, start, memory).run();
}

/** It asks Garage nothing. */
async function hasTenantChanged(spec: StoreSpec, { awaited }: Partial<Status>): Promise<boolean> {
  const watched = watchedNamespaces(spec).filter((name) => spec.keys.some(({ namespace }) => namespace === name));
  for (const name of watched) {
    const namespace = await attempt(new Kubernetes(name).get('Namespace', name));
    const wasGone = !!awaited?.namespaces.includes(name);
    if (!(namespace instanceof Failure) && isGone(namespace) !== wasGone) return true;
  }
  for (const [namespace, secret] of Object.entries(awaited?.secrets ?? {})) {
    const hasRole = !((await attempt(new Kubernetes(namespace).get('Secret', secret))) instanceof Failure);
    if (hasRole) return true;
  }
  return false;
}
