import { setTimeout as sleep } from 'node:timers/promises';
import { connectAll } from './connect';
import { planLayoutChange, sameRole, type LayoutChange, type Observation } from './layout-plan';
import { describeNode, presentAndStaged, tagValue } from './role-tags';
import { isServing, setServing } from './serving';
import { nextStagingStep } from './staging-plan';
import { newest, readViews, type View } from './views';
import { ownerOf } from '../../spec/names';
import type { Admin } from '../clients/admin';
import type { Layout } from '../clients/admin-types';
import { Failure, NotYet } from '../errors';
import { log } from '../log';
import { isUp, observeMembers, requireUp, type UpMember } from '../members';
import type { Run } from '../run';
import { mapLimited, until } from '../wait';

const GOSSIP_MS = 2000;

/** Connects the members, gives each its role, and lets it serve once it has one. */
export async function ensureLayout(run: Run): Promise<void> {
  await until(run.patience, () => converge(run));
}

/** Throws unless every member, external node and site is up and connected. */
export async function requireWhole(run: Run): Promise<UpMember[]> {
  const members = requireUp(await observeMembers(run));
  const { views, problems } = await readViews(run, members);
  const [problem] = [...problems, ...(await connectAll(run, members, views))];
  if (problem) throw problem;
  return members;
}

async function converge(run: Run): Promise<void> {
  const { spec, ledger } = run;
  const members = await observeMembers(run);
  const up = members.filter(isUp);
  if (up.length === 0) requireUp(members);
  if (up.length === 0 && !run.upstream) throw new NotYet('the store has no member', `Label the Nodes that its pools select.`);
  const { views, problems } = await readViews(run, up);
  const { admin, layout } = run.upstream ? views[0] : newest(views.filter(({ site }) => !site));
  const reference = newest(views).layout;
  if (run.upstream && layout.version === 0) throw new NotYet(`${admin.target.name} has no layout`, 'Set that store up first.');
  const seen: Observation = { spec, members, recorded: ledger.members, layout };
  const change = planLayoutChange(seen);

  // Once connected, a member without a role looks ready and answers 403.
  await setServing(run, up.filter(({ id }) => reference.version > 0 && !hasRole(reference, id)), false);
  problems.push(...(await connectAll(run, up, views)));
  if (layout.version < reference.version) throw problems[0] ?? behind(admin, reference);

  await changeLayout(seen, admin, change, problems);
  await requireAgreement(admin, views);
  await skipLostNodes(seen, admin);
  up.forEach(({ name, id }) => ledger.members.set(name, { id }));
  await ledger.save();
  const idle = up.filter((member) => !isServing(member));
  if (idle.length > 0) await requireSettled(admin);
  await setServing(run, idle, true);
}

const hasRole = ({ roles }: Layout, id: string): boolean => roles.some((role) => role.id === id);

const behind = (admin: Admin, { version }: Layout): NotYet =>
  new NotYet(`${admin.target.name} has not received layout ${version}`, 'See its log.');

/** @param problems peers that could not be reached, which matter only if the layout must change */
async function changeLayout(seen: Observation, admin: Admin, change: LayoutChange, problems: Failure[]): Promise<void> {
  const { spec } = seen;
  let { layout } = seen;
  const isForeign = (owner?: string): boolean => owner !== undefined && owner !== ownerOf(spec);
  const shared = spec.upstream || spec.federation || presentAndStaged(layout).some((role) => isForeign(tagValue(role, 'owner')));
  // A site stages before it can reach the others, since that is how they learn its addresses.
  const founding = spec.federation && layout.version === 0;
  for (let tries = 0; layout.version === seen.layout.version && tries < 4; tries++) {
    const step = explain(() => nextStagingStep({ ...seen, layout }, change), problems);
    if (step === 'nothing') return;
    if (step === 'revert') {
      await admin.write('RevertClusterLayout');
      log('change', 'reverted staged layout changes that the spec no longer asks for');
    } else if (tries === 0 || step === 'stage' || founding) {
      await requireFitForChange(seen, admin, change, founding && step === 'stage' ? undefined : problems);
    }
    if (step === 'apply') return apply(admin, layout);
    if (step === 'stage') await admin.write('UpdateClusterLayout', change);
    // Long enough to see what another Job staged in the same moment.
    if (shared) await sleep(GOSSIP_MS);
    layout = await admin.read('GetClusterLayout');
  }
  throw new NotYet('someone else is changing the layout', 'Run the Job again.');
}

