// The tasks that the code asks for, and the settings of Garage's workers.
import { dueRestoreTasks } from './metadata-restore';
import { NotYet } from '../../clients/errors';
import type { TaskSpec } from '../../spec/store';
import { write, type Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import {
  membersAreSound,
  only,
  passedChecks,
  type Condition,
  type Goal,
  type RunState,
  type Stage,
} from '../planning/stage';
import { failuresOf, hasStalled } from '../state/memory';
import { record } from '../state/transitions';
import { storageIds, storeAdmins } from '../topology/members';

const mayMaintain: Condition = (run) => membersAreSound(run) && !hasStalled(run.memory, 'maintenance');

/** Before the layout, since a staged change can be what holds it up. */
export const REVERTS: Stage[] = [
  { name: 'task outcomes', area: 'maintenance', when: passedChecks, goals: only(planTaskRecords) },
  { name: 'reverts', area: 'maintenance', when: passedChecks, goals: (run) => taskGoals(run, 'reverts') },
];

export const MAINTENANCE: Stage[] = [
  { name: 'workers', area: 'maintenance', when: mayMaintain, once: storageIds, goals: only(planWorkers) },
  {
    name: 'tasks',
    area: 'maintenance',
    when: mayMaintain,
    subject: (run) => `${taskGoals(run, 'all')[0]?.name}`,
    goals: (run) => taskGoals(run, 'all'),
  },
];

const goalOf = ({ name }: TaskSpec): string => `task ${name}`;

/** A store's own nodes, or for a handle all of them. */
const nodesOf = ({ spec, ledger }: RunState): string[] =>
  spec.shape === 'handle'
    ? ['*']
    : [...ledger.members.values()].filter(({ roleless }) => !roleless).map(({ id }) => id);

/** One at a time, in their order. A task that has succeeded never runs again. One that has not is tried by each run. */
function taskGoals(run: RunState, which: 'reverts' | 'all'): Goal[] {
  const { spec, ledger, memory } = run;
  const hasLayout = ledger.members.size > 0 || !!spec.upstream;
  const ofRestores = [...dueRestoreTasks(spec, ledger, 'tables'), ...dueRestoreTasks(spec, ledger, 'blocks')];
  const task = spec.tasks.find(
    (each) =>
      !ofRestores.includes(each.name) &&
      (which === 'all' || (hasLayout && each.call === 'RevertClusterLayout')) &&
      ledger.tasks.get(each.name) !== 'succeeded' &&
      !failuresOf(memory, 'maintenance').some(({ goal }) => goal === goalOf(each)),
  );
  return task ? [{ name: goalOf(task), plan: () => planTask(run, task) }] : [];
}

function planTask(run: RunState, { name, call, body }: TaskSpec): Action[] {
  const [admin] = storeAdmins(run);
  const { taskProgress } = run.memory;
  const done = taskProgress?.name === name ? taskProgress.nodes : 0;
  const onNode = (node: string, n: number): Action[] => [
    write(admin, call, { body, query: { node } }),
    { do: 'remember', memory: { taskProgress: { name, nodes: n + 1 } } },
  ];
  return [
    ...(call === 'RevertClusterLayout' ? [write(admin, call)] : nodesOf(run).map(onNode).slice(done).flat()),
    ...record(run.ledger, 'endTask', name, 'succeeded').map((action) => ({
      ...action,
      says: `ran the task ${name}`,
    })),
  ];
}

/** The ledger has a size limit, so it keeps only the tasks that are still in the code. */
function planTaskRecords({ spec, ledger, memory }: RunState): Action[] {
  const failed = spec.tasks.flatMap((task) => {
    const { failure } = failuresOf(memory, 'maintenance').find(({ goal }) => goal === goalOf(task)) ?? {};
    return failure ? record(ledger, 'endTask', task.name, `failed: ${failure.problem}`) : [];
  });
  const dropped = [...ledger.tasks.keys()].filter((name) => !spec.tasks.some((task) => task.name === name));
  return [...failed, ...record(ledger, 'forgetTasks', dropped)];
}

function planWorkers(run: RunState): Action[] {
  const { workers } = run.spec;
  if (!workers) return [];
  const [admin] = storeAdmins(run);
  return all(nodesOf(run), (node) => {
    const { success, error } = run.snapshot.admin(admin, 'GetWorkerVariable', { node }, {});
    const [refusal] = Object.entries(error);
    if (refusal) throw new NotYet(`the node ${refusal[0]} answered: ${refusal[1]}`, 'See its log.');
    return Object.entries(workers)
      .filter(([variable, value]) => Object.values(success).some((held) => held[variable] !== `${value}`))
      .map(([variable, value]) =>
        write(admin, 'SetWorkerVariable', {
          body: { variable, value: `${value}` },
          query: { node },
          says: `set ${variable} to ${value} on the node ${node}`,
        }),
      );
  }).flat();
}
