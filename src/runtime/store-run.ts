// The order of a run. What clients wait for comes first, and what takes long comes last.
import { tokenGoals, droppedTokenGoals } from './access/admin-tokens';
import { bucketRuleGoals, droppedRuleGoals, jobKey } from './access/bucket-rules';
import { bucketGoals, deletedBucketGoals } from './access/buckets';
import { DROPPED_BUCKETS, droppedBucketGoals } from './access/dropped-buckets';
import { droppedKeyGoals, keyGoals } from './access/keys';
import { namespaceGoals, NAMESPACES, withoutGoneNamespaces } from './access/namespaces';
import { planSearch } from './access/search';
import { planUsage } from './access/usage';
import { planEngine, planFailedConversion } from './operations/engine-change';
import * as factor from './operations/factor-change';
import { planFactorStart } from './operations/factor-start';
import { planStrayNewcomers } from './topology/in-force';
import { isMet, ONCE, only, type RunKind, type Planner, type RunState, type Stage } from './planning/stage';
import { failuresOf, hasEnded, hasFailed, hasStalled } from './state/memory';
import { statusOf } from './state/status';
import { planTopologyRecord, refuseUnsafeChange } from './topology/changes';
import { planCredentials, planRpcSecret } from './topology/credentials';
import { DRAIN_QUIET_SECONDS, planDrainProof } from './operations/drain-proof';
import { requireWhole } from './topology/health';
import { hasRolesToGive, planRoles } from './topology/layout';
import { planTaskRecords, planWorkers, taskGoals } from './operations/maintenance';
import { planRedials } from './topology/outsiders';
import { planRemoval } from './operations/drain';
import { planRecoveryRepair } from './operations/repair';
import { planBrokenPods, planDisconnects, planRoll } from './topology/restarts';
import { planRestoreRepair } from './operations/metadata-restore';
import { planLeaversOutOfService, planServing } from './topology/serving';
import { planSpread } from './topology/spread';
import { planStaleRecords } from './topology/stale-records';
import { planUpgradeSnapshots, refuseDowngrade } from './operations/upgrade';
import { planVolumes } from './topology/volumes';
import { requireSnapshots } from './topology/warnings';
import { requireAppliedWorkloads } from './topology/workloads';
import { NotYet } from '../clients/errors';

type When = NonNullable<Stage['when']>;

const passedChecks: When = ({ memory }) => !hasFailed(memory, 'checks');
const layoutIsSound: When = ({ memory }) => !hasFailed(memory, 'checks', 'layout');
const givesRoles: When = (run) => layoutIsSound(run) && hasRolesToGive(run);
const membersAreSound: When = ({ memory }) => !hasFailed(memory, 'checks', 'layout', 'members');
const mayMaintain: When = (run) => membersAreSound(run) && !hasStalled(run.memory, 'maintenance');
const hasLeavers: When = ({ spec }) => spec.draining.length + spec.removed.length > 0;
const hasDrained: When = ({ memory }) => !hasEnded(memory, 'drain', '');
const lacksTables: When = ({ ledger }) => !!ledger.recovery?.repair;

const isOpen: When = (run) => !factor.isInPhase('closed', 'opening')(run);

const lastRestarted = ({ memory }: RunState): string => Object.keys(memory.restarted).join();
const hasRestarted: When = (run) => lastRestarted(run) !== '';
const snapshotCount = ({ ledger }: RunState): string => `${Object.keys(ledger.snapshottedFor ?? {}).length}`;
const restoresMetadata: When = ({ spec }) => spec.members.some(({ restore }) => restore);

/** A failure of the layout stops buckets and keys only if no member can be trusted to know which exist. */
const mayProvision: When = (run) =>
  passedChecks(run) &&
  isOpen(run) &&
  !hasStalled(run.memory, 'access') &&
  (layoutIsSound(run) ||
    (run.ledger.members.size > 0 && !lacksTables(run) && !restoresMetadata(run)));

const allOf =
  (...conditions: When[]): When =>
  (run) =>
    conditions.every((holds) => holds(run));

const lostNodes = ({ ledger }: RunState): string => `${ledger.recovery?.ids}`;

/** Storage with a new id may have come back empty, and have taken the buckets and keys with it. */
const storageIds = ({ ledger }: RunState): string =>
  [...ledger.members.values()].flatMap(({ id, gateway }) => (gateway ? [] : id)).join();

const SEARCH: Stage = {
  name: 'search of Garage',
  area: 'access',
  when: mayProvision,
  once: storageIds,
  goals: only(planSearch),
};

/** What the search has not found could be made twice. */
const hasSearched: When = ({ memory }) => !hasEnded(memory, SEARCH.name, '');

