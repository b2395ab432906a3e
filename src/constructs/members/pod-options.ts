import { k8s, type ContainerResources, type Cpu, type ISecret } from 'cdk8s-plus-28';
import type { PodSettings } from '../../spec/pod';
import { toQuantity } from '../../spec/quantity';
import { plain } from '../internal/manifest';
import { toBytes } from '../internal/units';

/** When the kubelet pulls an image. */
export enum GaragePullPolicy {
  /** At every start. */
  ALWAYS = 'always',
  /** When the Node lacks it. */
  IF_NOT_PRESENT = 'if-not-present',
  /** Never. */
  NEVER = 'never',
}

/** Settings of a pod. One that is given replaces its default whole, so `{}` or `[]` removes the default. */
export interface GaragePodOptions {
  /**
   * The container image.
   *
   * @default - the store's `image` for Garage, and `docker.io/library/node:26-alpine` for the Job
   */
  readonly image?: string;

  /**
   * When to pull the image.
   *
   * @default GaragePullPolicy.IF_NOT_PRESENT
   */
  readonly imagePullPolicy?: GaragePullPolicy;

  /**
   * Credentials for the image's registry.
   *
   * @default - none
   */
  readonly imagePullSecrets?: ISecret[];

  /**
   * Requests and limits.
   *
   * @default - Garage requests 50m CPU and 128Mi and has no limit; the Job requests 50m and 64Mi, with a limit of 256Mi
   */
  readonly resources?: ContainerResources;

  /**
   * Labels that the Node must have.
   *
   * @default - any Node
   */
  readonly nodeSelector?: Record<string, string>;

  /**
   * Taints that the pod tolerates.
   *
   * @default - none
   */
  readonly tolerations?: k8s.Toleration[];

  /**
   * Node and pod affinity.
   *
   * @default - none
   */
  readonly affinity?: k8s.Affinity;

  /**
   * How pods are spread. One without a `labelSelector` counts the store's members of the same tier.
   *
   * @default - members prefer different hosts
   */
  readonly topologySpreadConstraints?: k8s.TopologySpreadConstraint[];

  /**
   * The name of a PriorityClass.
   *
   * @default - the cluster's default priority
   */
  readonly priorityClassName?: string;

  /**
   * Labels for the pod, beside those that the library manages.
   *
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Annotations for the pod.
   *
   * @default - none
   */
  readonly annotations?: Record<string, string>;

  /**
   * More environment variables.
   *
   * @default - none
   */
  readonly env?: k8s.EnvVar[];

  /**
   * ConfigMaps and Secrets to take variables from. On Garage's pods each needs a prefix.
   *
   * @default - none
   */
  readonly envFrom?: k8s.EnvFromSource[];

  /**
   * The pod's security context. On OpenShift, pass `{}` so that the platform assigns the ids.
   *
   * @default - user, group and fsGroup 1000
   */
  readonly securityContext?: k8s.PodSecurityContext;

  /**
   * The containers' security context.
   *
   * @default - all that Pod Security `restricted` asks for, and a read-only root
   */
  readonly containerSecurityContext?: k8s.SecurityContext;

  /**
   * More containers beside Garage, hardened as it is unless they have a security context. A member serves only while all are ready.
   *
   * @default - none
   */
  readonly sidecars?: k8s.Container[];

  /**
   * Containers that run before the library's own, hardened in the same way.
   *
   * @default - none
   */
  readonly initContainers?: k8s.Container[];

  /**
   * More volumes. Your containers can also mount a member's own, named `meta`, `data` and as its disks. A shared claim is there once, whole.
   *
   * @default - none
   */
  readonly volumes?: k8s.Volume[];

  /**
   * Mounts of `volumes` in the main container.
   *
   * @default - none
   */
  readonly volumeMounts?: k8s.VolumeMount[];

  /**
   * A ServiceAccount of yours, whose own setting then says whether its token is mounted. The Job always has its own.
   *
   * @default - the namespace's default, with no token
   */
  readonly serviceAccountName?: string;
}

const PULL_POLICIES = { always: 'Always', 'if-not-present': 'IfNotPresent', never: 'Never' };

/** Lays options over inherited settings. Labels, annotations and variables merge; the rest replace. */
export function podSettings(base: PodSettings, options: GaragePodOptions = {}): PodSettings {
  const { imagePullPolicy, imagePullSecrets, resources, labels, annotations, env, ...same } = options;
  const overridden = new Set(env?.map(({ name }) => name));
  const given: Partial<PodSettings> = {
    ...same,
    sidecars: asJson(same.sidecars, k8s.toJson_Container),
    initContainers: asJson(same.initContainers, k8s.toJson_Container),
    volumes: asJson(same.volumes, k8s.toJson_Volume),
    imagePullPolicy: imagePullPolicy && PULL_POLICIES[imagePullPolicy],
    imagePullSecrets: imagePullSecrets?.map(({ name }) => name),
    resources: resources && { requests: amounts(resources, 'request'), limits: amounts(resources, 'limit') },
    labels: labels && { ...base.labels, ...labels },
    annotations: annotations && { ...base.annotations, ...annotations },
    env: env && [...(base.env ?? []).filter(({ name }) => !overridden.has(name)), ...env],
  };
  return { ...base, ...plain(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined))) };
}

/** Some fields are spelled otherwise in these types than in Kubernetes, such as `downwardApi`. */
const asJson = <Item>(items: Item[] | undefined, toJson: (item: Item) => unknown): { name: string }[] | undefined =>
  items && JSON.parse(JSON.stringify(items.map(toJson)));

function amounts(resources: ContainerResources, side: 'request' | 'limit'): Record<string, string> | undefined {
  const cpu = resources.cpu?.[side];
  const memory = resources.memory?.[side];
  const disk = resources.ephemeralStorage?.[side];
  if (!cpu && !memory && !disk) return undefined;
  return {
    ...(cpu && { cpu: cpuQuantity(cpu) }),
    ...(memory && { memory: toQuantity(toBytes(memory)) }),
    ...(disk && { 'ephemeral-storage': toQuantity(toBytes(disk)) }),
  };
}

/** As the API server stores it: `1`, not `1000m`, and `500m`, not `0.5`. */
function cpuQuantity({ amount }: Cpu): string {
  const millis = Math.round(parseFloat(amount) * (amount.endsWith('m') ? 1 : 1000));
  return millis % 1000 === 0 ? String(millis / 1000) : `${millis}m`;
}
