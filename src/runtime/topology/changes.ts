// Holds a spec against the last one that was accepted.
import { isUp, observedMembers } from './members';
import { isOutdated } from './workloads';
import { Failure } from '../../clients/errors';
import { changeRules } from '../../rules/changes';
import { runRules } from '../../rules/rule';
import type { MemberSettings, PoolSpec, VolumeSpec } from '../../spec/member';
import { poolMemberName } from '../../spec/names';
import { isLost, nodesOfPool } from '../../spec/retirement';
import type { Topology } from '../../spec/store';
import type { Action } from '../planning/actions';
import type { RunState } from '../planning/stage';
import { record } from '../state/transitions';

export function refuseUnsafeChange({ spec, ledger }: RunState): Action[] {
  const { topology, members, buckets } = ledger;
  // What never joined holds nothing, so a failed first install can be corrected freely.
  if (!topology || members.size + buckets.size === 0) return [];
  const joined = ({ name }: { name: string }): boolean => members.has(name) && !isLost(spec, members.get(name)?.id);
  const before: Topology = {
    ...topology,
    // The id that a member really has, so that a mistyped 'nodeId' can be corrected.
    members: topology.members
      .filter(joined)
      .map((member) => ({ ...member, nodeId: member.nodeId && members.get(member.name)?.id })),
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
  if (!first) return [];
  const more = others.length > 0 ? ` cdk8s-garage plan lists ${others.length} more.` : '';
  throw new Failure(`${first.rule}: ${first.message}`, `No member or bucket was changed.${more}`);
}

/** A new disk or mount guard binds later changes only once a member has run with it, so a wrong one can be reverted. */
export function planTopologyRecord(run: RunState): Action[] {
  const { accessDefaults, buckets, deletedBuckets, keys, adminTokens, referenceGrants, ...topology } = run.spec;
  const tried = observedMembers(run)
    .filter((member) => isUp(member) && !isOutdated(run, member))
    .map(({ workload }) => workload);
  const settled = <Entry extends MemberSettings>(entries: Entry[], earlier: Entry[] = []): Entry[] =>
    entries.map((entry) => {
      const { volumes, mountGuard } = (earlier.find(({ name }) => name === entry.name) ?? entry) as Partial<PoolSpec>;
      const isKnown = ({ name }: VolumeSpec): boolean => !!volumes?.some((volume) => volume.name === name);
      return tried.includes(entry.name) ? entry : { ...entry, volumes: entry.volumes.filter(isKnown), mountGuard };
    });
  const { members, pools } = run.ledger.topology ?? {};
  return record(run.ledger, 'acceptTopology', {
    ...topology,
    acknowledged: [],
    members: settled(topology.members, members),
    pools: settled(topology.pools, pools),
  });
}
