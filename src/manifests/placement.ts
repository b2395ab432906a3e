// Where a member's pod may run, and where it prefers to.
import type { k8s } from 'cdk8s-plus-28';
import { tierOf } from './garage-pod';
import { memberSelector } from './object';
import { hasLastingBlocks, labelsIn, type MemberSpec } from '../spec/member';
import { HOSTNAME_LABEL, LABEL, POD_NAME_LABEL } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import type { Topology } from '../spec/store';

const tierSelector = (store: Topology, tier: string): k8s.LabelSelector => ({
  matchLabels: { ...memberSelector(store), [LABEL.tier]: tier },
});

export function placement(store: Topology, member: MemberSpec, pod: PodSettings): Partial<k8s.PodSpec> {
  const { zoneLabel, zone, gateway, takesOverFrom } = member;
  const isInZone = !!zoneLabel && !!zone;
  let affinity = pod.affinity as k8s.Affinity | undefined;
  if (takesOverFrom) affinity = neverBeside(takesOverFrom, affinity);
  const statesAntiAffinity = !!(pod.affinity as k8s.Affinity | undefined)?.podAntiAffinity;
  const hasCopies = hasLastingBlocks(member) && store.server.replicationFactor > 1;
  if (hasCopies && !statesAntiAffinity) affinity = awayFromStorage(store, affinity);
  // A gateway's zone shifts when one is added, while its volume stays where it is.
  if (gateway && isInZone) affinity = preferringZone(zoneLabel, zone, affinity);
  return {
    affinity,
    topologySpreadConstraints: spreadConstraints(tierSelector(store, tierOf(member)), pod),
    nodeSelector: isInZone && !gateway ? { ...pod.nodeSelector, [zoneLabel]: zone } : pod.nodeSelector,
  };
}

/** The only Node that the pod's settings allow, if they name one. */
export function pinnedNodeOf({ nodeSelector, affinity }: PodSettings): string | undefined {
  if (nodeSelector?.[HOSTNAME_LABEL]) return nodeSelector[HOSTNAME_LABEL];
  const required = (affinity as k8s.Affinity)?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  const [term, ...alternatives] = required?.nodeSelectorTerms ?? [];
  const byName = [...(term?.matchExpressions ?? []), ...(term?.matchFields ?? [])].find(
    ({ key, operator }) => [HOSTNAME_LABEL, 'metadata.name'].includes(key) && operator === 'In',
  );
  return alternatives.length === 0 && byName?.values?.length === 1 ? byName.values[0] : undefined;
}

/** A preference, so that a cluster of one Node still schedules. runtime/topology/spread.ts parts those that have gathered. */
export function awayFromStorage(store: Topology, affinity: k8s.Affinity = {}): k8s.Affinity {
  const podAffinityTerm = { topologyKey: HOSTNAME_LABEL, labelSelector: tierSelector(store, 'storage') };
  const preferred = [
    ...(affinity.podAntiAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? []),
    { weight: 100, podAffinityTerm },
  ];
  const podAntiAffinity = { ...affinity.podAntiAffinity, preferredDuringSchedulingIgnoredDuringExecution: preferred };
  return { ...affinity, podAntiAffinity };
}

/** Every Node has the same value of this label, so while either pod exists the other is scheduled nowhere. */
function neverBeside(oldPod: string, affinity: k8s.Affinity = {}): k8s.Affinity {
  const labels = labelsIn(oldPod);
  // Ours can have the same labels.
  const labelSelector = labels
    ? { matchLabels: labels, matchExpressions: [{ key: LABEL.store, operator: 'DoesNotExist' }] }
    : { matchLabels: { [POD_NAME_LABEL]: oldPod } };
  const required = [
    ...(affinity.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    { topologyKey: 'kubernetes.io/os', labelSelector },
  ];
  const podAntiAffinity = { ...affinity.podAntiAffinity, requiredDuringSchedulingIgnoredDuringExecution: required };
  return { ...affinity, podAntiAffinity };
}

function preferringZone(zoneLabel: string, zone: string, affinity: k8s.Affinity = {}): k8s.Affinity {
  const preference = { matchExpressions: [{ key: zoneLabel, operator: 'In', values: [zone] }] };
  const preferred = [
    ...(affinity.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? []),
    { weight: 100, preference },
  ];
  const nodeAffinity = { ...affinity.nodeAffinity, preferredDuringSchedulingIgnoredDuringExecution: preferred };
  return { ...affinity, nodeAffinity };
}

function spreadConstraints(labelSelector: k8s.LabelSelector, pod: PodSettings): k8s.TopologySpreadConstraint[] {
  const given = pod.topologySpreadConstraints as k8s.TopologySpreadConstraint[] | undefined;
  if (!given) return [{ topologyKey: HOSTNAME_LABEL, maxSkew: 1, whenUnsatisfiable: 'ScheduleAnyway', labelSelector }];
  // Without a selector, a constraint counts no pod and spreads nothing.
  return given.map((constraint) => ({ ...constraint, labelSelector: constraint.labelSelector ?? labelSelector }));
}
