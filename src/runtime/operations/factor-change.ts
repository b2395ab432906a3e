// The steps of a change of the factor that has begun. Each is found again from the ledger's phase and from the pods.
import { isClosed, onAnotherFactor, stateOf } from '../topology/in-force';
import { planLayouts } from '../topology/covering-layouts';
import { isAtWork } from '../../clients/admin-signals';
import { NotYet } from '../../clients/errors';
import type { Pod } from '../../clients/kubernetes-types';
import type { Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import type { FactorChange } from '../state/ledger';
import { record } from '../state/transitions';
import { upstreamOf } from '../topology/endpoints';
import { requireMesh, requireSettled, requireWhole } from '../topology/health';
import { expectedMembers, observedMembers, requireUp, type UpMember } from '../topology/members';
import { planRepair } from './repair';
import { setServing } from '../topology/serving';
import { copiesIn, newest } from '../topology/views';
import { isRunning } from '../topology/workloads';

/** A sync shows in the list of workers at once, and S3 is away meanwhile. */
const TABLES_REST_MS = 1000;

export const isInPhase =
  (...phases: FactorChange['phase'][]) =>
  ({ ledger }: RunState): boolean =>
    !!ledger.factorChange && phases.includes(ledger.factorChange.phase);

function advance({ spec, ledger }: RunState, phase: FactorChange['phase'], says?: string): Action[] {
  return record(ledger, 'advanceFactorChange', spec.server.replicationFactor, phase).map((each) => ({ ...each, says }));
}

/** Restarts together all pods that have yet to obey the order: once to close them, and once to open them. */
export function planRestarts(run: RunState): Action[] {
  const { spec, snapshot } = run;
  const closed = isInPhase('closed')(run);
  const members = expectedMembers(run).flatMap(({ pod, holdsNothing }) => (holdsNothing ? [] : (pod ?? [])));
  const edges = closed ? all(spec.edgeGateways, ({ name }) => snapshot.object('Pod', name) ?? []).flat() : [];
  const disobeys = (pod: Pod): boolean => {
    const state = stateOf(run, pod);
    if (!state) return isRunning({ pod });
    // An edge is opened by its own Job.
    return (
      state.replicationFactor !== spec.server.replicationFactor || (state.closed !== closed && !edges.includes(pod))
    );
  };
  const due = [...members, ...edges].filter(disobeys);
  const running = due.filter(({ metadata }) => !metadata.deletionTimestamp);
  if (running.length > 0) {
    const how = closed ? 'on the new factor' : 'open to clients';
    return running.map((pod) => ({ do: 'stop', pod, says: `restarting the pod ${pod.metadata.name} ${how}` }));
  }
  if (due.length > 0) throw new NotYet(`the pod ${due[0].metadata.name} is stopping`, 'See whether its Node is up.');
  const up = requireUp(observedMembers(run));
  const unheard = up.find(({ pod }) => !stateOf(run, pod));
  if (unheard) throw new NotYet(`member ${unheard.name} has not told its factor`, 'See whether its Node is up.');
  // The Admin API's Service would otherwise send callers to members that lack the buckets.
  return closed ? setServing(up, 'false') : [];
}

export function planNewLayout(run: RunState): Action[] {
  const members = requireUp(observedMembers(run));
  const { admin, layout } = newest(
    all(members, (member) => ({
      admin: member.admin,
      layout: run.snapshot.admin(member.admin, 'GetClusterLayout'),
    })),
  );
  if (layout.version === 0) requireIndexed(run, members);
  // Past the covering layouts the stage 'layout' takes over, which also knows what to do about a member that is lost.
  const isFinal =
    layout.roles.length > run.spec.server.replicationFactor ||
    members.every(({ id }) => layout.roles.some((role) => role.id === id));
  return isFinal ? [] : planLayouts(run, members, admin, layout);
}

/** A sync passes over the items that its Merkle tree does not have yet. */
function requireIndexed({ snapshot }: RunState, members: UpMember[]): void {
  all(members, ({ name, id, admin }) => {
    const workers = snapshot.admin(admin, 'ListWorkers', { node: 'self' }, {}).success[id];
    if (workers && !workers.some((each) => each.name.endsWith(' Merkle') && (isAtWork(each) || each.queueLength))) {
      return;
    }
    throw new NotYet(`member ${name} is indexing its last writes`, 'See its log.');
  });
}

export function planTables(run: RunState): Action[] {
  const factor = run.spec.server.replicationFactor;
  // A sync counts as done at a quorum, so every member must reach every other while it runs.
  requireMesh(run, requireWhole(run));
  return planRepair(run, {
    repairType: 'tables',
    subject: `factor ${factor}`,
    doing: `S3 is away while the metadata is copied for factor ${factor}`,
    end: advance(run, 'opening'),
    restMs: TABLES_REST_MS,
  });
}

export function planReopening(run: RunState): Action[] {
  const { shape, server } = run.spec;
  requireMesh(run, requireWhole(run));
  return advance(run, shape === 'edge' ? 'done' : 'copying', `S3 is back, at factor ${server.replicationFactor}`);
}

export function planBlocks(run: RunState): Action[] {
  const factor = run.spec.server.replicationFactor;
  return planRepair(run, {
    repairType: 'blocks',
    subject: `factor ${factor}`,
    doing: `copying the blocks for factor ${factor}`,
    end: advance(run, 'done', `every block is on its ${factor} member(s)`),
  });
}

/** An edge's pods are stopped by the Job of their store, and come back closed and without a role. */
export function awaitStoresFactor(run: RunState): Action[] {
  const { spec, snapshot } = run;
  const wanted = spec.server.replicationFactor;
  const [stale] = onAnotherFactor(run);
  if (!stale && copiesIn(snapshot.admin(upstreamOf(run)!, 'GetClusterLayout')) === wanted) return [];
  throw new NotYet(
    `${stale ? `member ${stale.name}` : `the store ${spec.upstream!.leader}`} is not yet at factor ${wanted}`,
    `See the Job of the store ${spec.upstream!.leader}. The scheduled run goes on.`,
  );
}

/** After the stage 'layout', so the gateways have their roles. */
export function planEdgeOpening(run: RunState): Action[] {
  if (!expectedMembers(run).some((member) => isClosed(run, member))) return [];
  requireSettled(run, upstreamOf(run)!);
  return advance(run, 'opening');
}
