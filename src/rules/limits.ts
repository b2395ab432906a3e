import { SUBJECT, type Rule } from './rule';

/** The ledger and the status must each fit one ConfigMap, and the names of the Secrets one Role. */
export const LIMITS = {
  buckets: 2500,
  keys: 2500,
  grants: 10_000,
  'grants to one key': 500,
  'bytes of Secret names': 170_000,
};

export const limitRules: Rule[] = [
  {
    id: 'store-limits',
    level: 'error',
    summary: `A store passes a limit: ${Object.entries(LIMITS)
      .map(([what, most]) => `${most} ${what}`)
      .join(', ')}.`,
    *check({ buckets, keys }) {
      const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
      const counts: Record<keyof typeof LIMITS, number> = {
        buckets: buckets.length,
        keys: keys.length,
        grants: total(keys.map(({ grants }) => grants.length)),
        'grants to one key': keys.reduce((most, { grants }) => Math.max(most, grants.length), 0),
        'bytes of Secret names': total(
          keys.map(({ secretName = '', importFrom }) => secretName.length + (importFrom?.name.length ?? 0) + 3),
        ),
      };
      for (const [what, most] of Object.entries(LIMITS)) {
        const count = counts[what as keyof typeof LIMITS];
        if (count > most) {
          yield [
            SUBJECT.store,
            `it has ${count} ${what}, and the limit is ${most}; move some to a handle on this store, or use 'allBuckets'`,
          ];
        }
      }
    },
  },
];
