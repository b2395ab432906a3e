import { Failure } from './errors';
import { log } from './log';
import type { Run } from './run';
import { changeRules } from '../rules/changes';
import { runRules } from '../rules/rule';
import { poolMemberName } from '../spec/names';
import { isLost, nodesOfPool } from '../spec/retirement';
import type { StoreSpec, Topology } from '../spec/store';

export function topologyOf({
  buckets,
  deletedBuckets,
  keys,
  adminTokens,
  referenceGrants,
  ...topology
}: StoreSpec): Topology {
  return { ...topology, acknowledged: [] };
}

/** Holds the spec to the change rules, against the last one that was accepted. */
export function refuseUnsafeChange({ spec, ledger }: Run): void {
  const { topology, members, buckets } = ledger;
  // What never joined holds nothing, so a failed first install can be corrected freely.
  if (!topology || members.size + buckets.size === 0) return;
  const joined = ({ name }: { name: string }): boolean => members.has(name) && !isLost(spec, members.get(name)?.id);
  const before: Topology = {
    ...topology,
    members: topology.members.filter(joined),
    externalNodes: topology.externalNodes.filter(joined),
    pools: topology.pools
      .map((pool) => ({
        ...pool,
        hosts: nodesOfPool(pool, members.keys())
          .filter((node) => joined({ name: poolMemberName(pool, node) }))
          .map((name) => ({ name })),
      }))
      .filter(({ hosts }) => hosts.length > 0),
  };
  const [first, ...others] = runRules(changeRules, { before, after: spec });
  others.forEach(({ rule, message }) => log('error', `${rule}: ${message}`));
  if (first) throw new Failure(`${first.rule}: ${first.message}`, 'Nothing was changed.');
}