/** A peer that cannot be reached tells more than the wait that follows from it. */
function explain<Value>(decide: () => Value, problems: Failure[]): Value {
  try {
    return decide();
  } catch (error) {
    throw problems[0] ?? error;
  }
}

/** A change made while a node with a role is down never settles. */
async function requireFitForChange(seen: Observation, admin: Admin, change: LayoutChange, problems?: Failure[]): Promise<void> {
  requireUp(seen.members);
  if (problems?.length) throw problems[0];
  if (seen.layout.version === 0) return;
  const { nodes } = await admin.read('GetClusterStatus');
  const leaving = change.roles.filter((role) => 'remove' in role).map(({ id }) => id);
  const down = seen.layout.roles.find(({ id }) => !leaving.includes(id) && !nodes.some((node) => node.id === id && node.isUp));
  if (down) throw new NotYet(`the layout cannot change while ${describeNode(seen.layout, down.id)} is down`, 'Bring it up.');
  await requireSettled(admin, leaving);
}

async function apply(admin: Admin, { version, stagedRoleChanges }: Layout): Promise<void> {
  const { error } = await admin.write('PreviewClusterLayoutChanges');
  if (error) {
    await admin.write('RevertClusterLayout');
    throw new Failure(`Garage refuses layout ${version + 1}: ${error}`, 'Correct the members or their zones.');
  }
  await admin.write('ApplyClusterLayout', { version: version + 1 });
  log('change', `applied layout ${version + 1}, with ${stagedRoleChanges.length} changed role(s)`);
}

/** Two nodes that applied one version with different content both look healthy, until the next version unites them. */
async function requireAgreement(admin: Admin, views: View[]): Promise<void> {
  const ours = await admin.read('GetClusterLayout');
  const agrees = ({ roles }: Layout): boolean =>
    roles.length === ours.roles.length && roles.every((role) => ours.roles.some((own) => sameRole(own, role)));
  const doubtful = views.filter((view) => view.admin !== admin && !(view.layout.version === ours.version && agrees(view.layout)));
  await mapLimited(doubtful, 4, async (view) => {
    const theirs = await view.admin.read('GetClusterLayout');
    if (theirs.version < ours.version) throw behind(view.admin, ours);
    view.layout = theirs;
  });
  const rival = doubtful.find(({ layout }) => layout.version === ours.version && !agrees(layout));
  if (!rival) return;
  if (ours.stagedRoleChanges.length === 0) await apply(admin, ours);
  throw new NotYet(`${rival.admin.target.name} has another layout ${ours.version}`, 'Run the Job again.');
}

/** The nodes that have not copied the metadata for the current layout. Garage's `Draining` alone never ends on a lone node. */
async function laggards(admin: Admin): Promise<string[]> {
  const { currentVersion, updateTrackers } = await admin.read('GetClusterLayoutHistory');
  return Object.entries(updateTrackers ?? {}).flatMap(([id, { sync }]) => (sync < currentVersion ? id : []));
}

/** Overlapping layout changes can stall for good. */
export async function requireSettled(admin: Admin, ignored: string[] = []): Promise<void> {
  if ((await laggards(admin)).some((id) => !ignored.includes(id))) {
    throw new NotYet('members are still copying metadata for the current layout', 'Bring every member up, then run the Job again.');
  }
}

/** A removed node that is dead never acknowledges its removal. */
async function skipLostNodes({ members, recorded }: Observation, admin: Admin): Promise<void> {
  const lost = members.flatMap(({ name, id }) => (id && recorded.get(name)?.id !== id ? (recorded.get(name)?.id ?? []) : []));
  if (lost.length === 0 || !(await laggards(admin)).some((id) => lost.includes(id))) return;
  const { currentVersion: version } = await admin.read('GetClusterLayoutHistory');
  await admin.write('ClusterLayoutSkipDeadNodes', { version, allowMissingData: false });
  log('change', `layout ${version} no longer waits for ${lost.join(', ')}`);
}
