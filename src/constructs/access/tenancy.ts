import { Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { binding, tenantRole } from '../../manifests/rbac';
import { provisionerOf } from '../cluster/provisioner';
import type { Store } from '../internal/store';

/** A construct's namespace as the spec has it. What the store itself declares is in the store's, whatever its chart's. */
export function homeOf(construct: IConstruct, store: Store, stated?: string): string | undefined {
  if (stated === undefined && construct.node.scopes.includes(store.cluster)) return undefined;
  return store.foreign(stated ?? Chart.of(construct).namespace);
}

/** The Role goes in the tenant's chart, so that the tenant's own apply lets the Job write there. */
export function admitJob(construct: IConstruct, store: Store, namespace: string): void {
  if (store.tenants.has(namespace)) return;
  store.tenants.add(namespace);
  const { spec } = store;
  provisionerOf(store.cluster)._watchTenants();
  const id = `Garage-${spec.namespace}-${spec.name}-${namespace}`;
  store.emit(Chart.of(construct), `${id}-Role`, () => tenantRole(spec, namespace));
  store.emit(Chart.of(construct), `${id}-RoleBinding`, () => binding(spec, tenantRole(spec, namespace)));
}
