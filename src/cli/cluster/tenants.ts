// Each tenant of a store and its use, for the owner.
import type { LiveStore } from './live-store';
import type { RequestsStatus } from '../../spec/answer';
import type { Status } from '../../spec/status';
import { size, oneLine, tableBlock } from '../words';

export interface TenantUse {
  namespace: string;
  /** The worst outcome of its requests, or why it has none. */
  state: string;
  problem?: string;
  /** Also those that it has dropped. */
  buckets: string[];
  keys: number;
  /** Absent if Garage was not asked. */
  bytes?: number;
  /** The ceiling in its grant. */
  maxBytes?: number;
}

/** @param bytesOf by the bucket's id */
export function tenantsOf(
  { spec }: LiveStore,
  status: Status | undefined,
  requests: RequestsStatus | undefined,
  bytesOf?: Map<string | undefined, number>,
): TenantUse[] {
  const buckets = [status, requests].flatMap((each) => [...(each?.buckets ?? []), ...(each?.retainedBuckets ?? [])]);
  const grants = spec.referenceGrants.filter(({ bucket, withdrawn }) => !bucket && !withdrawn);
  const namespaces = [
    ...grants.flatMap((grant) => grant.namespaces),
    ...[...buckets, ...spec.keys, ...(requests?.tenants ?? [])].flatMap(({ namespace }) => namespace ?? []),
  ];
  return [...new Set(namespaces)].sort().map((namespace) => {
    const isTheirs = (entry: { namespace?: string }): boolean => entry.namespace === namespace;
    const own = buckets.filter(isTheirs);
    const asked = requests?.tenants?.find(isTheirs);
    const keys = spec.keys.filter(isTheirs);
    const named = grants.find((grant) => grant.namespaces.includes(namespace));
    const isDeclared = keys.length > 0 || spec.buckets.some(isTheirs);
    const otherwise = isDeclared ? 'in this app' : stateByGrant(named);
    return {
      namespace,
      state: asked && !(isDeclared && asked.outcome === 'no request') ? asked.outcome : otherwise,
      problem: asked?.problem,
      buckets: own.map(({ name }) => name),
      keys: keys.length + (asked?.keys ?? 0),
      bytes: bytesOf && own.reduce((sum, { id }) => sum + (bytesOf.get(id) ?? 0), 0),
      maxBytes: named ? named.maxBytes : asked?.maxBytes,
    };
  });
}

export function tenantLines(tenants: TenantUse[]): string[] {
  return tableBlock(
    ['Tenant', 'State', 'Buckets', 'Keys', 'Size', 'Ceiling', ''],
    tenants.map(({ namespace, state, buckets, keys, bytes, maxBytes, problem = '' }) =>
      [namespace, state, `${buckets.length}`, `${keys}`, size(bytes), size(maxBytes), problem].map(oneLine),
    ),
  );
}

function stateByGrant(grant?: { selfService?: boolean }): 'no grant' | 'not looked at yet' | 'unused' {
  if (!grant) return 'no grant';
  return grant.selfService ? 'not looked at yet' : 'unused';
}
