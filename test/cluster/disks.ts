import { randomInt } from 'node:crypto';
import type { Namespace } from './namespace';
import { data } from '../support/app';

/** Runs a script on a Node, in the directory that a test's pools use. */
export async function onNode(namespace: Namespace, nodeName: string, script: string) {
  const name = `on-node-${randomInt(1e6)}`;
  const container = {
    name,
    image: 'busybox:stable',
    command: ['sh', '-ec', script],
    workingDir: '/host',
    volumeMounts: [{ name: 'host', mountPath: '/host' }],
  };
  const volumes = [{ name: 'host', hostPath: { path: `/var/lib/${namespace.name}`, type: 'DirectoryOrCreate' } }];
  await namespace.applyObjects({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name },
    spec: { nodeName, restartPolicy: 'Never', containers: [container], volumes },
  });
  await namespace.kubectl('wait', '--for=jsonpath={.status.phase}=Succeeded', '--timeout=90s', `pod/${name}`);
  return namespace.kubectl('logs', name);
}

export const poolPaths = ({ name }: Namespace) => ({
  metadataPath: `/var/lib/${name}/meta`,
  disks: ['one', 'two'].map((disk) => ({ name: disk, path: `/var/lib/${name}/${disk}`, ...data })),
  hostPort: randomInt(20000, 29000),
});

/** Gives a member that has claims new, empty ones. */
export async function wipe(namespace: Namespace, member: string) {
  const claims = (await namespace.get('pvc', '-l', `cdk8s-garage.io/workload=${member}`)).items.map(
    ({ metadata }) => metadata.name,
  );
  await namespace.kubectl('scale', 'statefulset', member, '--replicas=0');
  await namespace.kubectl('delete', 'pvc', ...claims);
  await namespace.kubectl('scale', 'statefulset', member, '--replicas=1');
}
