// A restore of a member's database from a snapshot, or its rebuild from the peers. Its repairs are tasks in the ledger, which count as done only once that is proven.
import { planRepair, type RepairType } from './repair';
import { planRoll } from './roll';
import { Failure, NotYet } from '../../clients/errors';
import { restoreTaskOf } from '../../spec/member';
import type { Topology } from '../../spec/store';
import { FINISH, write, type Action } from '../planning/actions';
import type { Operation } from '../planning/operation';
import { orFailure } from '../planning/snapshot';
import { ONCE, type RunState } from '../planning/stage';
import type { Ledger } from '../state/ledger';
import { record } from '../state/transitions';
import { requireSettled } from '../topology/health';
import { isUp, observedMembers, storeAdmins } from '../topology/members';
import { lastRestarted } from '../topology/restarts';
import { isOutdated } from '../topology/workloads';

export const METADATA_RESTORE: Operation = {
  name: 'restore of metadata',
  phases: [
    // 1. For a rebuild, the peers must have all that the member is about to forget.
    { name: 'checking', turn: 'before the change is accepted', mayBeDue: isRebuilding, plan: requireWholePeers },
    // 2. The member restarts, and an init container puts the snapshot, or nothing, in place. A damaged database cannot answer for buckets.
    {
      name: 'restarting',
      turn: 'before access',
      mayBeDue: restoresMetadata,
      once: ONCE,
      subject: lastRestarted,
      plan: planRoll,
    },
    // 3. For a rebuild, a new layout has the peers send it every table. A repair leaves some out, such as the buckets' names.
    {
      name: 'syncing',
      turn: 'before access',
      mayBeDue: (run) => isRebuilding(run) && !run.ledger.repairs?.tables,
      once: ONCE,
      plan: planSameLayoutAgain,
    },
    // 4. It gets from its peers what is newer than the snapshot.
    {
      name: 'tables',
      turn: 'before access',
      mayBeDue: restoresMetadata,
      quietSeconds: 0,
      plan: (run) => planRestoreRepair(run, 'tables'),
    },
    // 5. It checks its blocks. Any earlier, it would delete those that the old database does not know.
    {
      name: 'blocks',
      turn: 'after access',
      mayBeDue: restoresMetadata,
      quietSeconds: 0,
      plan: (run) => planRestoreRepair(run, 'blocks'),
    },
  ],
};

export function restoresMetadata({ spec }: RunState): boolean {
  return spec.members.some(({ restore }) => restore);
}

export function dueRestoreTasks({ members, tasks }: Topology, ledger: Ledger, repairType: RepairType): string[] {
  return members
    .flatMap((member) => restoreTaskOf(member, repairType) ?? [])
    .filter((task) => tasks.some(({ name }) => name === task) && ledger.tasks.get(task) !== 'succeeded');
}

function isRebuilding({ spec, ledger }: RunState): boolean {
  return spec.members.some(({ restore }) => restore?.fromPeers) && dueRestoreTasks(spec, ledger, 'tables').length > 0;
}

function requireWholePeers(run: RunState): Action[] {
  const { spec, ledger, snapshot } = run;
  const { name } = spec.members.find(({ restore }) => restore?.fromPeers)!;
  const storage = observedMembers(run).filter((member) => !member.settings.gateway || member.name === name);
  if (!storage.some((member) => member.name === name && isOutdated(run, member))) return [];
  const refuse = (why: string, remedy: string, Kind = Failure): never => {
    throw new Kind(`the database of ${name} is not rebuilt, since its peers may not have all of it: ${why}`, remedy);
  };
  const peers = storage.filter((member) => member.name !== name);
  const down = peers.find((peer) => !isUp(peer));
  if (down) refuse(`${down.name} is down`, 'Bring it up.', NotYet);
  const instead = 'Take rebuildMetadata out, and use restoreMetadata or replace.';
  const newcomer = peers.find((peer) => peer.id !== ledger.members.get(peer.name)?.id);
  if (newcomer) refuse(`${newcomer.name} is new, or has lost its volume`, instead);
  if (ledger.recovery || (ledger.factorChange?.phase ?? 'done') !== 'done') {
    refuse('they are still being filled', instead);
  }
  const [admin] = peers.length > 0 ? [peers[0].admin!] : storeAdmins(run);
  const own = ledger.members.get(name)?.id;
  const silent = snapshot
    .admin(admin, 'GetClusterStatus')
    .nodes.find(({ id, role, isUp: up }) => role && !up && id !== own);
  if (silent) refuse(`the node ${silent.id} is down`, 'Bring it up.', NotYet);
  const unsettled = orFailure(() => requireSettled(run, admin));
  if (unsettled) refuse(unsettled.problem, instead, NotYet);
  return [];
}

function planSameLayoutAgain(run: RunState): Action[] {
  const [admin] = storeAdmins(run);
  requireSettled(run, admin);
  const { version, stagedRoleChanges } = run.snapshot.admin(admin, 'GetClusterLayout');
  if (stagedRoleChanges.length > 0) throw new NotYet('someone has staged layout changes', 'Apply or revert them.');
  const says = `applied layout ${version + 1} with no change, so that every table is sent again`;
  return [write(admin, 'ApplyClusterLayout', { body: { version: version + 1 }, says }), FINISH];
}

/** One repair of every node serves all the members that were restored. */
function planRestoreRepair(run: RunState, repairType: RepairType): Action[] {
  const { spec, ledger } = run;
  const due = dueRestoreTasks(spec, ledger, repairType);
  if (due.length === 0) return [];
  return planRepair(run, {
    repairType,
    subject: `${due}`,
    doing: `repairing the ${repairType} after a restore`,
    ifLost: 'If they are gone for good, take restoreMetadata out of the code, and the Job goes on.',
    end: due.flatMap((name) =>
      record(ledger, 'endTask', name, 'succeeded').map((action) => ({ ...action, says: `ran the task ${name}` })),
    ),
  });
}
