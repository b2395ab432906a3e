// What a long operation on members is made of. Each one is in `operations/`, in a file that starts with its phases.
import { allOf, layoutIsSound, membersAreSound, type Condition, type Planner, type Stage } from './stage';

/** When in a run a phase gets its turn, in this order. Buckets and keys wait for the first three. */
export type Turn = 'before the change is accepted' | 'before the layout' | 'before access' | 'after access' | 'last';

/** It is recognised from Garage, Kubernetes and the ledger, so any pod can take it up. */
export interface Phase extends Pick<Stage, 'once' | 'subject' | 'quietSeconds'> {
  name: string;
  turn: Turn;
  /** False if the code and the ledger rule it out. Otherwise `plan` looks, and gives no action once the phase has ended. */
  mayBeDue: Condition;
  plan: Planner;
  /** Starts its messages. */
  doing?: string;
}

export interface Operation {
  name: string;
  phases: Phase[];
}

export const always: Condition = () => true;

/** The stages of the phases that have this turn. */
export function phasesAt(turn: Turn, operations: Operation[]): Stage[] {
  return operations.flatMap(({ name, phases }) =>
    phases.filter((phase) => phase.turn === turn).map((phase) => stageOf(name, phase)),
  );
}

function stageOf(operation: string, { name, turn, mayBeDue, plan, doing = '', ...timing }: Phase): Stage {
  const holdsUpAccess = turn !== 'after access' && turn !== 'last';
  return {
    name: `${operation} (${name})`,
    area: holdsUpAccess ? 'layout' : 'members',
    when: allOf(holdsUpAccess ? layoutIsSound : membersAreSound, mayBeDue),
    goals: (run) => [{ name: doing, plan: () => plan(run) }],
    ...timing,
  };
}
