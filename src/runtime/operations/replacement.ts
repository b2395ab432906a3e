// The replacement of a member that is lost, for `replace` and `forget`. `ledger.recovery` lists the dead nodes until it has ended.
import { planRepair, type RepairType } from './repair';
import { FINISH, type Action } from '../planning/actions';
import type { Operation } from '../planning/operation';
import type { RunState } from '../planning/stage';
import { record } from '../state/transitions';

export const REPLACEMENT: Operation = {
  name: 'replacement',
  phases: [
    // 1. The stage 'layout' drops the dead node's role in the layout that gives the newcomer its own: see topology/dead-nodes.ts.
    // 2. The members repair their tables. Until then an empty one would say that a bucket does not exist.
    {
      name: 'tables',
      turn: 'before access',
      mayBeDue: lacksTables,
      once: lostNodes,
      subject: lostNodes,
      quietSeconds: 0,
      plan: (run) => planRecoveryRepair(run, 'tables'),
    },
    // 3. They fetch the blocks that they lack. It ends when each has them all.
    {
      name: 'blocks',
      turn: 'after access',
      mayBeDue: ({ ledger }) => !!ledger.recovery,
      once: lostNodes,
      subject: lostNodes,
      quietSeconds: 0,
      plan: (run) => planRecoveryRepair(run, 'blocks'),
    },
  ],
};

export function lacksTables({ ledger: { recovery } }: RunState): boolean {
  return !!recovery?.repair && !recovery.hasTables;
}

function lostNodes({ ledger }: RunState): string {
  return `${ledger.recovery?.ids}`;
}

function planRecoveryRepair(run: RunState, repairType: RepairType): Action[] {
  const { spec, ledger } = run;
  const { ids, repair: lostStorage } = ledger.recovery!;
  const isLast = repairType === 'blocks' || lostStorage?.length === 0;
  return planRepair(run, {
    repairType,
    subject: `${ids}`,
    doing: 'restoring lost copies',
    end: [...(isLast ? record(ledger, 'endRecovery') : record(ledger, 'proveTables')), FINISH],
    expectsLoss: spec.lostNodes.some(({ id, acceptDataLoss }) => acceptDataLoss && ids.includes(id)),
  });
}
