import { secretsOf } from '../spec/store';
import { SUBJECT, type Rule } from './rule';
import { isDnsName, repeats } from './syntax';
import { qualifiedName } from '../spec/access';

export const keyRules: Rule[] = [
  {
    id: 'secret-template',
    level: 'error',
    summary: "A key's Secret has an invalid name, or one that is taken.",
    *check(store) {
      const internal = secretsOf(store).map(({ name }) => name);
      for (const key of store.keys) {
        if (!isDnsName(key.secretName)) {
          yield [SUBJECT.key(key), `'secretName' is '${key.secretName}'; use a-z, 0-9, '-' and '.'`];
        } else if (key.namespace === undefined && internal.includes(key.secretName)) {
          yield [
            SUBJECT.key(key),
            `'secretName' is '${key.secretName}', which holds the store's own credentials; choose another`,
          ];
        }
      }
      const sameName = new Set(repeats(store.keys, qualifiedName));
      for (const key of repeats(store.keys, ({ namespace, secretName }) => `${namespace}/${secretName}`)) {
        if (!sameName.has(key)) {
          yield [
            SUBJECT.key(key),
            `another key has the Secret '${key.secretName}' too; give each its own 'secretName'`,
          ];
        }
      }
    },
  },
  {
    id: 'key-access',
    level: 'warning',
    summary: 'A key can do nothing.',
    *check({ keys }) {
      for (const key of keys.filter(({ grants }) => grants.length === 0)) {
        yield [SUBJECT.key(key), `the key '${key.name}' has no rights; grant it some, as in bucket.grantRead(key)`];
      }
    },
  },
  {
    id: 'reference-granted',
    level: 'error',
    summary: "A bucket or key is outside the store's namespace.",
    *check({ buckets, keys }) {
      const message = (namespace: string): string =>
        `it is in the namespace '${namespace}', but the store is not; declare it in the store's namespace`;
      for (const bucket of buckets) if (bucket.namespace) yield [SUBJECT.bucket(bucket), message(bucket.namespace)];
      for (const key of keys) if (key.namespace) yield [SUBJECT.key(key), message(key.namespace)];
    },
  },
];
