// What a ledger that is old, or was lost, may say of members that is no longer so, and what it may leave out.
import { planCredentials } from './credentials';
import { expectedMembers, hasNotStarted, isUp, observedMembers, requireUp, type Member } from './members';
import { hasRole, presentAndStaged, tagValue } from './role-tags';
import { newest, viewsOf } from './views';
import { isRunning } from './workloads';
import type { Layout } from '../../clients/admin-types';
import { Failure } from '../../clients/errors';
import { isLost, leavingOf, removedWorkloads } from '../../spec/retirement';
import { FINISH, firstOf, type Action } from '../planning/actions';
import { all, orFailure } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { record } from '../state/transitions';

/** It may call a member drained that has had data since, and list some that have left since. */
export function planStaleRecords(run: RunState): Action[] {
  const { spec, ledger, doubtsLedger } = run;
  if (!doubtsLedger || ledger.members.size === 0) return [];
  const members = spec.draining.length + spec.removed.length > 0 ? expectedMembers(run) : [];
  const missing = spec.shape === 'cluster' ? missingMembers(run, members) : [];
  return firstOf(
    () => (missing.length > 0 ? planCredentials(run) : []),
    () => [
      ...record(ledger, 'voidDrains', doubtfulProofs(run, members)),
      ...record(ledger, 'forgetMembers', withoutRoles(run, missing)),
      FINISH,
    ],
  );
}

/** A member that runs can be proven again. For one that does not, the proof holds if no layout has come since. */
function doubtfulProofs(run: RunState, members: Member[]): string[] {
  const isDoubtful = (member: Member): boolean => {
    const { id, drained, drainedAt, gateway } = run.ledger.members.get(member.name) ?? {};
    if (!drained) return false;
    if (isRunning(member) && !member.pod?.metadata.deletionTimestamp) return true;
    if (gateway || isLost(run.spec, id) || !canRun(run, member)) return false;
    return drainedAt === undefined || drainedAt !== layoutIfSeen(run)?.version;
  };
  return members.filter(isDoubtful).map(({ name }) => name);
}

/**
 * A member with no record has never run, unless the ledger that had its record is lost. So the members that lack one
 * while the ledger is in doubt are listed, until they come up.
 */
export function planUnrecordedMembers(run: RunState): Action[] {
  const { ledger, doubtsLedger } = run;
  if (!doubtsLedger && !ledger.unrecorded) return [];
  const suspects = expectedMembers(run)
    .filter(({ name, settings }) => !settings.gateway && !ledger.members.has(name))
    .filter(({ name }) => doubtsLedger || ledger.unrecorded!.includes(name));
  const mayHoldData = all(suspects, (member) => canRun(run, member) && !hasNeverJoined(run, member));
  const names = suspects.filter((_, n) => mayHoldData[n]).map(({ name }) => name);
  return record(ledger, 'noteUnrecorded', names.length > 0 ? names : undefined);
}

/** Only a store's first layout shows every role that there ever was. */
function hasNeverJoined(run: RunState, member: Member): boolean {
  if (!member.leaving || !hasNotStarted(member)) return false;
  const layout = layoutIfSeen(run);
  if (!layout || layout.version > 1) return false;
  return !presentAndStaged(layout).some((role) => tagValue(role, 'member') === member.name);
}

/** It has a pod, or a StatefulSet that would make one. */
function canRun({ spec, snapshot }: RunState, { name, pod }: Member): boolean {
  if (pod || spec.members.some((member) => member.name === name)) return true;
  return removedWorkloads(spec).includes(name) && !!snapshot.object('StatefulSet', name);
}

/** On record with a role, though the code has dropped them, or they are leaving and have nothing left to run them. */
function missingMembers(run: RunState, members: Member[]): string[] {
  const { spec, ledger } = run;
  const declared = [...spec.members, ...spec.pools, ...spec.externalNodes].map(({ name }) => name);
  const isMissing = (name: string): boolean => {
    const { id, roleless } = ledger.members.get(name)!;
    if (roleless || isLost(spec, id) || declared.includes(name.split('@')[0])) return false;
    const member = members.find((each) => each.name === name);
    return !(member && leavingOf(spec, name) && canRun(run, member));
  };
  return [...ledger.members.keys()].filter(isMissing);
}

/** One that still has its role has not left, whatever the code says. */
function withoutRoles(run: RunState, names: string[]): string[] {
  if (names.length === 0) return [];
  const layout = newestLayout(run);
  return names.filter((name) => layout?.version && !hasRole(layout, run.ledger.members.get(name)!.id));
}

function newestLayout(run: RunState): Layout | undefined {
  const members = observedMembers(run);
  const up = members.filter(isUp);
  if (up.length === 0) requireUp(members);
  const { views } = viewsOf(run, up);
  return views.length > 0 ? newest(views).layout : undefined;
}

function layoutIfSeen(run: RunState): Layout | undefined {
  const layout = orFailure(() => newestLayout(run));
  return layout instanceof Failure ? undefined : layout;
}
