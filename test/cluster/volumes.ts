import { randomBytes } from 'node:crypto';
import type { Namespace } from './namespace';

/** Runs a script on the volumes of the first member, and resolves to what it prints. */
export async function onVolumesOf(namespace: Namespace, script: string) {
  const name = `shell-${randomBytes(3).toString('hex')}`;
  const [{ spec }] = await namespace.memberPods();
  const { volumeMounts, securityContext } = spec.containers[0];
  const containers = [{ name, image: 'busybox:stable', command: ['sh', '-ec', script], volumeMounts, securityContext }];
  const pod = {
    nodeName: spec.nodeName,
    securityContext: spec.securityContext,
    volumes: spec.volumes,
    restartPolicy: 'Never',
    containers,
  };
  await namespace.applyObjects({
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name },
    spec: { template: { spec: pod } },
  });
  return namespace.expectJob(name);
}
