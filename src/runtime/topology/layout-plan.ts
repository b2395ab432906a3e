// Decides which roles the layout needs. No I/O.
import { tag, tagValue } from './role-tags';
import { capacityOf, hasEphemeralIdentity } from '../../spec/member';
import { ownerOf } from '../../spec/names';
import { leadsLayout, type Topology } from '../../spec/store';
import type { Layout, Parameters, Role, RoleChange } from '../clients/admin-types';
import { Failure } from '../errors';
import type { MemberRecord } from '../ledger';
import type { Member } from '../members';

export interface Observation {
  spec: Topology;
  members: Member[];
  recorded: ReadonlyMap<string, MemberRecord>;
  layout: Layout;
}

export interface LayoutChange {
  roles: RoleChange[];
  parameters?: Parameters;
}

export const isEmpty = ({ roles, parameters }: LayoutChange): boolean => roles.length === 0 && !parameters;

export function sameRole(a: RoleChange, b: RoleChange): boolean {
  const essence = (role: RoleChange): string =>
    JSON.stringify('zone' in role ? [role.id, role.zone, role.capacity ?? null, role.tags] : [role.id]);
  return essence(a) === essence(b);
}

/** The id that a member had: by the ledger, or by the role's tags if the ledger is lost. */
export function knownId({ spec, recorded, layout }: Observation, name: string): string | undefined {
  const isIts = (role: Role): boolean => tagValue(role, 'owner') === ownerOf(spec) && tagValue(role, 'member') === name;
  return recorded.get(name)?.id ?? layout.roles.find(isIts)?.id;
}

/** What differs from the spec. A member that is down keeps its role. */
export function planLayoutChange(seen: Observation): LayoutChange {
  const { spec, layout } = seen;
  const wanted = [...seen.members.flatMap((member) => roleOf(seen, member)), ...externalRoles(spec)];
  const twin = wanted.find((role, n) => wanted.findIndex(({ id }) => id === role.id) !== n);
  if (twin) {
    const problem = `member ${tagValue(twin, 'member')} has the id ${twin.id}, which another member has too`;
    throw new Failure(problem, 'One has a copy of the metadata volume of the other: stop it, and give it an empty one.');
  }
  const lost = seen.members.flatMap((member) => lostId(seen, member) ?? []);
  const parameters: Parameters = { zoneRedundancy: spec.minZones ? { atLeast: spec.minZones } : 'maximum' };
  const parametersDiffer = leadsLayout(spec) && JSON.stringify(parameters) !== JSON.stringify(layout.parameters);
  return {
    roles: [
      ...wanted.filter((role) => !layout.roles.some((current) => sameRole(current, role))),
      ...layout.roles.filter(({ id }) => lost.includes(id)).map(({ id }) => ({ id, remove: true as const })),
    ],
    parameters: parametersDiffer ? parameters : undefined,
  };
}

/** The id that a member no longer has. Enrolling storage under a new one would hide that its disk was lost. */
function lostId(seen: Observation, { name, id, pinnedId, holder }: Member): string | undefined {
  if (id && pinnedId && id !== pinnedId) {
    throw new Failure(`member ${name} has the id ${id}, but 'nodeId' says ${pinnedId}`, `Give it its own metadata volume, or correct 'nodeId'.`);
  }
  const known = knownId(seen, name);
  if (!id || !known || id === known) return undefined;
  if (holder.gateway || hasEphemeralIdentity(holder)) return known;
  throw new Failure(`member ${name} has the id ${id}, not ${known}: its metadata volume was lost or swapped`, 'Give it its volume back.');
}

function roleOf(seen: Observation, member: Member): Role[] {
  const id = member.id ?? knownId(seen, member.name);
  if (!id) throw member.absence;
  const current = seen.layout.roles.find((role) => role.id === id);
  const zone = member.zone ?? current?.zone;
  if (!zone) throw member.absence;
  const address = member.absence ? tagValue(current, 'rpc') : member.address;
  const tags = [...member.holder.tags, ...ownTags(seen.spec, member.name, address)];
  return [{ id, zone, capacity: capacityOf(member.holder) ?? null, tags }];
}

function externalRoles(spec: Topology): Role[] {
  return spec.externalNodes.map(({ name, nodeId, zone, capacityBytes, tags, address }) => ({
    id: nodeId,
    zone,
    capacity: capacityBytes ?? null,
    tags: [...tags, ...ownTags(spec, name, address)],
  }));
}

/** Other sites learn the address and the factor from the role, even before there is a layout. */
function ownTags(spec: Topology, member: string, address: string | undefined): string[] {
  const forSites = spec.federation && address ? [tag('rpc', address), tag('factor', spec.server.replicationFactor)] : [];
  return [tag('owner', ownerOf(spec)), tag('member', member), ...forSites];
}
