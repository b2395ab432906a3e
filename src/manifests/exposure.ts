import type { k8s } from 'cdk8s-plus-28';
import { metadata, type KubeObject, type Metadata } from './object';
import { NGINX_BODY_SIZE, type ExposureSpec } from '../spec/exposure';
import { clientService } from '../spec/names';
import type { Topology } from '../spec/store';

const GATEWAY_API = 'gateway.networking.k8s.io/v1';

// ingress-nginx would answer 413 above 1 MB, and spool each upload to its disk.
const UPLOAD_SAFE = {
  [NGINX_BODY_SIZE]: '0',
  'nginx.ingress.kubernetes.io/proxy-request-buffering': 'off',
  'nginx.ingress.kubernetes.io/proxy-read-timeout': '600',
};

function ownMetadata(store: Topology, exposure: ExposureSpec, annotations: Record<string, string> = {}): Metadata {
  const base = metadata(store, exposure.name, { ...annotations, ...exposure.annotations });
  return { ...base, labels: { ...exposure.labels, ...base.labels } };
}

/** cert-manager reads these on an Ingress and on a Gateway. */
function certificateRequest({ tls }: ExposureSpec): Record<string, string> {
  return {
    ...(tls?.issuer && { 'cert-manager.io/issuer': tls.issuer }),
    ...(tls?.clusterIssuer && { 'cert-manager.io/cluster-issuer': tls.clusterIssuer }),
  };
}

export function ingress(store: Topology, exposure: ExposureSpec): KubeObject {
  const { api, hosts, className, tls } = exposure;
  const backend = { service: { name: clientService(store), port: { name: api } } };
  const spec: k8s.IngressSpec = {
    ingressClassName: className,
    // Host and path must reach Garage unchanged, or signatures fail.
    rules: hosts.map((host) => ({ host, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } })),
    tls: tls && [{ hosts, secretName: tls.secretName }],
  };
  const meta = ownMetadata(store, exposure, { ...(api === 's3' && UPLOAD_SAFE), ...certificateRequest(exposure) });
  return { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: meta, spec };
}

export function httpRoute(store: Topology, exposure: ExposureSpec): KubeObject {
  const rule = {
    matches: [{ path: { type: 'PathPrefix', value: '/' } }],
    backendRefs: [{ name: clientService(store), port: store.server.ports[exposure.api] }],
    // Envoy would end a transfer after 15 seconds.
    timeouts: { request: '0s' },
  };
  const spec = { parentRefs: [exposure.gateway ?? { name: exposure.name }], hostnames: exposure.hosts, rules: [rule] };
  return { apiVersion: GATEWAY_API, kind: 'HTTPRoute', metadata: ownMetadata(store, exposure), spec };
}

export function gateway(store: Topology, exposure: ExposureSpec): KubeObject {
  const { hosts, className, tls } = exposure;
  const listeners = hosts.map((hostname, n) => ({
    name: `host-${n}`,
    hostname,
    protocol: tls ? 'HTTPS' : 'HTTP',
    port: tls ? 443 : 80,
    tls: tls && { mode: 'Terminate', certificateRefs: [{ name: tls.secretName }] },
  }));
  const meta = ownMetadata(store, exposure, certificateRequest(exposure));
  return { apiVersion: GATEWAY_API, kind: 'Gateway', metadata: meta, spec: { gatewayClassName: className, listeners } };
}
