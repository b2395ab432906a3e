import { k8s } from 'cdk8s-plus-28';
import { conversionOf } from './conversion';
import { sqliteFlushers } from './flush-sqlite';
import {
  CONFIG_DIR,
  CONFIG_FILE,
  configVolume,
  garageConfigMap,
  garageContainer,
  garageLabels,
  pauses,
  workloadSelector,
} from './garage-pod';
import { garageToml } from './garage-toml';
import { protectedMetadata, type KubeObject } from './object';
import { placement } from './placement';
import { pullingJobsImage, mountsToken, podTemplate } from './pod';
import { prepareVolumes } from './prepare-volumes';
import { metadataRestoreOf } from './restore-metadata';
import { service } from './services';
import { carrierOf, hasLastingBlocks, isTemplated, type MemberSpec, type VolumeSpec } from '../spec/member';
import { POD_NAME_LABEL, LABEL, podName, workloadName } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import { toQuantity } from '../spec/quantity';
import type { Topology } from '../spec/store';

export const publicAddress = (store: Topology, member: MemberSpec): string =>
  member.rpc?.address ?? `${member.name}:${store.server.ports.rpc}`;

/** No variable sets the public address, so members that share a StatefulSet get a file each. */
export function memberConfig(store: Topology, workload: string, members: MemberSpec[]): KubeObject {
  const files = members.map((member) => [
    member.sharedWorkload ? `${podName(member)}.toml` : CONFIG_FILE,
    garageToml(store, member, publicAddress(store, member)),
  ]);
  return garageConfigMap(store, workload, Object.fromEntries(files));
}

/** Peers remember IPs, never names, so each member advertises an address that outlives its pod. */
export function memberService(store: Topology, member: MemberSpec): KubeObject {
  const { rpc } = member;
  const { labels, annotations, ...identity } = protectedMetadata(store, member.name);
  const meta = {
    ...identity,
    labels: { ...rpc?.labels, ...labels },
    annotations: { ...rpc?.annotations, ...annotations },
  };
  const spec: k8s.ServiceSpec = {
    type: rpc?.serviceType,
    loadBalancerSourceRanges: rpc?.sourceRanges,
    selector: {
      [LABEL.store]: store.name,
      [LABEL.workload]: workloadName(member),
      ...(member.sharedWorkload && { [POD_NAME_LABEL]: podName(member) }),
    },
    publishNotReadyAddresses: true,
  };
  return service(store, meta, { rpc: rpc?.nodePort }, Object.assign(spec, { loadBalancerIP: rpc?.loadBalancerIp }));
}

export function memberStatefulSet(store: Topology, member: MemberSpec, pod: PodSettings, replicas: number): KubeObject {
  const name = workloadName(member);
  const file = member.sharedWorkload ? '$(POD_NAME).toml' : CONFIG_FILE;
  const { configFile, annotations, initContainers, mounts, volumes } = conversionOf(
    store,
    member,
    pod,
    `${CONFIG_DIR}/${file}`,
  );
  const preparation = hasLastingBlocks(member) ? [prepareVolumes(store, member, pod)] : [];
  const restore = metadataRestoreOf(store, member, pod);
  const usesJobsImage = [...preparation, ...restore.initContainers, ...initContainers].length > 0;
  const pulling = usesJobsImage ? pullingJobsImage(store, pod) : pod;
  const claims = member.volumes.filter(isTemplated).map(claimTemplate);
  const spec: k8s.StatefulSetSpec = {
    serviceName: name,
    replicas: store.stopped ? 0 : replicas,
    podManagementPolicy: 'Parallel',
    // Separate StatefulSets would otherwise all restart at once.
    updateStrategy: { type: 'OnDelete' },
    selector: { matchLabels: workloadSelector(store, name) },
    template: podTemplate({ ...pulling, annotations }, garageLabels(store, name, member), {
      automountServiceAccountToken: mountsToken(pod),
      ...placement(store, member, pod),
      initContainers: [
        ...preparation,
        ...restore.initContainers,
        ...initContainers,
        ...pauses(pod).slice(preparation.length),
      ],
      containers: [garageContainer(store, member, pod, { configFile, mounts }), ...sqliteFlushers(store, member, pod)],
      volumes: [
        configVolume(store, name),
        ...member.volumes
          .filter((volume) => !isTemplated(volume) && carrierOf(member, volume) === volume)
          .map(podVolume),
        ...restore.volumes,
        ...volumes,
      ],
    }),
    volumeClaimTemplates: claims.length > 0 ? claims : undefined,
  };
  return { apiVersion: 'apps/v1', kind: 'StatefulSet', metadata: protectedMetadata(store, name), spec };
}

const quantity = (bytes: number): k8s.Quantity => k8s.Quantity.fromString(toQuantity(bytes));

function podVolume({ name, existingClaim, source, sizeBytes }: VolumeSpec): k8s.Volume {
  if (source) return { ...source, name };
  if (existingClaim) return { name, persistentVolumeClaim: { claimName: existingClaim } };
  return { name, emptyDir: { sizeLimit: sizeBytes ? quantity(sizeBytes) : undefined } };
}

function claimTemplate(volume: VolumeSpec): k8s.KubePersistentVolumeClaimProps {
  const claim: k8s.KubePersistentVolumeClaimProps = {
    metadata: { name: volume.name, labels: volume.labels, annotations: volume.annotations },
    spec: {
      accessModes: volume.accessModes ?? ['ReadWriteOnce'],
      storageClassName: volume.storageClassName,
      selector: volume.selector && { matchLabels: volume.selector },
      resources: { requests: { storage: quantity(volume.sizeBytes ?? 0) } },
      ...{
        dataSourceRef: volume.dataSourceRef as k8s.TypedObjectReference,
        volumeAttributesClassName: volume.volumeAttributesClassName,
      },
    },
  };
  // Without these two, server-side apply shows a lasting diff.
  return Object.assign({ apiVersion: 'v1', kind: 'PersistentVolumeClaim' }, claim);
}
