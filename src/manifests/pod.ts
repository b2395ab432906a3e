import type { k8s } from 'cdk8s-plus-28';
import type { PodSettings } from '../spec/pod';
import type { SecretRef, Topology } from '../spec/store';

export const DEFAULT_IDS = { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 };

// On the container, so that a user who replaces the pod's ids stays within Pod Security `restricted`.
export const HARDENED: k8s.SecurityContext = {
  runAsNonRoot: true,
  readOnlyRootFilesystem: true,
  allowPrivilegeEscalation: false,
  capabilities: { drop: ['ALL'] },
  seccompProfile: { type: 'RuntimeDefault' },
};

/** A container with the user's image, resources and security context. */
export function container(pod: PodSettings, own: k8s.Container): k8s.Container {
  return {
    image: pod.image,
    imagePullPolicy: pod.imagePullPolicy ?? 'IfNotPresent',
    resources: pod.resources as k8s.ResourceRequirements,
    securityContext: pod.containerSecurityContext ?? HARDENED,
    terminationMessagePolicy: 'FallbackToLogsOnError',
    ...own,
  };
}

export function mainContainer(pod: PodSettings, own: k8s.Container): k8s.Container {
  const env = [...(own.env ?? []), ...(pod.env ?? [])];
  const volumeMounts = [...(own.volumeMounts ?? []), ...(pod.volumeMounts ?? [])];
  return container(pod, { ...own, env, envFrom: pod.envFrom, volumeMounts });
}

/** Our programs need no token, but what runs beside them under the user's own account may. */
export const mountsToken = ({ serviceAccountName }: PodSettings): false | undefined =>
  serviceAccountName ? undefined : false;

export function podTemplate(pod: PodSettings, labels: Record<string, string>, own: k8s.PodSpec): k8s.PodTemplateSpec {
  const hardened = (containers: k8s.Container[] = []): k8s.Container[] =>
    containers.map((each) => ({ securityContext: pod.containerSecurityContext ?? HARDENED, ...each }));
  return {
    metadata: { labels: { ...pod.labels, ...labels }, annotations: pod.annotations },
    spec: {
      // The variables of a Service named garage-… would read as Garage's own settings.
      enableServiceLinks: false,
      imagePullSecrets: pod.imagePullSecrets?.map((name) => ({ name })),
      nodeSelector: pod.nodeSelector,
      tolerations: pod.tolerations,
      affinity: pod.affinity as k8s.Affinity,
      topologySpreadConstraints: pod.topologySpreadConstraints as k8s.TopologySpreadConstraint[],
      priorityClassName: pod.priorityClassName,
      serviceAccountName: pod.serviceAccountName,
      securityContext: { fsGroupChangePolicy: 'OnRootMismatch', ...(pod.securityContext ?? DEFAULT_IDS) },
      ...own,
      ...(pod.initContainers && { initContainers: [...hardened(pod.initContainers), ...(own.initContainers ?? [])] }),
      containers: [...own.containers, ...hardened(pod.sidecars)],
      volumes: [...(own.volumes ?? []), ...(pod.volumes ?? [])],
    },
  };
}

export function fieldEnv(name: string, fieldPath: string): k8s.EnvVar {
  return { name, valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath } } };
}

export function secretEnv(name: string, secret: SecretRef): k8s.EnvVar {
  return { name, valueFrom: { secretKeyRef: { name: secret.name, key: secret.key } } };
}

/** For a pod with an init container on the Job's image. */
export function pullingJobsImage({ provisioner }: Topology, pod: PodSettings): PodSettings {
  const secrets = new Set([...(pod.imagePullSecrets ?? []), ...(provisioner.pod?.imagePullSecrets ?? [])]);
  return secrets.size > 0 ? { ...pod, imagePullSecrets: [...secrets] } : pod;
}

/** Garage's image has no shell, so what works on its files beside it runs on the Job's. */
export function onJobsImage({ provisioner }: Topology, pod: PodSettings): PodSettings {
  return { ...pod, image: provisioner.pod!.image, imagePullPolicy: provisioner.pod!.imagePullPolicy };
}
