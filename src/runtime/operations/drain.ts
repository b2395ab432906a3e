// What follows a proven drain, if the code says `remove`.
import { mayStop } from '../topology/may-stop';
import { expectedMembers } from '../topology/members';
import { configName, LABEL } from '../../spec/names';
import { leavingOf, removedWorkloads } from '../../spec/retirement';
import type { Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { Pending } from '../state/memory';
import { record } from '../state/transitions';

/** Longer than a pod takes to stop. */
const LINGERING_SECONDS = 60;

/** Deletes the workloads of the members that the code removes. Claims and host paths stay. */
export function planRemoval(run: RunState): Action[] {
  const { spec, ledger, snapshot } = run;
  const members = expectedMembers(run);
  const pools = spec.pools.map(({ name }) => name).filter((name) => spec.removed.includes(name));
  const mayGo = (name: string): boolean =>
    members.every((member) => member.workload !== name || mayStop(run, member, 'for good') === true);
  const doomed = [...removedWorkloads(spec), ...pools].filter(mayGo).flatMap((name) => {
    const kinds = pools.includes(name) ? (['DaemonSet'] as const) : (['StatefulSet', 'Service'] as const);
    return [...kinds.map((kind) => ({ kind, name })), { kind: 'ConfigMap' as const, name: configName(spec, name) }];
  });
  const deletions = all(doomed, ({ kind, name }): Action[] => {
    const object = snapshot.object(kind, name);
    // A typing error in remove() must not hit someone else's object.
    const isOurs = object?.metadata.labels?.[LABEL.store] === spec.name && !object.metadata.deletionTimestamp;
    return isOurs ? [{ do: 'delete', kind, object, says: `deleted the ${kind} ${name}` }] : [];
  }).flat();
  if (deletions.length > 0) return deletions;
  // Without its record, a pod that is still stopping would be taken for a member that has yet to be drained.
  const lingering = members.find(({ leaving, pod }) => leaving === 'remove' && pod);
  if (lingering) {
    const problem = `the pod of the removed member ${lingering.name} is still there`;
    throw new Pending(problem, 'It goes when its Node is up, or is deleted.', LINGERING_SECONDS);
  }
  return record(
    ledger,
    'forgetMembers',
    [...ledger.members.keys()].filter((name) => leavingOf(spec, name) === 'remove'),
  );
}
