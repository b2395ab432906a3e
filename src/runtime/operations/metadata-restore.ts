// The repairs that follow a restore of metadata. Unlike other tasks, they count as done only once that is proven.
import { planRepair, type RepairType } from './repair';
import { restoreTaskOf } from '../../spec/member';
import type { Topology } from '../../spec/store';
import type { Action } from '../planning/actions';
import type { RunState } from '../planning/stage';
import type { Ledger } from '../state/ledger';
import { record } from '../state/transitions';

export function dueRestoreTasks({ members, tasks }: Topology, ledger: Ledger, repairType: RepairType): string[] {
  return members
    .flatMap((member) => restoreTaskOf(member, repairType) ?? [])
    .filter((task) => tasks.some(({ name }) => name === task) && ledger.tasks.get(task) !== 'succeeded');
}

/** One repair of every node serves all the members that were restored. */
export function planRestoreRepair(run: RunState, repairType: RepairType): Action[] {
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
