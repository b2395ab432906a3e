import { NODE_IMAGE } from '../../spec/images';
import type { PodSettings } from '../../spec/pod';
import type { Topology } from '../../spec/store';
import { podSettings, type GaragePodOptions } from '../members/pod-options';

const RESOURCES = { requests: { cpu: '50m', memory: '128Mi' } };

/** Whoever needs a mirror for the store's Job needs it here too, so that image and its pull secrets are the default. */
export function transferPod(
  base: Partial<PodSettings> | undefined,
  options: GaragePodOptions = {},
  namespace?: string,
  store?: Topology,
): PodSettings {
  if (options.image) return podSettings({ ...base, image: options.image, resources: RESOURCES }, options);
  const job = store?.provisioner.pod;
  const inherited = { image: job?.image ?? NODE_IMAGE, imagePullPolicy: job?.imagePullPolicy };
  const pod = podSettings({ ...base, ...inherited, resources: RESOURCES }, options);
  const jobSecrets = store?.namespace === namespace ? job?.imagePullSecrets : undefined;
  const secrets = [...new Set([...(pod.imagePullSecrets ?? []), ...(jobSecrets ?? [])])];
  return { ...pod, imagePullSecrets: secrets.length > 0 ? secrets : undefined };
}
