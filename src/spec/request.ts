// What a tenant in another repository asks of a store, as it stands in a ConfigMap of the tenant's namespace.
import { ACCESS_DEFAULTS, type BucketSpec, type KeySpec, type ReferenceGrantSpec } from './access';
import { LABEL } from './names';
import { escapeForAppliers } from './published';
import type { StoreAddress, StoreSpec } from './store';

export const REQUEST_VERSION = 1;
export const REQUEST_KEY = 'request.json';

/** With the counts in its grant, these bound what one tenant adds to a run and to the ledger. */
export const REQUEST_LIMITS = {
  bytes: 65_536,
  requestsInNamespace: 10,
  aliases: 3,
  shares: 5,
  grantsToKey: 20,
  placeholdersInSecret: 100,
  generations: 5,
  secretBytes: 131_072,
};

/** Of all requests to one store, whose ledger and status must each fit a ConfigMap. */
export const SELF_SERVICE_LIMITS = { namespaces: 500, buckets: 2000, keys: 2000 };

export interface Request {
  buckets: BucketSpec[];
  keys: KeySpec[];
  deletedBuckets: string[];
}

export const tooLarge = (bytes: number): string | undefined =>
  bytes > REQUEST_LIMITS.bytes
    ? `its ${REQUEST_KEY} has ${bytes} bytes, and the limit is ${REQUEST_LIMITS.bytes}; split it into several requests`
    : undefined;

export const requestLabels = ({ name, namespace }: StoreAddress): Record<string, string> => ({
  [LABEL.requestTo]: name,
  [LABEL.requestToNamespace]: namespace,
});

/**
 * Names a request for as long as its namespace lasts.
 *
 * @param namespaceId tells the namespace from an earlier one of the same name
 */
export const originOf = (request: string, namespaceId: string): string => `${request}~${namespaceId}`;

export function parseOrigin(origin = ''): { request: string; namespaceId?: string } {
  const [request, namespaceId] = origin.split('~');
  return { request, namespaceId };
}

/** One entry to a line, for small diffs. */
export function encodeRequest({ buckets, keys, deletedBuckets, referenceGrants }: StoreSpec): string {
  const withShares = (bucket: BucketSpec): BucketSpec => {
    const shares = referenceGrants
      .filter((grant) => grant.bucket === bucket.name && !grant.withdrawn)
      .flatMap(({ namespaces, maxRights = ['read'] }) =>
        namespaces.map((namespace) => ({ namespace, rights: maxRights })),
      );
    return { ...bucket, sharedWith: shares.length > 0 ? shares : undefined };
  };
  const list = <Entry extends { name: string }>(field: string, all: Entry[], as: (entry: Entry) => unknown): string => {
    const sorted = [...all].sort((a, b) => (a.name < b.name ? -1 : 1));
    return `  "${field}": [${sorted.map((entry) => `\n    ${JSON.stringify(as(entry))}`).join()}\n  ]`;
  };
  const fields = [
    `  "version": ${REQUEST_VERSION}`,
    list('buckets', buckets, withShares),
    list('keys', keys, (key) => key),
    ...(deletedBuckets.length > 0 ? [list('deletedBuckets', deletedBuckets, ({ name }) => name)] : []),
  ];
  return escapeForAppliers(`{\n${fields.join(',\n')}\n}\n`);
}

export const grantsForShares = ({ name: bucket, namespace: home, sharedWith = [] }: BucketSpec): ReferenceGrantSpec[] =>
  sharedWith.map(({ namespace, rights }) => ({
    name: `${bucket} to ${namespace}`,
    namespace: home,
    bucket,
    namespaces: [namespace],
    maxRights: rights,
  }));

/** A request in the shape of a handle's spec, so that the same constructs, rules and review serve it. */
export function specOfRequest(
  own: Pick<StoreSpec, 'name' | 'namespace' | 'requestTo'>,
  { buckets = [], keys = [], deletedBuckets = [] }: Partial<Request> = {},
): StoreSpec {
  const none = { name: '', key: '', generated: true };
  return {
    ...own,
    shape: 'handle',
    region: 'garage',
    // Only the store knows its settings, so these are the ones that refuse least.
    server: {
      replicationFactor: 3,
      consistencyMode: 'consistent',
      engine: 'lmdb',
      ports: { s3: 3900, rpc: 3901, web: 3902, admin: 3903 },
      ipv4Only: false,
      metadataFsync: true,
      dataFsync: true,
      snapshotIntervalSeconds: 0,
      tuning: {},
    },
    adminToken: none,
    upstream: { endpoint: '', token: none },
    deletionProtection: false,
    provisioner: { timeoutSeconds: 0, schedule: '', suspended: true },
    services: {},
    exposures: [],
    tasks: [],
    acknowledged: [],
    groups: {},
    members: [],
    pools: [],
    externalNodes: [],
    draining: [],
    removed: [],
    lostNodes: [],
    edgeGateways: [],
    accessDefaults: ACCESS_DEFAULTS,
    buckets: buckets.map((bucket) => ({ ...bucket, sharedWith: undefined })),
    deletedBuckets: deletedBuckets.map((name) => ({ name })),
    keys,
    adminTokens: [],
    referenceGrants: buckets.flatMap(grantsForShares),
  };
}
