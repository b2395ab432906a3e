import type { AdminTarget } from '../../clients/admin';
import type { BucketInfo, KeyInfo, Reads } from '../../clients/admin-types';
import type { Credentials, S3Access } from '../../clients/s3/request';
import { clientService, hostPort } from '../../spec/names';
import { hashOf } from '../../spec/published';
import { both } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { upstreamOf } from '../topology/endpoints';
import { clusterIp, storeAdmins } from '../topology/members';

/** What Garage holds, from two lists. Details are read only if they are asked for. */
export interface Inventory {
  /** The member that is asked about one bucket or key. Two that are asked for one bucket at once can both make it. */
  adminFor(name: string): AdminTarget;
  /** Bucket ids by global alias. */
  buckets: Map<string, string>;
  /** Global aliases by bucket id, for every bucket. */
  aliases: Map<string, string[]>;
  /** Bucket ids by `<key id> <local alias>`. */
  localAliases: Map<string, string>;
  /** The namespace of each bucket in the spec. */
  declared: Map<string, string | undefined>;
  /** By id. */
  keys: Map<string, Reads['ListKeys'][number]>;
  /** @param name that of its declaration */
  bucketInfo(name: string, id: string): BucketInfo;
  /** It may lack the secret, which `keyInfo` gives. */
  keyDetails(name: string, id: string): KeyInfo;
}

const LIST_TIMEOUT_MS = 60_000;
const MOST_MEMBERS = 3;
const ENTRIES_FOR_A_MEMBER = 20;
/** Below this, a call for each costs less than the details of all. */
const ENTRIES_FOR_A_LIST = 10;
const STALLS_UNTIL_ONE_MEMBER = 3;

/** @param entries how many buckets or keys are to be seen to */
export function inventoryOf(run: RunState, entries: number): Inventory {
  const admins = adminsFor(run, entries);
  const [buckets, keys] = both(
    () => run.snapshot.admin(admins[0], 'ListBuckets'),
    () => run.snapshot.admin(admins[0], 'ListKeys'),
  );
  const { snapshot, thorough } = run;
  const adminFor = (name: string): AdminTarget => admins[parseInt(hashOf(name), 16) % admins.length];
  const detailsIn = <List extends 'ListBucketsInfo' | 'ListKeysInfo'>(
    list: List,
  ): ((id: string) => Reads[List][number] | undefined) => {
    let byId: Map<string, Reads[List][number]> | undefined;
    return (id) => {
      if (!thorough || entries < ENTRIES_FOR_A_LIST || !snapshot.offers(admins[0], list)) return undefined;
      const details: (BucketInfo | KeyInfo)[] = snapshot.admin({ ...admins[0], timeoutMs: LIST_TIMEOUT_MS }, list);
      byId ??= new Map(details.map((entry) => ['id' in entry ? entry.id : entry.accessKeyId, entry]));
      return byId.get(id);
    };
  };
  const listedBucket = detailsIn('ListBucketsInfo');
  const listedKey = detailsIn('ListKeysInfo');
  return {
    adminFor,
    bucketInfo: (name, id) => listedBucket(id) ?? snapshot.admin(adminFor(name), 'GetBucketInfo', { id }),
    keyDetails: (name, id) => listedKey(id) ?? keyInfo(run, adminFor(name), id),
    buckets: new Map(buckets.flatMap(({ id, globalAliases }) => globalAliases.map((alias) => [alias, id]))),
    aliases: new Map(buckets.map(({ id, globalAliases }) => [id, globalAliases])),
    localAliases: new Map(
      buckets.flatMap(({ id, localAliases }) =>
        localAliases.map(({ accessKeyId, alias }) => [`${accessKeyId} ${alias}`, id]),
      ),
    ),
    declared: new Map(run.spec.buckets.map(({ name, namespace }) => [name, namespace])),
    keys: new Map(keys.map((key) => [key.id, key])),
  };
}

function adminsFor(run: RunState, entries: number): AdminTarget[] {
  const admins = storeAdmins(run);
  // The work leaves a member that keeps failing, once and no further, since a call that hangs may still be carried out.
  const failing = run.memory.unavailable[STALLS_UNTIL_ONE_MEMBER - 1];
  if (failing) return [admins.find(({ name }) => name !== failing) ?? admins[0]];
  // One unless the mode lets each see at once what another has made.
  const spreads = run.spec.server.consistencyMode === 'consistent';
  return admins.slice(0, spreads ? Math.min(MOST_MEMBERS, Math.ceil(entries / ENTRIES_FOR_A_MEMBER) || 1) : 1);
}

export const keyInfo = ({ snapshot }: RunState, admin: AdminTarget, id: string): KeyInfo =>
  snapshot.admin(admin, 'GetKeyInfo', { id, showSecretKey: 'true' });

export function s3AccessOf(run: RunState, { accessKeyId, secretAccessKey = '' }: KeyInfo): S3Access {
  const { upstream, region, server } = run.spec;
  const credentials: Credentials = { accessKeyId, secretAccessKey };
  if (upstream?.s3Endpoint) return { url: upstream.s3Endpoint, region, credentials, ca: upstreamOf(run)?.ca };
  return {
    url: `http://${hostPort(clusterIp(run, clientService(run.spec)), server.ports.s3)}`,
    region,
    credentials,
  };
}

export const unite = <Item>(...lists: (readonly Item[] | undefined)[]): Item[] => [
  ...new Set(lists.flatMap((list) => list ?? [])),
];

export const orNone = <Item>(list: Item[] = []): Item[] | undefined => (list.length > 0 ? list : undefined);
