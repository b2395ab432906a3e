// The store and its tenants as one run sees them, with each request judged by itself. No I/O.
import type { FoundRequest, Tenant } from './survey';
import { decodeRequest } from '../../rules/request-form';
import { ACCESS_RULES, nameFault } from '../../rules/requests';
import { SUBJECT } from '../../rules/rule';
import { isDnsLabel } from '../../rules/syntax';
import { tenantLimits } from '../../rules/tenant-limits';
import { qualifiedName, type ReferenceGrantSpec } from '../../spec/access';
import { ANNOTATION } from '../../spec/names';
import { grantsForShares, originOf, parseOrigin, type Request } from '../../spec/request';
import type { StoreSpec } from '../../spec/store';
import { claimedBy } from '../access/bucket-identity';
import type { Ledger } from '../state/ledger';

export interface Examined extends Omit<FoundRequest, 'text' | 'fault'> {
  /** `<namespace>/<name>`. */
  id: string;
  origin: string;
  /** As the Job would act on it. Absent if it has faults. */
  request?: Request;
  faults: string[];
}

export interface ExaminedTenant extends Omit<Tenant, 'requests'> {
  requests: Examined[];
}

export interface CheckedRequests {
  /** The owner's spec, in which each grant names the namespaces that it counts for. */
  store: StoreSpec;
  ownersLedger: Ledger;
  /** Every name that the owner's code has for a bucket. */
  reserved: Set<string>;
  tenants: Map<string, ExaminedTenant>;
}

const MOST_FAULTS = 10;
const ERROR_RULES = [...ACCESS_RULES, tenantLimits].filter(({ level }) => level === 'error');

export function checkRequests(owners: StoreSpec, ownersLedger: Ledger, tenants: Tenant[]): CheckedRequests {
  const resolved = (grant: ReferenceGrantSpec): ReferenceGrantSpec =>
    grant.selfService
      ? { ...grant, namespaces: tenants.filter((tenant) => tenant.grant === grant).map(({ namespace }) => namespace) }
      : grant;
  const store = { ...owners, referenceGrants: owners.referenceGrants.map(resolved) };
  const reserved = [
    ...store.buckets.flatMap(claimedBy),
    ...store.deletedBuckets.map(({ name }) => name),
    ...store.keys.flatMap(({ grants }) => grants.map(({ bucket }) => bucket)),
    ...store.referenceGrants.map(({ bucket }) => bucket),
  ];
  return {
    store,
    ownersLedger,
    reserved: new Set(reserved.flatMap((name) => name ?? [])),
    tenants: new Map(
      tenants.map((tenant) => [
        tenant.namespace,
        { ...tenant, requests: tenant.requests.map((found) => examine(store, tenant, found)) },
      ]),
    ),
  };
}

function examine(store: StoreSpec, tenant: Tenant, { text, fault, ...found }: FoundRequest): Examined {
  const { namespace, grant, namespaceId, unreadable } = tenant;
  const known = { ...found, id: qualifiedName({ ...found, namespace }), origin: originOf(found.name, namespaceId ?? '') };
  const obstacle = !grant
    ? `the store has no grant with 'selfService' for the namespace ${namespace}, so its keys are ended and its buckets stay`
    : !namespaceId
      ? `the Job cannot read the Namespace ${namespace}, which the request's Role must allow: ${unreadable?.problem}`
      : (fault ?? nameFault(found.name));
  const decoded = obstacle ? [obstacle] : decodeRequest(text);
  if (Array.isArray(decoded)) return { ...known, faults: decoded };
  const faults = faultsOf(store, tenant, decoded);
  return { ...known, faults, request: faults.length > 0 ? undefined : placed(decoded, namespace, known.origin) };
}

/** It stops at the first few, so that a request of nothing but faults costs no more than a sound one. */
function faultsOf(store: StoreSpec, { namespace, grant }: Tenant, request: Request): string[] {
  for (const [what, most = Infinity] of [
    ['buckets', grant!.maxBuckets],
    ['keys', grant!.maxKeys],
  ] as const) {
    if (request[what].length > most) {
      return [`it has ${request[what].length} ${what}, and the namespace may have ${most}; drop some`];
    }
  }
  const buckets = request.buckets.map((bucket) => ({ ...bucket, namespace }));
  const alone: StoreSpec = {
    ...store,
    ...{ members: [], pools: [], externalNodes: [], adminTokens: [] },
    buckets,
    keys: request.keys.map((key) => ({ ...key, namespace })),
    deletedBuckets: request.deletedBuckets.map((name) => ({ name })),
    referenceGrants: [...store.referenceGrants.filter(({ bucket }) => !bucket), ...buckets.flatMap(grantsForShares)],
  };
  const faults = buckets
    .flatMap((bucket) => bucket.sharedWith ?? [])
    .filter((share) => !isDnsLabel(share.namespace) || share.namespace === namespace)
    .slice(0, 1)
    .map((share) => `a bucket is shared with '${share.namespace}'; name another namespace, in full`);
  for (const rule of ERROR_RULES) {
    for (const [subject, message] of rule.check(alone)) {
      if (faults.push(subject === SUBJECT.store ? message : `${subject}: ${message}`) >= MOST_FAULTS) return faults;
    }
  }
  return faults;
}

/** Its namespace is where it was found. A key's name has its origin, so that Garage knows it when the ledger does not. */
function placed({ buckets, keys, deletedBuckets }: Request, namespace: string, origin: string): Request {
  const annotation = { [ANNOTATION.request]: parseOrigin(origin).request };
  return {
    buckets: buckets.map((bucket) => ({ ...bucket, namespace, origin })),
    keys: keys.map((key) => ({
      ...key,
      name: `${origin}/${key.name}`,
      namespace,
      origin,
      secret: { ...key.secret, annotations: { ...key.secret?.annotations, ...annotation } },
    })),
    deletedBuckets,
  };
}

/** @param key its name in the ledger */
export function homeOfKey(key: string): { namespace: string; origin?: string } {
  const [namespace, origin] = key.split('/');
  return { namespace, origin };
}

/** The request that something came from, or `unseen` if it may be there. Undefined if it is certainly gone, or has no grant. */
export function sourceOf(
  { tenants }: CheckedRequests,
  { namespace = '', origin }: { namespace?: string; origin?: string },
): Examined | 'unseen' | undefined {
  const { grant, namespaceId, requests = [], unreadable } = tenants.get(namespace) ?? {};
  if (!grant || (namespaceId && namespaceId !== parseOrigin(origin).namespaceId)) return undefined;
  return requests.find((request) => request.origin === origin) ?? (unreadable && 'unseen');
}
