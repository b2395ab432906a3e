// Finds the first stage that is not met, and says what comes next in it. No I/O.
import { FINISH, type Action } from './actions';
import { Unobserved, type Probe } from './snapshot';
import { finishKeyOf, type Goal, type RunState, type Stage } from './stage';
import { Failure, NotYet } from '../../clients/errors';
import { hasEnded, type Obstacle } from '../state/memory';

/** Actions that go out one after the other, until one fails. */
export interface Chain {
  goal: string;
  /** What `finish` marks. */
  key: string;
  actions: Action[];
}

export type Step =
  | { kind: 'observe'; stage: Stage; probes: Probe[] }
  | { kind: 'act'; stage: Stage; chains: Chain[] }
  | { kind: 'wait' | 'stuck'; stage: Stage; obstacles: Obstacle[] }
  | { kind: 'done' };

export function plan(stages: readonly Stage[], run: RunState): Step {
  for (const stage of stages) {
    const step = stage.when?.(run) === false ? undefined : stepIn(stage, run);
    if (step) return step;
  }
  return { kind: 'done' };
}

function stepIn(stage: Stage, run: RunState): Step | undefined {
  const { memory } = run;
  const finishKey = finishKeyOf(stage, run);
  const isOpen = (goal: string): boolean =>
    !memory.finished.has(finishKey + goal) && !hasEnded(memory, stage.name, goal);
  if (!isOpen('')) return undefined;

  const probes: Probe[] = [];
  const obstacles: Obstacle[] = [];
  const tryTo = <Value>(goal: string, decide: () => Value[]): Value[] => {
    try {
      return decide();
    } catch (error) {
      if (error instanceof Unobserved) probes.push(...error.probes);
      else if (error instanceof Failure) obstacles.push({ goal, failure: error });
      else throw error;
      return [];
    }
  };
  const chainFor = ({ name, plan: planGoal }: Goal): Chain[] => {
    const actions = planGoal();
    if (actions.length > 0) return [{ goal: name, key: finishKey + name, actions }];
    return stage.once && name ? [{ goal: name, key: finishKey + name, actions: [FINISH] }] : [];
  };
  const goals = tryTo('', () => stage.goals(run)).filter(({ name }) => isOpen(name));
  const chains = goals.flatMap((goal) => tryTo(goal.name, () => chainFor(goal)));

  const definite = obstacles.filter(({ failure }) => !(failure instanceof NotYet));
  if (probes.length > 0) return { kind: 'observe', stage, probes };
  if (definite.length > 0) return { kind: 'stuck', stage, obstacles: definite };
  if (chains.length > 0) return { kind: 'act', stage, chains };
  if (obstacles.length > 0) return { kind: 'wait', stage, obstacles };
  return stage.once && { kind: 'act', stage, chains: [{ goal: '', key: finishKey, actions: [FINISH] }] };
}
