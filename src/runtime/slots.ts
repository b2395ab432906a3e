// The places where the spec expects a Garage process, each with the pod that is there now.
import type { Pod } from './clients/kubernetes-types';
import { NotYet } from './errors';
import type { Run } from './run';
import { mapLimited } from './wait';
import type { Holder, MemberSpec, PoolSpec } from '../spec/member';
import { claimsOf, LABEL, podName, poolMemberName, workloadName } from '../spec/names';

export interface Slot {
  name: string;
  holder: Holder;
  workload: string;
  zone?: string;
  pinnedId?: string;
  /** Where its peers dial it. Absent for the cluster IP of its Service. */
  address?: string;
  claims: string[];
  pod?: Pod;
}

export async function findSlots(run: Run): Promise<Slot[]> {
  const members = await mapLimited(run.spec.members, 8, (member) => memberSlot(run, member));
  return members.concat(...(await mapLimited(run.spec.pools, 4, (pool) => poolSlots(run, pool))));
}

async function memberSlot({ kubernetes }: Run, member: MemberSpec): Promise<Slot> {
  return {
    name: member.name,
    holder: member,
    workload: workloadName(member),
    zone: member.zone,
    pinnedId: member.nodeId,
    address: member.rpc?.address,
    claims: claimsOf(member),
    pod: await kubernetes.get('Pod', podName(member)),
  };
}

async function poolSlots({ kubernetes, spec, ledger }: Run, pool: PoolSpec): Promise<Slot[]> {
  const pods = await kubernetes.list('Pod', `${LABEL.store}=${spec.name},${LABEL.workload}=${pool.name}`);
  // A DaemonSet names the Node in the affinity of a pod that is not yet scheduled.
  const nodeOf = ({ spec: pod }: Pod): string =>
    pod?.nodeName ?? pod?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms[0].matchFields?.[0].values[0] ?? '';
  const prefix = poolMemberName(pool, '');
  const enrolled = [...ledger.members.keys()].flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
  const nodes = pool.hosts?.map(({ name }) => name) ?? [...new Set([...enrolled, ...pods.map(nodeOf)])].sort();
  return nodes.map((node) => {
    const pod = pods.find((candidate) => nodeOf(candidate) === node);
    const ip = pod?.status?.hostIP ?? '';
    return {
      name: poolMemberName(pool, node),
      holder: pool,
      workload: pool.name,
      zone: pool.hosts?.find(({ name }) => name === node)?.zone ?? pool.zone,
      address: pool.address?.replaceAll('{nodeName}', node) ?? `${ip.includes(':') ? `[${ip}]` : ip}:${pool.hostPort}`,
      claims: [],
      pod,
    };
  });
}

/** There is no fallback, since one would quietly move data across failure domains. */
export async function zoneOf({ kubernetes }: Run, { name, zone, holder, pod }: Slot): Promise<string | undefined> {
  const [label, nodeName] = [holder.zoneFromNodeLabel, pod?.spec?.nodeName];
  if (!label || !nodeName) return zone;
  const value = (await kubernetes.get('Node', nodeName))?.metadata.labels?.[label];
  if (!value) throw new NotYet(`the Node ${nodeName} of member ${name} has no label ${label}`, 'Label it with its zone.');
  return value;
}
