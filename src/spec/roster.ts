// Who is in a store's layout, as far as its spec can tell.
import type { LayoutNode, LayoutQuestion } from './layout';
import { capacityOf } from './member';
import { poolMemberName } from './names';
import { leavingOf } from './retirement';
import { partsUnder } from './sharing';
import type { Topology } from './store';

/** A zone is absent where it comes from a Node label. */
export type RosterEntry = Omit<LayoutNode, 'zone'> & { zone?: string };

export function rosterOf(store: Topology): RosterEntry[] {
  return [
    ...store.members.map((member) => ({ name: member.name, zone: member.zone, capacityBytes: capacityOf(member) })),
    ...store.pools.flatMap((pool) =>
      (pool.hosts ?? []).map((host) => ({
        name: poolMemberName(pool, host.name),
        zone: host.zone ?? pool.zone,
        capacityBytes: capacityOf(pool),
      })),
    ),
    ...store.externalNodes.map(({ name, zone, capacityBytes }) => ({ name, zone, capacityBytes })),
    ...store.edgeGateways.map(({ name, zone }) => ({ name, zone })),
  ].filter(({ name }) => !leavingOf(store, name));
}

/** The same, each with the Node and the servers that the spec shows it to depend on. */
export function placedRosterOf(store: Topology): RosterEntry[] {
  const parts = new Map(store.members.map((member) => [member.name, partsUnder(member, member.pinnedNode)]));
  for (const pool of store.pools) {
    for (const host of pool.hosts ?? []) parts.set(poolMemberName(pool, host.name), partsUnder(pool, host.name));
  }
  return rosterOf(store).map((entry) =>
    parts.get(entry.name)?.length ? { ...entry, dependsOn: parts.get(entry.name) } : entry,
  );
}

/** Sites are other Kubernetes clusters, where the same name means another member or Node. */
function inSite({ ownerId }: Topology, entry: RosterEntry): RosterEntry {
  return {
    ...entry,
    name: `${ownerId}/${entry.name}`,
    dependsOn: entry.dependsOn?.map((part) => `${part} at ${ownerId}`),
  };
}

/** Why the roster may lack members, if it may. */
export function whyIncomplete(store: Topology): string | undefined {
  if (store.upstream) return `its data is in the store at ${store.upstream.endpoint}`;
  if (store.federation) {
    return `it shares its layout with the site(s) ${store.federation.others.map(({ name }) => name).join(', ')}`;
  }
  const pool = store.pools.find(({ name, hosts }) => !hosts && !leavingOf(store, name));
  return pool && `the pool ${pool.name} selects its Nodes by label`;
}

/** The specs of a store's federated sites, if each is among the candidates beyond doubt. */
export function otherSites({ federation }: Topology, candidates: Topology[]): Topology[] | undefined {
  const found = federation?.others.map(({ name, endpoint }) =>
    candidates.filter(
      (other) => other.federation?.site === name && (other.federation.endpoint ?? endpoint) === endpoint,
    ),
  );
  return found?.every((matches) => matches.length === 1) ? found.flat() : undefined;
}

/**
 * The store's layout as a question to plan, or the reason why only the live cluster can tell.
 *
 * @param sites other stores, among which its federated sites may be
 */
export function layoutQuestion(store: Topology, sites: Topology[] = []): LayoutQuestion | string {
  const others = otherSites(store, sites);
  const all = others ? [store, ...others].map((site) => ({ ...site, federation: undefined })) : [store];
  const reason = all.map(whyIncomplete).find(Boolean);
  if (reason) return reason;
  const nodes = all.flatMap((site) =>
    placedRosterOf(site).map((entry) => (all.length > 1 ? inSite(site, entry) : entry)),
  );
  const unplaced = nodes.find(({ zone }) => zone === undefined);
  if (unplaced) return `the zone of ${unplaced.name} comes from a Node label`;
  const { replicationFactor, consistencyMode } = store.server;
  const minZones = all.find((site) => site.minZones !== undefined)?.minZones;
  return { replicationFactor, consistencyMode, minZones, nodes: nodes as LayoutNode[] };
}
