import { k8s } from 'cdk8s-plus-28';
import { localToml, mountPath } from './garage-toml';
import { configMap, memberSelector, protectedMetadata, type KubeObject } from './object';
import { container, fieldEnv, mainContainer, secretEnv } from './pod';
import { garageVersionOf, isBefore } from '../spec/images';
import { carrierOf, type MemberSettings } from '../spec/member';
import { configName, LABEL, type Serving } from '../spec/names';
import { OWN_SECRETS, ownSecretsOf, sourceOf } from '../spec/own-secrets';
import type { PodSettings } from '../spec/pod';
import { rosterOf, whyIncomplete } from '../spec/roster';
import { asMade } from '../spec/server';
import type { Topology } from '../spec/store';

export const CONFIG_DIR = '/etc/garage';
export const CONFIG_FILE = 'garage.toml';
export const CONFIG_MOUNT: k8s.VolumeMount = { name: 'garage-config', mountPath: CONFIG_DIR, readOnly: true };
const LOCAL_FILE = 'local.toml';

export const tierOf = (settings: MemberSettings): string => (settings.gateway ? 'gateway' : 'storage');

export function garageConfigMap(store: Topology, workload: string, files: Record<string, string>): KubeObject {
  return configMap(protectedMetadata(store, configName(store, workload)), { ...files, [LOCAL_FILE]: localToml(store) });
}

export function configVolume(store: Topology, workload: string): k8s.Volume {
  return { name: CONFIG_MOUNT.name, configMap: { name: configName(store, workload) } };
}

/** Selectors are immutable, so the API server refuses the two edits that would stop Garage or empty it. */
export function workloadSelector(store: Topology, workload: string): Record<string, string> {
  const { replicationFactor, engine } = asMade(store.server);
  return {
    [LABEL.store]: store.name,
    [LABEL.workload]: workload,
    [LABEL.factor]: String(replicationFactor),
    [LABEL.engine]: engine,
  };
}

export function garageLabels(store: Topology, workload: string, settings: MemberSettings): Record<string, string> {
  return {
    'app.kubernetes.io/name': 'garage',
    'app.kubernetes.io/instance': store.name,
    'app.kubernetes.io/component': tierOf(settings),
    ...memberSelector(store),
    ...workloadSelector(store, workload),
    [LABEL.tier]: tierOf(settings),
    [LABEL.serving]: servingAtStart(store, workload, settings),
  };
}

/**
 * A restarted pod serves again with no Job. But an empty or old database would deny keys that are valid, and take ended ones.
 * So the Job lets a restored member serve after its tables are repaired, if another member can serve until then.
 */
function servingAtStart({ draining, members, pools }: Topology, workload: string, settings: MemberSettings): Serving {
  if (draining.includes(workload)) return 'never';
  const isRestored = members.some(({ name, restore }) => restore && name === settings.name);
  const standsIn = (other: MemberSettings): boolean =>
    tierOf(other) === tierOf(settings) && !draining.includes(other.name);
  return isRestored && [...members.filter(({ restore }) => !restore), ...pools].some(standsIn) ? 'false' : 'true';
}

/** @param only the names of some of its volumes */
export function dataMounts(settings: MemberSettings, only?: string[]): k8s.VolumeMount[] {
  return settings.volumes
    .filter(({ name }) => only?.includes(name) ?? true)
    .map((volume) => ({
      name: carrierOf(settings, volume).name,
      mountPath: mountPath(volume.name),
      subPath: volume.subPath,
    }));
}

export function garageContainer(
  store: Topology,
  settings: MemberSettings,
  pod: PodSettings,
  own: { configFile: string; rpcHostPort?: number; mounts?: k8s.VolumeMount[] },
): k8s.Container {
  const { logFilter, ports } = store.server;
  const listening = { tcpSocket: { port: k8s.IntOrString.fromString('admin') } };
  // Not files: Garage refuses the group permission that fsGroup gives them.
  const secrets = ownSecretsOf(store).map((which) => secretEnv(OWN_SECRETS[which].variable, sourceOf(store, which)!));
  const overridesLog = pod.env?.some(({ name }) => name === 'RUST_LOG');
  return mainContainer(pod, {
    name: 'garage',
    command: ['/garage', 'server'],
    env: [
      fieldEnv('POD_NAME', 'metadata.name'),
      { name: 'GARAGE_CONFIG_FILE', value: own.configFile },
      ...secrets,
      ...(logFilter && !overridesLog ? [{ name: 'RUST_LOG', value: logFilter }] : []),
    ],
    ports: Object.entries(ports)
      .filter(([, containerPort]) => containerPort)
      .map(([name, containerPort]) => ({
        name,
        containerPort,
        hostPort: name === 'rpc' ? own.rpcHostPort : undefined,
      })),
    volumeMounts: [CONFIG_MOUNT, ...dataMounts(settings), ...(own.mounts ?? [])],
    startupProbe: { ...listening, periodSeconds: 1, failureThreshold: startupSeconds(pod) },
    livenessProbe: { ...listening, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 6 },
    readinessProbe: readiness(store),
  });
}

/** Garage migrates its database before it listens. 2.2 does not, and its pods stay as they were, so that they need no restart. */
const startupSeconds = ({ image }: PodSettings): number => (isBefore(garageVersionOf(image), [2, 3]) ? 120 : 6 * 3600);

/** Below factor 3, one absent member turns `/health` to 503 on all, while reads still work. */
function readiness(store: Topology): k8s.Probe {
  const hasPeers = (): boolean =>
    !!whyIncomplete(store) || rosterOf({ ...store, draining: [] }).filter((entry) => entry.capacityBytes).length > 1;
  if (store.server.replicationFactor < 3 && hasPeers()) {
    const command = ['/garage', '-c', `${CONFIG_DIR}/${LOCAL_FILE}`, 'json-api', 'ListAdminTokens'];
    return { exec: { command }, periodSeconds: 5, timeoutSeconds: 5 };
  }
  const httpGet = { path: '/health', port: k8s.IntOrString.fromString('admin') };
  return { httpGet, periodSeconds: 1, timeoutSeconds: 3, failureThreshold: 10 };
}

/**
 * Containers that only pass time, while the member's Service learns the new pod's IP.
 * Garage dials its peers once at start and then not for a minute, and its image has no `sleep`.
 * It takes two turns of the kubelet, and preparing the volumes is one.
 */
export function pauses(pod: PodSettings): k8s.Container[] {
  return [1, 2].map((n) => container(pod, { name: `await-endpoint-${n}`, command: ['/garage', '--version'] }));
}
