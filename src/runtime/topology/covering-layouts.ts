// The layouts that a store gets on its new factor.
//
// Garage looks for a block on the nodes of its present and earlier layouts, and the old factor's are gone. So the final
// layout comes after some that only cover the members: each has exactly `factor` of them, which then count as holders of
// every block. Without these, a block whose partition moves could not be read until its holder gives it up.
import type { UpMember } from './members';
import { parametersOf, planLayoutChange } from './roles';
import type { AdminTarget } from '../../clients/admin';
import type { Layout, Parameters, Role } from '../../clients/admin-types';
import type { Topology } from '../../spec/store';
import { write, type Action } from '../planning/actions';
import type { RunState } from '../planning/stage';

const ANY_ZONES: Parameters = { zoneRedundancy: { atLeast: 1 } };
export const NO_LAYOUT: Layout = { version: 0, roles: [], stagedRoleChanges: [], parameters: ANY_ZONES };

export const finalRoles = ({ spec, ledger }: RunState, members: UpMember[]): Role[] =>
  planLayoutChange({ spec, members, recorded: ledger.members, layout: NO_LAYOUT }, false).roles as Role[];

export function coveringLayouts(roles: Role[], factor: number): Role[][] {
  const storage = roles.filter(({ capacity }) => capacity);
  const count = storage.length > factor ? Math.ceil(storage.length / factor) : 0;
  return Array.from({ length: count }, (_, n) => [...storage, ...storage].slice(n * factor, (n + 1) * factor));
}

/** All in one go, on a member that is not connected yet, so that no node hands its data to a layout that only covers. */
export function planLayouts(run: RunState, members: UpMember[], admin: AdminTarget, layout: Layout): Action[] {
  const { spec } = run;
  const final = finalRoles(run, members);
  const versions = [...coveringLayouts(final, spec.server.replicationFactor), final];
  const says = `applied layout ${versions.length}, at factor ${spec.server.replicationFactor}`;
  return applyInTurn(spec, admin, layout, versions, says);
}

/** Applies those of the versions that come after this layout's. The last is the store's own. */
export function applyInTurn(
  spec: Topology,
  admin: AdminTarget,
  layout: Layout,
  versions: Role[][],
  says: string,
): Action[] {
  return versions.slice(layout.version).flatMap((roles, n) => {
    const version = layout.version + n + 1;
    const isLast = version === versions.length;
    const going = (n === 0 ? layout.roles : versions[version - 2]).filter(
      (old) => !roles.some(({ id }) => id === old.id),
    );
    const body = {
      roles: [...roles, ...going.map(({ id }) => ({ id, remove: true }))],
      parameters: isLast ? parametersOf(spec) : ANY_ZONES,
    };
    return [
      write(admin, 'UpdateClusterLayout', { body }),
      write(admin, 'ApplyClusterLayout', { body: { version }, says: isLast ? says : undefined }),
    ];
  });
}
