// The order of a run for tenants' requests. After admission, the planners are those that serve the store's own code.
import { admit, isHeldKey } from './admission';
import { STAGE, answerGoals, requestsStatusOf, troubleOf, type History } from './answers';
import { forbiddenWebsiteGoals, heldKeyGoals, planBucketRecords } from './holdings';
import type { Scene } from './scene';
import { bucketRuleGoals, droppedRuleGoals, jobKey } from '../access/bucket-rules';
import { bucketGoals, deletedBucketGoals } from '../access/buckets';
import { DROPPED_BUCKETS, droppedBucketGoals } from '../access/dropped-buckets';
import { droppedKeyGoals, keyGoals } from '../access/keys';
import { planSearch } from '../access/search';
import { FINISH, type Action } from '../planning/actions';
import { isMet, ONCE, only, type Agenda, type Goal, type Situation, type Stage } from '../planning/stage';
import { Pending, type Area } from '../state/memory';
import { dueRestoreTasks } from '../topology/restores';

/** One tenant's wait holds up the stages after it, and the next run. */
const TENANTS_SECONDS = 10;
const STORES_SECONDS = 60;

/** While members may lack tables, Garage can say of a bucket that it does not exist. */
function requireSoundStore({ store, ownersLedger: ledger }: Scene): Action[] {
  const isRestoring = dueRestoreTasks(store, ledger, 'tables').length > 0;
  const isClosed = ['closed', 'opening'].includes(ledger.factorChange?.phase ?? '');
  if (!ledger.mark || ledger.unsearched || ledger.recovery?.repair || isClosed || isRestoring) {
    throw new Pending('the store is being set up, repaired or converted', 'They are seen to after that.', 0);
  }
  return [];
}

function withAdmitted(situation: Situation): Situation {
  const { buckets, keys, deletedBuckets } = situation.memory.admission!;
  return { ...situation, spec: { ...situation.spec, buckets, keys, deletedBuckets } };
}

export function requestsAgenda(scene: Scene, history: History): Agenda {
  const stage = (name: string, area: Area, goals: Stage['goals']): Stage => ({
    name,
    area,
    once: ONCE,
    // Of the rest, a failure stops only what rests on it.
    when: ({ memory }) => [...memory.ended.values()].every((ending) => ending.area !== 'checks'),
    goals,
  });
  const admitted = (name: string, area: Area, goals: Stage['goals']): Stage =>
    stage(name, area, (situation) => goals(withAdmitted(situation)));
  const revocations = (situation: Situation): Goal[] =>
    droppedKeyGoals(situation, (name) => isHeldKey(scene, situation.memory.admission!, name));
  const keys = admitted(STAGE.keys, 'access', (situation) =>
    keyGoals(situation, [...situation.spec.keys, ...jobKey(situation)]),
  );

  // Those in the area 'checks' touch no tenant's namespace, so no tenant can make them fail.
  const stages: Stage[] = [
    stage(
      'store',
      'checks',
      only(() => requireSoundStore(scene)),
    ),
    stage(
      'search of Garage',
      'checks',
      only((situation) => planSearch({ ...situation, thorough: true })),
    ),
    stage(
      'records of buckets',
      'checks',
      only((situation) => planBucketRecords(scene, situation)),
    ),
    stage(
      'admission',
      'checks',
      only((situation) => [{ do: 'remember', memory: { admission: admit(scene, situation) } }, FINISH]),
    ),
    admitted('revocations', 'checks', revocations),
    admitted(STAGE.heldKeys, 'access', (situation) => heldKeyGoals(scene, situation.memory.admission!, situation)),
    admitted(STAGE.websites, 'access', (situation) => forbiddenWebsiteGoals(scene, situation)),
    admitted(DROPPED_BUCKETS, 'access', droppedBucketGoals),
    admitted('buckets', 'access', bucketGoals),
    admitted("Job's key", 'access', (situation) => keyGoals(situation, jobKey(situation))),
    admitted(STAGE.droppedRules, 'access', droppedRuleGoals),
    admitted('bucket rules', 'access', bucketRuleGoals),
    keys,
    admitted(STAGE.lastRevocations, 'access', revocations),
    admitted(STAGE.deletions, 'access', deletedBucketGoals),
    {
      name: STAGE.answers,
      area: 'maintenance',
      once: ONCE,
      goals: (situation) => answerGoals(scene, history, situation),
    },
  ];
  return {
    stages,
    timeoutOf: ({ area }, { spec }) =>
      Math.min(spec.provisioner.timeoutSeconds, area === 'checks' ? STORES_SECONDS : TENANTS_SECONDS),
    statusOf: (situation, progress) => requestsStatusOf(scene, history, situation, progress),
    hasCheckedLedger: (situation) => !situation.doubtsLedger || (!troubleOf(situation) && isMet(keys, situation)),
  };
}
