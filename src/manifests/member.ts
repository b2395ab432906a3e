import { k8s } from 'cdk8s-plus-28';
import { CONFIG_VOLUME, garageContainer, garageLabels, pauses, workloadSelector } from './garage-pod';
import { garageToml } from './garage-toml';
import { configMap, memberSelector, protectedMetadata, type KubeObject } from './object';
import { podTemplate } from './pod';
import { service } from './services';
import type { MemberSpec, VolumeSpec } from '../spec/member';
import { configName, LABEL } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import { toQuantity } from '../spec/quantity';
import type { Topology } from '../spec/store';

export function memberConfig(store: Topology, member: MemberSpec): KubeObject {
  const text = garageToml(store, member, `${member.name}:${store.server.ports.rpc}`);
  return configMap(protectedMetadata(store, configName(store, member.name)), { 'garage.toml': text });
}

/** Peers remember IPs, never names, so each member advertises a cluster IP that outlives its pod. */
export function memberService(store: Topology, member: MemberSpec): KubeObject {
  return service(store, protectedMetadata(store, member.name), ['rpc'], {
    selector: { [LABEL.store]: store.name, [LABEL.workload]: member.name },
    publishNotReadyAddresses: true,
  });
}

export function memberStatefulSet(store: Topology, member: MemberSpec, pod: PodSettings): KubeObject {
  const spec: k8s.StatefulSetSpec = {
    serviceName: member.name,
    replicas: 1,
    podManagementPolicy: 'Parallel',
    // Separate StatefulSets would otherwise all restart at once.
    updateStrategy: { type: 'OnDelete' },
    selector: { matchLabels: workloadSelector(store, member.name) },
    template: podTemplate(pod, garageLabels(store, member.name), {
      automountServiceAccountToken: false,
      nodeSelector: member.zoneLabel ? { ...pod.nodeSelector, [member.zoneLabel]: member.zone } : pod.nodeSelector,
      topologySpreadConstraints: (pod.topologySpreadConstraints as k8s.TopologySpreadConstraint[]) ?? [
        spreadOverHosts(store),
      ],
      initContainers: pauses(pod),
      containers: [garageContainer(store, pod, member.volumes)],
      volumes: [{ name: CONFIG_VOLUME, configMap: { name: configName(store, member.name) } }],
    }),
    volumeClaimTemplates: member.volumes.map(claimTemplate),
  };
  return { apiVersion: 'apps/v1', kind: 'StatefulSet', metadata: protectedMetadata(store, member.name), spec };
}

/** A preference, so that a cluster of one Node still schedules. */
function spreadOverHosts(store: Topology): k8s.TopologySpreadConstraint {
  return {
    topologyKey: 'kubernetes.io/hostname',
    maxSkew: 1,
    whenUnsatisfiable: 'ScheduleAnyway',
    labelSelector: { matchLabels: { ...memberSelector(store), [LABEL.tier]: 'storage' } },
  };
}

function claimTemplate(volume: VolumeSpec): k8s.KubePersistentVolumeClaimProps {
  const claim: k8s.KubePersistentVolumeClaimProps = {
    metadata: { name: volume.name, labels: volume.labels, annotations: volume.annotations },
    spec: {
      accessModes: volume.accessModes ?? ['ReadWriteOnce'],
      storageClassName: volume.storageClassName,
      resources: { requests: { storage: k8s.Quantity.fromString(toQuantity(volume.sizeBytes ?? 0)) } },
    },
  };
  // Without these two, server-side apply shows a lasting diff.
  return Object.assign({ apiVersion: 'v1', kind: 'PersistentVolumeClaim' }, claim);
}
