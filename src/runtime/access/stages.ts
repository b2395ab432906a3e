// The stages that bring buckets, keys, tokens and Secrets to what is declared, by the store's code or by requests.
import { tokenGoals } from './admin-tokens';
import { bucketRuleGoals, droppedRuleGoals, jobKey } from './bucket-rules';
import { bucketGoals } from './buckets';
import { deletedBucketGoals } from './deleted-buckets';
import { DROPPED_BUCKETS, droppedBucketGoals } from './dropped-buckets';
import { inventoryOf } from './inventory';
import { keyGoals } from './keys';
import { namespaceGoals, NAMESPACES, withoutGoneNamespaces } from './namespaces';
import { planKeyDrop, revocationGoals } from './revocation';
import { planSearch } from './search';
import { planUsage } from './usage';
import { JOB_KEY } from '../../spec/garage-names';
import { restoresMetadata } from '../operations/metadata-restore';
import { lacksTables } from '../operations/replacement';
import { allOf, isMet, layoutIsSound, only, passedChecks } from '../planning/stage';
import type { Condition, Goal, RunState, Stage } from '../planning/stage';
import { hasEnded, hasFailed, hasStalled } from '../state/memory';
import { isClosedToClients } from '../topology/in-force';
import { storageIds } from '../topology/members';

/** The names of the stages whose failures others ask about. */
export const STAGE = {
  droppedRules: 'rules of dropped buckets',
  keys: 'keys',
  endOfJobKey: "end of the Job's key",
  deletions: 'deletions',
};

/** What follows the revocations, in this order. */
export const PROVISIONING: { name: string; goals: Stage['goals'] }[] = [
  { name: DROPPED_BUCKETS, goals: droppedBucketGoals },
  { name: 'buckets', goals: bucketGoals },
  { name: "Job's key", goals: (run) => keyGoals(run, jobKey(run)) },
  { name: STAGE.droppedRules, goals: droppedRuleGoals },
  { name: 'bucket rules', goals: bucketRuleGoals },
  { name: 'admin tokens', goals: tokenGoals },
  { name: STAGE.keys, goals: (run) => keyGoals(run, [...run.spec.keys, ...jobKey(run)]) },
  { name: STAGE.endOfJobKey, goals: needlessJobKeyGoals },
  { name: STAGE.deletions, goals: deletedBucketGoals },
];

function needlessJobKeyGoals(run: RunState): Goal[] {
  if (!run.ledger.keys.has(JOB_KEY) || jobKey(run).length > 0) return [];
  return [{ name: `key ${JOB_KEY}`, plan: () => planKeyDrop(run, inventoryOf(run, 1), JOB_KEY) }];
}

/** A failure of the layout stops buckets and keys only if no member can be trusted to know which exist. */
const mayProvision: Condition = (run) => {
  if (!passedChecks(run) || isClosedToClients(run) || hasStalled(run.memory, 'access')) return false;
  const hasItsTables = run.ledger.members.size > 0 && !lacksTables(run) && !restoresMetadata(run);
  return layoutIsSound(run) || hasItsTables;
};

const SEARCH: Stage = {
  name: 'search of Garage',
  area: 'access',
  when: mayProvision,
  once: storageIds,
  goals: only(planSearch),
};

/** What the search has not found could be made twice. */
const hasSearched: Condition = ({ memory }) => !hasEnded(memory, SEARCH.name, '');

function stage(name: string, goals: Stage['goals'], ...conditions: Condition[]): Stage {
  const when = allOf(mayProvision, hasSearched, ...conditions);
  return { ...SEARCH, name, when, goals: (run) => goals(withoutGoneNamespaces(run)) };
}

/** For the store's code. Those for requests are in requests/stages.ts. */
export const ACCESS: Stage[] = [
  SEARCH,
  stage(NAMESPACES, namespaceGoals),
  stage('revocations', (run) => revocationGoals(run)),
  ...PROVISIONING.map(({ name, goals }) => stage(name, goals)),
  stage('usage', only(planUsage), ({ spec, thorough }) => thorough && !!spec.usageSink),
];

export function hasCheckedLedger(run: RunState): boolean {
  const keys = ACCESS.find(({ name }) => name === STAGE.keys)!;
  return !run.doubtsLedger || (isMet(SEARCH, run) && isMet(keys, run) && !hasFailed(run.memory, 'access'));
}
