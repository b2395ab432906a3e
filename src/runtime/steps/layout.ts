import { connectMembers } from './connect';
import { checkIdentities, planRoles, refuseForeignStaging, type LayoutInput } from './layout-plan';
import { LABEL } from '../../spec/names';
import type { Admin } from '../clients/admin';
import type { Role } from '../clients/admin-types';
import { Failure, NotYet } from '../errors';
import { log } from '../log';
import { isUp, observeMembers, requireUp, type UpMember } from '../members';
import { ownerOf, type Run } from '../run';
import { mapLimited, until } from '../wait';

/** Connects the members, gives each its role, and lets it serve once it has one. */
export async function ensureLayout(run: Run): Promise<void> {
  await until(run.patience, () => converge(run));
}

export async function awaitAllMembers(run: Run): Promise<void> {
  await until(run.patience, async () => connectMembers(requireUp(await observeMembers(run))));
}

async function converge(run: Run): Promise<void> {
  const members = await observeMembers(run);
  const up = members.filter(isUp);
  if (up.length === 0) requireUp(members);
  const layouts = await mapLimited(up, 4, ({ admin }) => admin.read('GetClusterLayout'));
  const layout = layouts.reduce((newest, next) => (next.version > newest.version ? next : newest));
  const { admin } = up[layouts.indexOf(layout)];
  const input: LayoutInput = { owner: ownerOf(run.spec), members, recorded: run.ledger.members, layout };
  checkIdentities(input);
  const changes = planRoles(input);
  if (changes.length > 0) requireUp(members);

  // Once connected, a member without a role looks ready and answers 403.
  const newcomers = up.filter(({ id }) => layout.version > 0 && !layout.roles.some((role) => role.id === id));
  await setServing(run, newcomers, false);
  await connectMembers(up);
  if (changes.length > 0) {
    refuseForeignStaging(input, changes);
    await requireSettled(admin);
    await apply(admin, changes, layout.version + 1);
  }
  const version = layout.version + Math.sign(changes.length);
  await mapLimited(up, 4, async (member) => {
    if ((await member.admin.read('GetClusterLayout')).version < version) {
      throw new NotYet(`member ${member.name} has not received layout ${version}`, 'See its log.');
    }
  });
  up.forEach(({ name, id }) => run.ledger.members.set(name, { id }));
  await run.ledger.save();
  const idle = up.filter((member) => newcomers.includes(member) || !isServing(member));
  if (idle.length > 0) await requireSettled(admin);
  await setServing(run, idle, true);
}

async function apply(admin: Admin, roles: Role[], version: number): Promise<void> {
  await admin.write('UpdateClusterLayout', { roles });
  const { error } = await admin.write('PreviewClusterLayoutChanges');
  if (error) throw new Failure(`Garage refuses layout ${version}: ${error}`, 'Correct the members or their zones.');
  await admin.write('ApplyClusterLayout', { version });
  log('change', `applied layout ${version}, with ${roles.length} new or changed role(s)`);
}

/** Overlapping layout changes can stall for good. */
async function requireSettled(admin: Admin): Promise<void> {
  const { versions, currentVersion } = await admin.read('GetClusterLayoutHistory');
  if (versions.some(({ status }) => status === 'Draining')) {
    throw new NotYet(
      `members are still copying metadata for layout ${currentVersion}`,
      'Bring every member up, then run the Job again.',
    );
  }
}

const isServing = ({ pod }: UpMember): boolean => pod?.metadata.labels?.[LABEL.serving] === 'true';

async function setServing(run: Run, members: UpMember[], serving: boolean): Promise<void> {
  for (const { name, pod } of members) {
    const labels = pod?.metadata.labels;
    if (!pod || !labels || labels[LABEL.serving] === String(serving)) continue;
    await run.kubernetes.patch('Pod', pod.metadata.name, {
      metadata: { labels: { [LABEL.serving]: String(serving) } },
    });
    labels[LABEL.serving] = String(serving);
    log('change', `member ${name} ${serving ? 'now gets' : 'gets no'} S3 requests`);
  }
}
