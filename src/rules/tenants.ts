import { SUBJECT, type Problem, type Rule } from './rule';
import { isDnsLabel, repeats } from './syntax';
import { formatBytes } from '../spec/quantity';
import type { StoreSpec } from '../spec/store';
import { Tenancy } from '../spec/tenancy';

function* denials(store: StoreSpec, tenancy: Tenancy): Generator<Problem> {
  for (const bucket of store.buckets.filter((entry) => !tenancy.allowsBucket(entry))) {
    yield [
      SUBJECT.bucket(bucket),
      `no GarageReferenceGrant on the store lets '${bucket.namespace}' make the bucket '${bucket.name}'`,
    ];
  }
  for (const key of store.keys) {
    const home = key.namespace ?? store.namespace;
    const denied = key.grants.filter((grant) => !tenancy.allowsGrant(key, grant));
    for (const { bucket, rights } of denied) {
      yield [
        SUBJECT.key(key),
        `no GarageReferenceGrant gives '${home}' ${rights.join(', ')} on the bucket '${bucket}'`,
      ];
    }
    if (denied.length === 0 && !tenancy.allowsKey(key)) {
      yield [SUBJECT.key(key), `no GarageReferenceGrant lets '${home}' make a key`];
    }
  }
}

export const tenantRules: Rule[] = [
  {
    id: 'reference-granted',
    level: 'error',
    summary: 'A bucket or key reaches across namespaces without a grant.',
    *check(store) {
      for (const [subject, denial] of denials(store, new Tenancy(store, true))) {
        yield [subject, `${denial}; have the owner write one in its own namespace`];
      }
      const tenant = store.namespace === undefined && store.keys.find(({ namespace }) => namespace);
      if (tenant) {
        yield [
          SUBJECT.store,
          `a key is in '${tenant.namespace}', whose Role must name the Job's namespace; give the store one`,
        ];
      }
    },
  },
  {
    id: 'reference-withdrawn',
    level: 'warning',
    summary: 'A bucket or key rests on a withdrawn grant.',
    *check(store) {
      const refused = new Set([...denials(store, new Tenancy(store, true))].map(String));
      for (const problem of denials(store, new Tenancy(store))) {
        if (!refused.has(String(problem))) {
          yield [problem[0], `${problem[1]} any longer, so the Job treats it as dropped; remove it`];
        }
      }
    },
  },
  {
    id: 'tenant-limits',
    level: 'error',
    summary: "A tenant passes its prefix or its quota, or asks for what only the store's namespace may have.",
    *check(store) {
      const tenancy = new Tenancy(store);
      const totals = new Map<string, number>();
      const prefixes = store.referenceGrants.flatMap(({ namespaces, bucketPrefix = '' }) =>
        namespaces.map((name) => [name, bucketPrefix.replaceAll('{namespace}', name)]),
      );
      for (const bucket of store.buckets) {
        const { namespace, maxBytes } = bucket;
        const [grant] = namespace ? tenancy.grantsTo(namespace) : [];
        if (!namespace || !grant) continue;
        const prefix = grant.bucketPrefix?.replaceAll('{namespace}', namespace) ?? '';
        for (const name of [bucket.name, ...(bucket.aliases ?? [])].filter((text) => !text.startsWith(prefix))) {
          yield [
            SUBJECT.bucket(bucket),
            `'${namespace}' may use only names that start with '${prefix}', not '${name}'; rename it`,
          ];
        }
        for (const [other, theirs] of prefixes.filter(
          ([name, text]) => name !== namespace && text.length > prefix.length,
        )) {
          const name = [bucket.name, ...(bucket.aliases ?? [])].find((text) => text.startsWith(theirs));
          if (name) {
            yield [SUBJECT.bucket(bucket), `'${name}' starts with '${theirs}', the prefix of '${other}'; rename it`];
          }
        }
        totals.set(namespace, (totals.get(namespace) ?? 0) + (maxBytes ?? 0));
        if (grant.maxBytes === undefined) continue;
        const ceiling = `'${namespace}' has a ceiling of ${formatBytes(grant.maxBytes)}`;
        if (maxBytes === undefined) {
          yield [SUBJECT.bucket(bucket), `${ceiling}; give this bucket a 'maxSize' within it`];
        } else if (totals.get(namespace)! > grant.maxBytes) {
          yield [
            SUBJECT.bucket(bucket),
            `${ceiling}, but its buckets come to ${formatBytes(totals.get(namespace)!)} with this one; lower a 'maxSize'`,
          ];
        }
      }
      for (const key of store.keys.filter(
        ({ namespace, allBuckets, createBuckets }) => namespace && (allBuckets || createBuckets),
      )) {
        yield [
          SUBJECT.key(key),
          `a key in '${key.namespace}' cannot have 'allBuckets' or 'createBuckets'; declare its buckets, and grant it those`,
        ];
      }
      for (const token of store.adminTokens.filter(({ namespace }) => namespace)) {
        yield [
          SUBJECT.adminToken(token),
          `an admin token reaches every bucket, so it cannot be in '${token.namespace}'; declare it in the store's namespace`,
        ];
      }
    },
  },
  {
    id: 'grant-source',
    level: 'error',
    summary: "A reference grant is not its owner's, names no other namespace, or has props for another kind of target.",
    *check(store) {
      const tenancy = new Tenancy(store);
      for (const grant of store.referenceGrants) {
        const { bucket, namespaces, maxRights, bucketPrefix, maxBytes, adoptableBuckets } = grant;
        const [subject, home] = [SUBJECT.referenceGrant(grant), grant.namespace ?? store.namespace];
        if (!tenancy.isByOwner(grant)) {
          yield [subject, `it is written in '${home}', which does not own its target; move it to the owner's chart`];
        }
        if (namespaces.length === 0) yield [subject, `'namespaces' is empty; name some`];
        for (const name of namespaces.filter((text) => !isDnsLabel(text) || text === home)) {
          yield [subject, `'namespaces' has '${name}'; name other namespaces, each in full`];
        }
        const idle = Object.entries(
          bucket ? { bucketPrefix, maxSize: maxBytes, adoptableBuckets } : { maxAccess: maxRights },
        );
        for (const [prop] of idle.filter(([, value]) => value !== undefined)) {
          yield [subject, `'${prop}' does nothing in a grant on a ${bucket ? 'bucket' : 'store'}; remove it`];
        }
      }
      const onStore = store.referenceGrants.filter(({ bucket, withdrawn }) => !bucket && !withdrawn);
      for (const { grant, name } of repeats(
        onStore.flatMap((entry) => entry.namespaces.map((text) => ({ grant: entry, name: text }))),
        (entry) => entry.name,
      )) {
        yield [SUBJECT.referenceGrant(grant), `'${name}' has two grants on the store; keep one, with all its limits`];
      }
    },
  },
];
