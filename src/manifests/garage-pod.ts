import { k8s } from 'cdk8s-plus-28';
import { mountPath } from './garage-toml';
import { memberSelector } from './object';
import { container, mainContainer, secretEnv } from './pod';
import { LABEL } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import type { Topology } from '../spec/store';

export const CONFIG_DIR = '/etc/garage';
export const CONFIG_VOLUME = 'config';

/** Selectors are immutable, so the API server refuses the two edits that would stop Garage or empty it. */
export function workloadSelector(store: Topology, workload: string): Record<string, string> {
  return {
    [LABEL.store]: store.name,
    [LABEL.workload]: workload,
    [LABEL.factor]: String(store.server.replicationFactor),
    [LABEL.engine]: store.server.engine,
  };
}

export function garageLabels(store: Topology, workload: string): Record<string, string> {
  return {
    'app.kubernetes.io/name': 'garage',
    'app.kubernetes.io/instance': store.name,
    'app.kubernetes.io/component': 'storage',
    ...memberSelector(store),
    ...workloadSelector(store, workload),
    [LABEL.tier]: 'storage',
    // In the template, so that a restarted pod serves again with no Job.
    [LABEL.serving]: 'true',
  };
}

export function garageContainer(store: Topology, pod: PodSettings, volumes: { name: string }[]): k8s.Container {
  const listening = { tcpSocket: { port: k8s.IntOrString.fromString('admin') } };
  return mainContainer(pod, {
    name: 'garage',
    command: ['/garage', 'server'],
    env: [
      { name: 'GARAGE_CONFIG_FILE', value: `${CONFIG_DIR}/garage.toml` },
      // Not files: Garage refuses the group permission that fsGroup gives them.
      secretEnv('GARAGE_RPC_SECRET', store.rpcSecret),
      secretEnv('GARAGE_ADMIN_TOKEN', store.adminToken),
    ],
    ports: Object.entries(store.server.ports).map(([name, containerPort]) => ({ name, containerPort })),
    volumeMounts: [
      { name: CONFIG_VOLUME, mountPath: CONFIG_DIR, readOnly: true },
      ...volumes.map(({ name }) => ({ name, mountPath: mountPath(name) })),
    ],
    startupProbe: { ...listening, periodSeconds: 1, failureThreshold: 120 },
    livenessProbe: { ...listening, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 6 },
    readinessProbe: readiness(store),
  });
}

/** Below factor 3, one absent member turns `/health` to 503 on all, while reads still work. */
function readiness(store: Topology): k8s.Probe {
  if (store.server.replicationFactor < 3 && store.members.length > 1) {
    return { exec: { command: ['/garage', 'json-api', 'ListAdminTokens'] }, periodSeconds: 5, timeoutSeconds: 5 };
  }
  const httpGet = { path: '/health', port: k8s.IntOrString.fromString('admin') };
  return { httpGet, periodSeconds: 1, timeoutSeconds: 3, failureThreshold: 10 };
}

/**
 * Containers that only pass time, while the member's Service learns the new pod's IP.
 * Garage dials its peers once at start and then not for a minute, and its image has no `sleep`.
 */
export function pauses(pod: PodSettings): k8s.Container[] {
  return [1, 2].map((n) => container(pod, { name: `await-endpoint-${n}`, command: ['/garage', '--version'] }));
}
