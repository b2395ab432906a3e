// The last look at a store that is as declared.
import { allOf, membersAreSound, ONCE, only, type Condition, type Planner, type Stage } from '../planning/stage';
import { requireWhole } from '../topology/health';
import { lastRestarted } from '../topology/restarts';
import { planSpread } from '../topology/spread';
import { requireSnapshots } from '../topology/warnings';

const isScheduled: Condition = ({ scheduled }) => !!scheduled;
const isCluster: Condition = ({ spec }) => spec.shape === 'cluster';

const requireHealth: Planner = (run) => {
  requireWhole(run);
  return [];
};

export const INSPECT: Stage[] = [
  { name: 'health', area: 'members', when: membersAreSound, goals: only(requireHealth) },
  {
    name: 'spread',
    area: 'members',
    when: allOf(membersAreSound, isScheduled, isCluster),
    once: ONCE,
    subject: lastRestarted,
    goals: only(planSpread),
  },
  { name: 'snapshots', area: 'members', when: allOf(membersAreSound, isScheduled), goals: only(requireSnapshots) },
];
