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
    () => {
      const empty = members.filter(({ name, holdsNothing }) => holdsNothing && ledger.members.has(name));
      const running = empty.filter((member) => isRunning(member) && !member.pod?.metadata.deletionTimestamp);
      const unproven = empty.filter((member) => !isStillEmpty(run, member, running.includes(member)));
      return [
        // One that runs is proven again. One that does not is then like any member without a record.
        ...record(
          ledger,
          'voidDrains',
          running.map(({ name }) => name),
        ),
        ...record(ledger, 'forgetMembers', [...unproven.map(({ name }) => name), ...withoutRoles(run, missing)]),
        FINISH,
      ];
    },
  );
}

/** By the layout, since the member may have had a role, or another id, after this record was written. */
function isStillEmpty(run: RunState, member: Member, isProvenAgain: boolean): boolean {
  const { spec, ledger } = run;
  const { id, drainedAt, gateway, external } = ledger.members.get(member.name)!;
  const isWrittenOff = isLost(spec, id);
  if (gateway || external || !canRun(run, member) || (isProvenAgain && !isWrittenOff)) return true;
  if (isWrittenOff && ledger.recovery?.ids.includes(id)) return true;
  const layout = layoutIfSeen(run);
  if (!layout) return false;
  return drainedAt === layout.version || (isWrittenOff && hasRole(layout, id));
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
  const writtenOff = all(suspects, (member) => planWrittenOffRecord(run, member)).flat();
  if (writtenOff.length > 0) return writtenOff;
  const mayHoldData = all(suspects, (member) => canRun(run, member) && !hasNeverJoined(run, member));
  const names = suspects.filter((_, n) => mayHoldData[n]).map(({ name }) => name);
  return record(ledger, 'noteUnrecorded', names.length > 0 ? names : undefined);
}

/** A leaver whose role still shows that it is the node which the code calls lost. */
function planWrittenOffRecord(run: RunState, { name, leaving }: Member): Action[] {
  if (!leaving || run.spec.lostNodes.length === 0) return [];
  const role = layoutIfSeen(run)?.roles.find((each) => tagValue(each, 'member') === name && isLost(run.spec, each.id));
  return role ? record(run.ledger, 'seeMembers', [[name, { id: role.id }]]) : [];
}

/** Only a store's first layout shows every role that there ever was. */
function hasNeverJoined(run: RunState, member: Member): boolean {
  if (!member.leaving || !hasNotStarted(member)) return false;
  const layout = layoutIfSeen(run);
  if (!layout || layout.version > 1) return false;
  return !presentAndStaged(layout).some((role) => tagValue(role, 'member') === member.name);
}

/** It has a pod, or a workload that would make one. */
function canRun({ spec, snapshot }: RunState, { name, workload, pod }: Member): boolean {
  if (pod || spec.members.some((member) => member.name === name)) return true;
  const isOfPool = spec.pools.some((pool) => pool.name === workload);
  if (isOfPool) return !spec.removed.includes(name) && !!snapshot.object('DaemonSet', workload);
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
