// The factor that each pod runs on. Garage tells it only through a layout, so the pod's init container does.
import { parseJson } from '../../clients/http';
import type { Pod } from '../../clients/kubernetes-types';
import { CONTAINER, type FactorState } from '../../spec/conversion';
import { asMade } from '../../spec/server';
import type { Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { record } from '../state/transitions';
import { expectedMembers, observedMembers, requireUp, type Member } from './members';

/** Undefined until the pod has told it. */
export function stateOf({ spec }: RunState, pod: Pod | undefined): FactorState | undefined {
  if (!pod) return undefined;
  if (!pod.spec?.initContainers?.some(({ name }) => name === CONTAINER.inForce)) {
    return { replicationFactor: asMade(spec.server).replicationFactor, closed: false };
  }
  const { terminated } = pod.status?.initContainerStatuses?.find(({ name }) => name === CONTAINER.inForce)?.state ?? {};
  return terminated?.exitCode === 0 ? parseJson<FactorState>(terminated.message ?? '') : undefined;
}

export const isClosed = (run: RunState, { pod }: Member): boolean => !!stateOf(run, pod)?.closed;

export function onAnotherFactor(run: RunState): Member[] {
  const wanted = run.spec.server.replicationFactor;
  return expectedMembers(run).filter(
    ({ pod, holdsNothing }) => !holdsNothing && (stateOf(run, pod)?.replicationFactor ?? wanted) !== wanted,
  );
}

/** A newcomer starts on the factor that its commit asked for. If the code has moved on, meeting it would stop the others. */
export function planStrayNewcomers(run: RunState): Action[] {
  const names = onAnotherFactor(run)
    .filter(({ name }) => !run.ledger.members.has(name))
    .map(({ name }) => name);
  if (names.length === 0) return [];
  const strays = requireUp(observedMembers(run).filter(({ name }) => names.includes(name)));
  return all(strays, ({ name, id, admin, pod, leaving }): Action[] => {
    if (run.snapshot.admin(admin, 'GetClusterLayout').version > 0) return [];
    // The code no longer has its template, so its pod would come back the same.
    if (leaving === 'remove') {
      return record(run.ledger, 'seeMembers', [[name, { id, roleless: true, drained: true }]]);
    }
    return [{ do: 'stop', pod: pod!, says: `restarting member ${name}, which has not joined and has another factor` }];
  }).flat();
}
