// A restore of a member's database from a snapshot, or its rebuild from the peers. Its repairs are tasks in the ledger, which count as done only once that is proven.
import { planRebuildOrder, planSameLayoutAgain, requireSetAside } from './rebuild';
import { planRepair, subjectUnderRepair, type RepairType } from './repair';
import { planRoll } from './roll';
import { restoreTaskOf } from '../../spec/member';
import type { Topology } from '../../spec/store';
import { firstOf, type Action } from '../planning/actions';
import type { Operation } from '../planning/operation';
import { ONCE, type RunState } from '../planning/stage';
import type { Ledger } from '../state/ledger';
import { record } from '../state/transitions';
import { lastRestarted } from '../topology/restarts';

export const METADATA_RESTORE: Operation = {
  name: 'restore of metadata',
  phases: [
    // 1. For a rebuild, the peers must have all that the member is about to forget. Only then does its pod get the order.
    {
      name: 'checking',
      turn: 'before the change is accepted',
      mayBeDue: (run) => isRebuilding(run) || !!run.ledger.rebuild,
      plan: (run) => (isRebuilding(run) ? planRebuildOrder(run) : record(run.ledger, 'orderRebuild', undefined)),
    },
    // 2. The member restarts, and an init container puts the snapshot, or nothing, in place. A damaged database cannot answer for buckets.
    {
      name: 'restarting',
      turn: 'before access',
      mayBeDue: restoresMetadata,
      once: ONCE,
      subject: lastRestarted,
      plan: (run) =>
        firstOf(
          () => planRoll(run),
          () => (isRebuilding(run) ? requireSetAside(run) : []),
        ),
    },
    // 3. For a rebuild, a new layout has the peers send it every table. A repair leaves some out, such as the buckets' names.
    {
      name: 'syncing',
      turn: 'before access',
      mayBeDue: (run) => isRebuilding(run) && !hasLaunchedTablesRepair(run),
      once: ONCE,
      plan: planSameLayoutAgain,
    },
    // 4. It gets from its peers what is newer than the snapshot. Only after that is it put into the Services.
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

function hasLaunchedTablesRepair({ spec, ledger }: RunState): boolean {
  return subjectUnderRepair(ledger, 'tables') === `${dueRestoreTasks(spec, ledger, 'tables')}`;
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
    ifLost: 'If those blocks are permanently lost, remove restoreMetadata from the code. The Job then continues.',
    end: due.flatMap((name) =>
      record(ledger, 'endTask', name, 'succeeded').map((action) => ({ ...action, says: `ran the task ${name}` })),
    ),
  });
}
