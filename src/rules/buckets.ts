import { SUBJECT, type Rule } from './rule';
import { isIntegerIn } from './syntax';

function* nameFaults(name: string): Generator<string> {
  if (name.length < 3 || name.length > 63) yield 'have 3 to 63 characters';
  if (/[^a-z0-9.-]/.test(name)) yield `hold only a-z, 0-9, '.' and '-'`;
  if (/^[.-]|[.-]$/.test(name)) yield 'start and end with a letter or digit';
  if (/^\d+(\.\d+){3}$/.test(name)) yield 'not look like an IP address';
  if (/(^|\.)xn--/.test(name)) yield `have no label that starts with 'xn--'`;
  if (name.endsWith('-s3alias')) yield `not end in '-s3alias'`;
}

export const bucketRules: Rule[] = [
  {
    id: 'bucket-name',
    level: 'error',
    summary: 'Garage would refuse the name of a bucket.',
    *check({ buckets }) {
      for (const bucket of buckets) {
        const faults = [...nameFaults(bucket.name)];
        if (faults.length > 0) {
          yield [SUBJECT.bucket(bucket), `the bucket name '${bucket.name}' must ${faults.join(', and ')}`];
        }
      }
    },
  },
  {
    id: 'quota-range',
    level: 'error',
    summary: 'A quota is negative or not a whole number.',
    *check({ buckets }) {
      for (const bucket of buckets) {
        for (const [prop, value] of Object.entries({ maxSize: bucket.maxBytes, maxObjects: bucket.maxObjects })) {
          if (value !== undefined && !isIntegerIn(value, 0)) {
            yield [
              SUBJECT.bucket(bucket),
              `'${prop}' is ${value}; use a whole number from 0 to 2^53, or leave it out for no limit`,
            ];
          }
        }
      }
    },
  },
];