const access = (name: string, goals: Stage['goals']): Stage => ({
  ...SEARCH,
  name,
  when: allOf(mayProvision, hasSearched),
  goals: (run) => goals(withoutGoneNamespaces(run)),
});

const KEYS = access('keys', (run) => keyGoals(run, [...run.spec.keys, ...jobKey(run)]));

const DISCONNECTS: Stage = {
  name: 'disconnects',
  area: 'members',
  when: allOf(membersAreSound, hasLeavers),
  once: ONCE,
  subject: lastRestarted,
  goals: only(planDisconnects),
};

const hasPods: When = ({ spec }) => spec.shape !== 'handle';
const isCluster: When = ({ spec }) => spec.shape === 'cluster';
const isScheduled: When = ({ scheduled }) => !!scheduled;
const followsFactor: When = ({ spec }) => !!spec.upstream?.leader;

const converting = (name: string, when: When, planner: Planner, more?: Partial<Stage>): Stage => ({
  name,
  area: 'layout',
  when: allOf(layoutIsSound, when),
  goals: only(planner),
  ...more,
});

/** Its waits say why S3 is away. */
const closed = (name: string, when: When, planner: Planner): Stage =>
  converting(name, when, planner, {
    goals: (run) => [{ name: 'S3 is away for the change of the factor', plan: () => planner(run) }],
  });

