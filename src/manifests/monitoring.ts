import { memberSelector, metadata, type KubeObject, type Metadata } from './object';
import { service } from './services';
import { LABEL, objectNames } from '../spec/names';
import type { Topology } from '../spec/store';

export interface Scrape {
  annotations: boolean;
  intervalSeconds?: number;
  labels?: Record<string, string>;
}

export function labelled(store: Topology, name: string, labels?: Record<string, string>): Metadata {
  const base = metadata(store, name);
  return { ...base, labels: { ...labels, ...base.labels } };
}

/** Over every member, since one that is unready or draining is the one to watch. */
export function metricsService(store: Topology, { annotations }: Scrape): KubeObject {
  const scrape = { 'prometheus.io/scrape': 'true', 'prometheus.io/port': String(store.server.ports.admin) };
  const meta = {
    ...labelled(store, objectNames(store.name).metricsService, { [LABEL.component]: 'metrics' }),
    annotations: annotations ? scrape : undefined,
  };
  return service(
    store,
    meta,
    { admin: undefined },
    Object.assign({ selector: memberSelector(store), publishNotReadyAddresses: true }, { clusterIP: 'None' }),
  );
}

export function serviceMonitor(store: Topology, { intervalSeconds, labels }: Scrape): KubeObject {
  const token = store.server.metricsToken;
  const endpoint = {
    port: 'admin',
    path: '/metrics',
    interval: intervalSeconds && `${intervalSeconds}s`,
    authorization: token && { credentials: { name: token.name, key: token.key } },
    // This histogram would be most of the series.
    metricRelabelings: [{ action: 'drop', sourceLabels: ['__name__'], regex: 'rpc_duration_bucket' }],
  };
  const spec = {
    selector: { matchLabels: { [LABEL.store]: store.name, [LABEL.component]: 'metrics' } },
    endpoints: [endpoint],
  };
  return {
    apiVersion: 'monitoring.coreos.com/v1',
    kind: 'ServiceMonitor',
    metadata: labelled(store, store.name, labels),
    spec,
  };
}

export const namespaceMatcher = (namespace: string | undefined): string =>
  namespace ? `namespace="${namespace}",` : '';

/** The labels that a ServiceMonitor gives this store's series, as the usual set-up for annotations does too. */
export function seriesMatcher(store: Topology): string {
  return `{${namespaceMatcher(store.namespace)}service="${objectNames(store.name).metricsService}"}`;
}
