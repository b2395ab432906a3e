import { ends, exposes, interrupts, type Comparison, type Dangers } from './danger';
import { qualifiedName, selfServiceGrants, type ReferenceGrantSpec } from '../../../spec/access';
import type { StoreSpec } from '../../../spec/store';
import { watchedNamespaces } from '../../../spec/tenancy';
import { without } from '../differences';

export const tenantDangers = ({ was, now }: Comparison): Dangers => [
  ...openings(was, now),
  ...selfService(was, now),
  ...deletedNamespaces(was, now),
];

function* deletedNamespaces(was: StoreSpec, now: StoreSpec): Dangers {
  const granted = ({ referenceGrants }: StoreSpec): string[] =>
    referenceGrants.filter(({ withdrawn }) => !withdrawn).flatMap(({ namespaces }) => namespaces);
  const had = watchedNamespaces(was);
  const has = watchedNamespaces(now);
  const gained = without(has, had).filter((name) => granted(was).includes(name));
  if (gained.length > 0) {
    yield ends(
      `the keys of the namespace ${gained.join(' or ')} stop working if it is deleted, or is gone already, and its buckets lose their websites and rules. For that the Job gets a ClusterRole; if you cannot apply one, set 'endKeysWithNamespace' to false`,
      'they went on working',
    );
  }
  const lost = without(had, has).filter((name) => granted(now).includes(name));
  if (lost.length > 0) {
    yield exposes(`the keys of the namespace ${lost.join(' or ')} go on working if it is deleted`, 'they ended');
  }
}

function* openings(was: StoreSpec, now: StoreSpec): Dangers {
  const permissions = ({ referenceGrants }: StoreSpec): string[] =>
    referenceGrants.flatMap(({ withdrawn, namespaces, bucket, maxRights = ['read'], adoptableBuckets = [] }) =>
      (withdrawn ? [] : namespaces).flatMap((namespace) =>
        [
          ...(bucket ? maxRights.map((right) => `make keys with ${right} on ${bucket}`) : []),
          ...adoptableBuckets.map((name) => `take over the bucket ${name}, with its objects`),
        ].map((what) => `the namespace ${namespace} may ${what}`),
      ),
    );
  for (const permission of without(permissions(now), permissions(was))) yield exposes(permission, 'it could not');
  // The keys that rested on these are in requests, which no other line tells of.
  const isUnseen = !!now.requestTo || selfServiceGrants(now).length > 0;
  for (const permission of isUnseen ? without(permissions(was), permissions(now)) : []) {
    if (permission.includes(' make keys ')) {
      yield ends(permission.replace(' may make ', ' may no longer have '), 'it could');
    }
  }
}

/** What tenants have asked for is not in these files, so each line says what may happen. */
function* selfService(was: StoreSpec, now: StoreSpec): Dangers {
  if (JSON.stringify(was.requestTo) !== JSON.stringify(now.requestTo)) {
    yield ends(
      `the request goes to ${qualifiedName(now.requestTo!)}, where its buckets start empty and its keys are new`,
      qualifiedName(was.requestTo!),
    );
  }
  const [had, has] = [was, now].map((store) => {
    const entries = selfServiceGrants(store).flatMap((grant): [string, ReferenceGrantSpec][] => {
      const labels = Object.entries(grant.namespaceSelector ?? {}).map((label) => label.join('='));
      const names = grant.namespaces.map((name) => `the namespace ${name}`);
      const selected = labels.length > 0 ? [`each namespace with ${labels.sort().join(', ')}`] : [];
      return grant.withdrawn ? [] : [...names, ...selected].map((who) => [who, grant]);
    });
    return new Map(entries);
  });
  for (const [who, grant] of has) {
    if (grant.allowWebsites && !had.get(who)?.allowWebsites) {
      yield exposes(`${who} may make its buckets public`, 'it could not');
    }
    if (grant.allowSharing && !had.get(who)?.allowSharing) {
      yield exposes(`${who} may share its buckets`, 'it could not');
    }
  }
  for (const [who, before] of had) {
    const grant = has.get(who);
    if (!grant) {
      yield ends(
        `the keys that ${who} has asked for stop working, and its buckets lose their websites and rules`,
        'it had a grant',
      );
      continue;
    }
    if (before.allowWebsites && !grant.allowWebsites) {
      yield interrupts(`the websites of ${who} are turned off`, 'allowed');
    }
    if (before.allowSharing && !grant.allowSharing) {
      yield ends(`others lose their rights on the buckets of ${who}`, 'shared');
    }
    const isLower = (limit: 'maxBytes' | 'maxBuckets' | 'maxKeys'): boolean =>
      (grant[limit] ?? Infinity) < (before[limit] ?? Infinity);
    const isNarrower = (before.allowAliases && !grant.allowAliases) || before.bucketPrefix !== grant.bucketPrefix;
    if (isNarrower || (['maxBytes', 'maxBuckets', 'maxKeys'] as const).some(isLower)) {
      yield interrupts(
        `a request of ${who} that no longer fits its grant is refused, and keeps what it has`,
        'a wider grant',
      );
    }
  }
}