const STAGES: readonly Stage[] = [
  { name: 'stale records', area: 'checks', once: ONCE, goals: only(planStaleRecords) },
  { name: 'change rules', area: 'checks', when: passedChecks, once: ONCE, goals: only(refuseUnsafeChange) },
  { name: 'credentials', area: 'checks', when: passedChecks, once: ONCE, goals: only(planCredentials) },
  { name: 'task outcomes', area: 'maintenance', when: passedChecks, goals: only(planTaskRecords) },
  // A staged change can be what holds the layout up.
  { name: 'reverts', area: 'maintenance', when: passedChecks, goals: (run) => taskGoals(run, 'reverts') },

  { name: 'workloads', area: 'layout', when: layoutIsSound, goals: only(requireAppliedWorkloads) },
  { name: 'versions', area: 'checks', when: layoutIsSound, once: ONCE, goals: only(refuseDowngrade) },
  { name: 'RPC secret', area: 'layout', when: layoutIsSound, once: ONCE, goals: only(planRpcSecret) },
  { name: 'volumes', area: 'layout', when: layoutIsSound, once: ONCE, goals: only(planVolumes) },
  converting('stray newcomers', allOf(hasPods, isOpen), planStrayNewcomers),
  // Before the topology is accepted, so that a change that is refused can be reverted.
  converting('start of a new factor', isCluster, planFactorStart),
  converting("store's factor", followsFactor, factor.awaitStoresFactor, { quietSeconds: DRAIN_QUIET_SECONDS }),
  converting('failed conversion', ({ ledger }) => !!ledger.engineChange?.node, planFailedConversion),
  { name: 'topology', area: 'layout', when: layoutIsSound, goals: only(planTopologyRecord) },
  { name: 'leavers', area: 'layout', when: allOf(layoutIsSound, hasLeavers), goals: only(planLeaversOutOfService) },
  { name: 'broken pods', area: 'layout', when: layoutIsSound, goals: only(planBrokenPods) },
  closed('restarts for the factor', factor.isInPhase('closed', 'opening'), factor.planRestarts),
  closed('layouts of the factor', factor.isInPhase('closed'), factor.planNewLayout),
  {
    name: 'layout',
    area: 'layout',
    when: givesRoles,
    goals: only((run) => planRoles(run, isMet(DISCONNECTS, run))),
  },
  // Until then an empty member would say that a bucket does not exist, and a second one would take its name.
  {
    name: 'repair of tables',
    area: 'layout',
    when: allOf(layoutIsSound, lacksTables),
    once: lostNodes,
    subject: lostNodes,
    goals: only((run) => planRecoveryRepair(run, 'tables')),
    quietSeconds: 0,
  },
  converting('tables of the factor', factor.isInPhase('closed'), factor.planTables, { quietSeconds: 0 }),
  closed('reopening', factor.isInPhase('opening'), factor.planReopening),
  converting('opening of the edge', followsFactor, factor.planEdgeOpening),
  {
    name: 'first members in service',
    area: 'layout',
    when: givesRoles,
    goals: only((run) => planServing(run, 'needed')),
  },
  { name: 'redials', area: 'members', when: allOf(membersAreSound, hasRestarted), goals: only(planRedials) },
  // A damaged database cannot answer for buckets until it is restored.
  {
    name: 'metadata restore',
    area: 'layout',
    when: allOf(layoutIsSound, restoresMetadata),
    once: ONCE,
    subject: lastRestarted,
    goals: only(planRoll),
  },
  {
    name: 'tables of the restore',
    area: 'layout',
    when: allOf(layoutIsSound, restoresMetadata),
    goals: only((run) => planRestoreRepair(run, 'tables')),
    quietSeconds: 0,
  },

  // Revocations come first, so that nothing that waits holds them up.
  SEARCH,
  access('revocations', (run) => [...droppedKeyGoals(run), ...droppedTokenGoals(run)]),
  access(NAMESPACES, namespaceGoals),
  access('keys of deleted namespaces', droppedKeyGoals),
  access(DROPPED_BUCKETS, droppedBucketGoals),
  access('buckets', bucketGoals),
  access("Job's key", (run) => keyGoals(run, jobKey(run))),
  access('rules of dropped buckets', droppedRuleGoals),
  access('bucket rules', bucketRuleGoals),
  access('admin tokens', tokenGoals),
  KEYS,
  // The Job's own key, if it was needed only to clear rules.
  access('last revocations', droppedKeyGoals),
  access('deletions', deletedBucketGoals),
  {
    ...access('usage', only(planUsage)),
    when: allOf(mayProvision, hasSearched, ({ spec, thorough }) => thorough && !!spec.usageSink),
  },

  {
    name: 'members in service',
    area: 'members',
    when: allOf(membersAreSound, hasRolesToGive),
    goals: only((run) => planServing(run, 'all')),
  },
  {
    name: 'repair of blocks',
    area: 'members',
    when: allOf(membersAreSound, ({ ledger }) => !!ledger.recovery),
    once: lostNodes,
    subject: lostNodes,
    goals: only((run) => planRecoveryRepair(run, 'blocks')),
    quietSeconds: 0,
  },
  // Before the tables are back, it would delete the blocks that the old database does not know.
  {
    name: 'blocks of the restore',
    area: 'members',
    when: allOf(membersAreSound, restoresMetadata),
    goals: only((run) => planRestoreRepair(run, 'blocks')),
    quietSeconds: 0,
  },
  {
    name: 'blocks of the factor',
    area: 'members',
    when: allOf(membersAreSound, factor.isInPhase('copying')),
    goals: only(factor.planBlocks),
    quietSeconds: 0,
  },
  {
    name: 'upgrade snapshots',
    area: 'members',
    when: membersAreSound,
    subject: snapshotCount,
    goals: only(planUpgradeSnapshots),
  },
  {
    name: 'engine',
    area: 'members',
    when: membersAreSound,
    subject: ({ ledger }) => `${ledger.engineChange?.node}`,
    goals: only(planEngine),
  },
  { name: 'roll', area: 'members', when: membersAreSound, subject: lastRestarted, goals: only(planRoll) },
  { name: 'workers', area: 'maintenance', when: mayMaintain, once: storageIds, goals: only(planWorkers) },
  {
    name: 'tasks',
    area: 'maintenance',
    when: mayMaintain,
    subject: (run) => `${taskGoals(run, 'all')[0]?.name}`,
    goals: (run) => taskGoals(run, 'all'),
  },
  // Once this is met, the stage 'layout' takes the leavers' roles.
  DISCONNECTS,
  {
    name: 'drain',
    area: 'members',
    when: membersAreSound,
    goals: only(planDrainProof),
    quietSeconds: DRAIN_QUIET_SECONDS,
  },
  { name: 'removal', area: 'members', when: allOf(membersAreSound, hasLeavers, hasDrained), goals: only(planRemoval) },
  { name: 'health', area: 'members', when: membersAreSound, goals: only((run) => (requireWhole(run), [])) },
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

const AFTER_REFUSAL_SECONDS = 10;

/** What needs a person is told soon, since the waits after it may be for that very thing. */
function timeoutOf({ quietSeconds = 0 }: Stage, { spec, memory }: RunState): number {
  const needsPerson = failuresOf(memory, 'layout').some(({ failure }) => !(failure instanceof NotYet));
  return Math.min(spec.provisioner.timeoutSeconds + quietSeconds, needsPerson ? AFTER_REFUSAL_SECONDS : Infinity);
}

function hasCheckedLedger(run: RunState): boolean {
  return (
    !run.doubtsLedger ||
    (isMet(SEARCH, run) && isMet(KEYS, run) && !hasFailed(run.memory, 'access'))
  );
}

export const STORE_AGENDA: RunKind = { stages: STAGES, timeoutOf, statusOf, hasCheckedLedger };
