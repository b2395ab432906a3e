import type { Topology } from './store';

export type Leaving = 'drain' | 'remove';

/** Whether the code retires a member, by its own name or by its pool's. */
export function leavingOf({ draining, removed }: Topology, name: string): Leaving | undefined {
  const isListed = (names: string[]): boolean => names.includes(name) || names.includes(name.split('@')[0]);
  if (isListed(removed)) return 'remove';
  return isListed(draining) ? 'drain' : undefined;
}

export const isLost = ({ lostNodes }: Topology, id: string | undefined): boolean =>
  lostNodes.some((lost) => lost.id === id);

/** The Nodes of one pool among some members' names. */
export function nodesOfPool(pool: { name: string }, names: Iterable<string>): string[] {
  return [...names].filter((name) => name.startsWith(`${pool.name}@`)).map((name) => name.slice(pool.name.length + 1));
}

/** The removed members that had a StatefulSet, unless they were external. */
export function removedWorkloads({ removed, pools }: Topology): string[] {
  return removed.filter((name) => !name.includes('@') && !pools.some((pool) => pool.name === name));
}
