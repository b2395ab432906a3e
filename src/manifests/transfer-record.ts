// Where a restore or a copy records what it has done, and its right to do so. All four objects have one name.
import { configMap, type KubeObject, type Metadata } from './object';
import { RECORD_KEYS } from '../spec/transfer-job';

const RBAC = 'rbac.authorization.k8s.io';

/** The pod adds the other entries, which no applier then takes away. */
export const recordConfigMap = (metadata: Metadata): KubeObject => configMap(metadata, { [RECORD_KEYS.version]: '1' });

export const recordAccount = (metadata: Metadata): KubeObject => ({
  apiVersion: 'v1',
  kind: 'ServiceAccount',
  metadata,
});

/** @param secrets those that its pod reads by itself */
export function recordRole(metadata: Metadata, secrets: string[]): KubeObject {
  const resourceNames = [metadata.name];
  const rules = [
    { apiGroups: [''], resources: ['configmaps'], resourceNames, verbs: ['get', 'patch'] },
    { apiGroups: [RBAC], resources: ['roles'], resourceNames, verbs: ['get'] },
    ...(secrets.length > 0
      ? [{ apiGroups: [''], resources: ['secrets'], resourceNames: secrets, verbs: ['get'] }]
      : []),
  ];
  return { apiVersion: `${RBAC}/v1`, kind: 'Role', metadata, rules };
}

export function recordBinding(metadata: Metadata, account = metadata.name): KubeObject {
  return {
    apiVersion: `${RBAC}/v1`,
    kind: 'RoleBinding',
    metadata,
    roleRef: { apiGroup: RBAC, kind: 'Role', name: metadata.name },
    subjects: [{ kind: 'ServiceAccount', name: account, namespace: metadata.namespace }],
  };
}
