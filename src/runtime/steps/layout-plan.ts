// Decides what the layout needs. No I/O.
import { PREFIX } from '../../spec/names';
import type { Layout, Role, RoleChange } from '../clients/admin-types';
import { Failure, NotYet } from '../errors';
import type { MemberRecord } from '../ledger';
import type { Member } from '../members';

export interface LayoutInput {
  owner: string;
  members: Member[];
  recorded: ReadonlyMap<string, MemberRecord>;
  layout: Layout;
}

const ownerTag = (owner: string): string => `${PREFIX}owner=${owner}`;
const memberTag = (name: string): string => `${PREFIX}member=${name}`;

/** The id that a member had: by the ledger, or by the role's tags if the ledger is lost. */
export function knownId({ owner, recorded, layout }: LayoutInput, name: string): string | undefined {
  const tagged = layout.roles.find(({ tags }) => tags.includes(ownerTag(owner)) && tags.includes(memberTag(name)));
  return recorded.get(name)?.id ?? tagged?.id;
}

export function sameRole(a: RoleChange, b: RoleChange): boolean {
  const essence = (role: RoleChange): string =>
    JSON.stringify('zone' in role ? [role.id, role.zone, role.capacity ?? null, role.tags] : [role.id]);
  return essence(a) === essence(b);
}

/** Enrolling a member under a new id would hide that its disk was lost. */
export function checkIdentities(input: LayoutInput): void {
  for (const { name, id } of input.members) {
    const known = knownId(input, name);
    if (id && known && id !== known) {
      throw new Failure(
        `member ${name} has the id ${id}, not ${known}: its metadata volume was lost or swapped`,
        'Give it its volume back.',
      );
    }
  }
}

/** The roles that differ from those declared. A member that is down keeps its role. */
export function planRoles(input: LayoutInput): Role[] {
  const changes: Role[] = [];
  for (const member of input.members) {
    const id = member.id ?? knownId(input, member.name);
    if (!id) throw member.absence;
    const tags = [...member.tags, ownerTag(input.owner), memberTag(member.name)];
    const role = { id, zone: member.zone, capacity: member.capacity, tags };
    if (!input.layout.roles.some((current) => sameRole(current, role))) changes.push(role);
  }
  return changes;
}

/** Staging is shared, and an apply commits all of it. */
export function refuseForeignStaging({ owner, layout }: LayoutInput, changes: Role[]): void {
  const isOurs = (staged: RoleChange): boolean =>
    'tags' in staged && staged.tags.includes(ownerTag(owner)) && changes.some(({ id }) => id === staged.id);
  const foreign = layout.stagedRoleChanges.find((staged) => !isOurs(staged));
  if (foreign) {
    throw new NotYet(
      `the layout has a staged change for node ${foreign.id} that this spec does not ask for`,
      'Apply or revert it with `garage layout`, then run the Job again.',
    );
  }
}
