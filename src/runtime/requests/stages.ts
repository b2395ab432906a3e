// The order of a run for tenants' requests. After admission, the planners are those that serve the store's own code.
import { admit, isHeldKey } from './admission';
import { STAGE, answerGoals, requestsStatusOf, troubleOf, type History } from './answers';
import { forbiddenWebsiteGoals, heldKeyGoals, planBucketRecords } from './refused-requests';
import type { CheckedRequests } from './checked-requests';
import { bucketRuleGoals, droppedRuleGoals, jobKey } from '../access/bucket-rules';
import { bucketGoals, deletedBucketGoals } from '../access/buckets';
import { DROPPED_BUCKETS, droppedBucketGoals } from '../access/dropped-buckets';
import { droppedKeyGoals, keyGoals } from '../access/keys';
import { planSearch } from '../access/search';
import { FINISH, type Action } from '../planning/actions';
import { isMet, ONCE, only, type RunKind, type Goal, type RunState, type Stage } from '../planning/stage';
import { Pending, type Area } from '../state/memory';
import { dueRestoreTasks } from '../operations/metadata-restore';

/** One tenant's wait holds up the stages after it, and the next run. */
const TENANTS_SECONDS = 10;
const STORES_SECONDS = 60;

/** While members may lack tables, Garage can say of a bucket that it does not exist. */
function requireSoundStore({ store, ownersLedger: ledger }: CheckedRequests): Action[] {
  const isRestoring = dueRestoreTasks(store, ledger, 'tables').length > 0;
  const isClosed = ['closed', 'opening'].includes(ledger.factorChange?.phase ?? '');
  if (!ledger.mark || ledger.unsearched || ledger.recovery?.repair || isClosed || isRestoring) {
    throw new Pending('the store is being set up, repaired or converted', 'They are seen to after that.', 0);
  }
  return [];
}

function withAdmitted(run: RunState): RunState {
  const { buckets, keys, deletedBuckets } = run.memory.admission!;
  return { ...run, spec: { ...run.spec, buckets, keys, deletedBuckets } };
}

export function requestsAgenda(checked: CheckedRequests, history: History): RunKind {
  const stage = (name: string, area: Area, goals: Stage['goals']): Stage => ({
    name,
    area,
    once: ONCE,
    // Of the rest, a failure stops only what rests on it.
    when: ({ memory }) => [...memory.ended.values()].every((ending) => ending.area !== 'checks'),
    goals,
  });
  const admitted = (name: string, area: Area, goals: Stage['goals']): Stage =>
    stage(name, area, (run) => goals(withAdmitted(run)));
  const revocations = (run: RunState): Goal[] =>
    droppedKeyGoals(run, (name) => isHeldKey(checked, run.memory.admission!, name));
  const keys = admitted(STAGE.keys, 'access', (run) =>
    keyGoals(run, [...run.spec.keys, ...jobKey(run)]),
  );

  // Those in the area 'checks' touch no tenant's namespace, so no tenant can make them fail.
  const stages: Stage[] = [
    stage(
      'store',
      'checks',
      only(() => requireSoundStore(checked)),
    ),
    stage(
      'search of Garage',
      'checks',
      only((run) => planSearch({ ...run, thorough: true })),
    ),
    stage(
      'records of buckets',
      'checks',
      only((run) => planBucketRecords(checked, run)),
    ),
    stage(
      'admission',
      'checks',
      only((run) => [{ do: 'remember', memory: { admission: admit(checked, run) } }, FINISH]),
    ),
    admitted('revocations', 'checks', revocations),
    admitted(STAGE.heldKeys, 'access', (run) => heldKeyGoals(checked, run.memory.admission!, run)),
    admitted(STAGE.websites, 'access', (run) => forbiddenWebsiteGoals(checked, run)),
    admitted(DROPPED_BUCKETS, 'access', droppedBucketGoals),
    admitted('buckets', 'access', bucketGoals),
    admitted("Job's key", 'access', (run) => keyGoals(run, jobKey(run))),
    admitted(STAGE.droppedRules, 'access', droppedRuleGoals),
    admitted('bucket rules', 'access', bucketRuleGoals),
    keys,
    admitted(STAGE.lastRevocations, 'access', revocations),
    admitted(STAGE.deletions, 'access', deletedBucketGoals),
    {
      name: STAGE.answers,
      area: 'maintenance',
      once: ONCE,
      goals: (run) => answerGoals(checked, history, run),
    },
  ];
  return {
    stages,
    timeoutOf: ({ area }, { spec }) =>
      Math.min(spec.provisioner.timeoutSeconds, area === 'checks' ? STORES_SECONDS : TENANTS_SECONDS),
    statusOf: (run, progress) => requestsStatusOf(checked, history, run, progress),
    hasCheckedLedger: (run) => !run.doubtsLedger || (!troubleOf(run) && isMet(keys, run)),
  };
}
