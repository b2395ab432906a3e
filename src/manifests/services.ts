import { k8s } from 'cdk8s-plus-28';
import { memberSelector, metadata, type KubeObject, type Metadata } from './object';
import { LABEL, objectNames } from '../spec/names';
import type { Ports, Topology } from '../spec/store';

export function service(store: Topology, meta: Metadata, ports: (keyof Ports)[], own: k8s.ServiceSpec): KubeObject {
  const spec: k8s.ServiceSpec = {
    ports: ports.map((name) => ({
      name,
      port: store.server.ports[name],
      targetPort: k8s.IntOrString.fromString(name),
    })),
    ...own,
  };
  return { apiVersion: 'v1', kind: 'Service', metadata: meta, spec };
}

/** A member with no role looks healthy and answers 403, so only those labelled as serving get requests. */
export function s3Service(store: Topology): KubeObject {
  return service(store, metadata(store, objectNames(store.name).s3Service), ['s3'], {
    selector: { ...memberSelector(store), [LABEL.tier]: 'storage', [LABEL.serving]: 'true' },
  });
}

/** Publishes unready pods, since the Admin API is needed most when the store is unwell. */
export function adminService(store: Topology): KubeObject {
  return service(store, metadata(store, objectNames(store.name).adminService), ['admin'], {
    selector: { ...memberSelector(store), [LABEL.serving]: 'true' },
    publishNotReadyAddresses: true,
    // Garage's lock on bucket and key changes is per node.
    sessionAffinity: 'ClientIP',
  });
}
