// What an old ledger may say of members that is no longer so.
import { planCredentials } from './credentials';
import { expectedMembers, isUp, observedMembers, requireUp, type Member } from './members';
import { hasRole } from './role-tags';
import { newest, viewsOf } from './views';
import { isRunning } from './workloads';
import { isLost, leavingOf, removedWorkloads } from '../../spec/retirement';
import { FINISH, firstOf, type Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { record } from '../state/transitions';

/** It may call a member drained that has had data since, and list some that have left since. */
export function planStaleRecords(run: RunState): Action[] {
  const { spec, ledger, doubtsLedger } = run;
  if (!doubtsLedger || ledger.members.size === 0) return [];
  const members = spec.draining.length + spec.removed.length > 0 ? expectedMembers(run) : [];
  const running = members.filter((member) => isRunning(member) && !member.pod?.metadata.deletionTimestamp);
  const missing = spec.shape === 'cluster' ? missingMembers(run, members) : [];
  return firstOf(
    () => (missing.length > 0 ? planCredentials(run) : []),
    () => [
      ...record(
        ledger,
        'voidDrains',
        running.map(({ name }) => name),
      ),
      ...record(ledger, 'forgetMembers', withoutRoles(run, missing)),
      FINISH,
    ],
  );
}

/** On record with a role, though the code has dropped them, or they are leaving and have nothing left to run them. */
function missingMembers({ spec, ledger, snapshot }: RunState, members: Member[]): string[] {
  const declared = [...spec.members, ...spec.pools, ...spec.externalNodes].map(({ name }) => name);
  const canRun = (name: string): boolean =>
    !!members.find((member) => member.name === name)?.pod ||
    (removedWorkloads(spec).includes(name) &&
      !ledger.members.get(name)?.external &&
      !!snapshot.object('StatefulSet', name));
  return all([...ledger.members], ([name, { id, roleless }]) =>
    roleless || isLost(spec, id) || declared.includes(name.split('@')[0]) || (leavingOf(spec, name) && canRun(name))
      ? []
      : [name],
  ).flat();
}

/** One that still has its role has not left, whatever the code says. */
function withoutRoles(run: RunState, names: string[]): string[] {
  if (names.length === 0) return [];
  const members = observedMembers(run);
  const up = members.filter(isUp);
  if (up.length === 0) requireUp(members);
  const { views } = viewsOf(run, up);
  const layout = views.length > 0 ? newest(views).layout : undefined;
  return names.filter((name) => layout?.version && !hasRole(layout, run.ledger.members.get(name)!.id));
}
