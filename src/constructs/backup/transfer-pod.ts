import { NODE_IMAGE } from '../../spec/images';
import type { PodSettings } from '../../spec/pod';
import type { Topology } from '../../spec/store';
import { podSettings, type GaragePodOptions } from '../members/pod-options';

const RESOURCES = { requests: { cpu: '50m', memory: '128Mi' } };

/** It follows the store's Job, so that a registry's mirror, OpenShift or a mesh is configured once. */
export function transferPod(
  base: Partial<PodSettings> | undefined,
  options: GaragePodOptions = {},
  namespace?: string,
  store?: Topology,
): PodSettings {
  const job = store?.provisioner.pod;
  const { securityContext, containerSecurityContext, annotations, tolerations } = job ?? {};
  const image = options.image
    ? { image: options.image }
    : { image: job?.image ?? NODE_IMAGE, imagePullPolicy: job?.imagePullPolicy };
  const inherited = { securityContext, containerSecurityContext, annotations, tolerations, ...base, ...image };
  const pod = podSettings({ ...inherited, resources: RESOURCES }, options);
  const jobSecrets = store?.namespace === namespace ? job?.imagePullSecrets : undefined;
  const secrets = [...new Set([...(pod.imagePullSecrets ?? []), ...(jobSecrets ?? [])])];
  return { ...pod, imagePullSecrets: secrets.length > 0 ? secrets : undefined };
}
