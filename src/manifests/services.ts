import { k8s } from 'cdk8s-plus-28';
import { memberSelector, metadata, type KubeObject, type Metadata } from './object';
import { LABEL, objectNames } from '../spec/names';
import type { Ports } from '../spec/server';
import type { Topology } from '../spec/store';

/** @param nodePorts the listeners to publish if they are on, each with its node port if it has one */
export function service(store: Topology, meta: Metadata, nodePorts: Partial<Ports>, own: k8s.ServiceSpec): KubeObject {
  const ports = Object.entries(nodePorts).flatMap(([name, nodePort]) => {
    const port = store.server.ports[name as keyof Ports];
    return port ? { name, port, nodePort, targetPort: k8s.IntOrString.fromString(name) } : [];
  });
  return { apiVersion: 'v1', kind: 'Service', metadata: meta, spec: { ports, ...own } };
}

/** A member with no role looks healthy and answers 403, so only those labelled as serving get requests. */
export function s3Service(store: Topology, name: string, tier: 'storage' | 'gateway'): KubeObject {
  return service(
    store,
    metadata(store, name),
    { s3: undefined, web: undefined, k2v: undefined },
    {
      selector: { ...memberSelector(store), [LABEL.tier]: tier, [LABEL.serving]: 'true' },
    },
  );
}

/** Publishes unready pods, since the Admin API is needed most when the store is unwell. */
export function adminService(store: Topology): KubeObject {
  return service(
    store,
    metadata(store, objectNames(store.name).adminService),
    { admin: undefined },
    {
      selector: { ...memberSelector(store), [LABEL.serving]: 'true' },
      publishNotReadyAddresses: true,
      // Garage's lock on bucket and key changes is per node.
      sessionAffinity: 'ClientIP',
    },
  );
}
