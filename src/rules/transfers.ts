import type { Rule } from './rule';
import { isSchedule } from './settings';
import { isDnsLabel, isHttpUrl, isIntegerIn, metadataFaults, pathsOverlap } from './syntax';
import type { LocationSpec, TransferSpec } from '../spec/transfer';

// Leaves room for the names of its keys, and for a Job's hash.
const MAX_NAME = 50;

export function* locationFaults({ prefix, endpoint, bucket }: LocationSpec): Generator<string> {
  if (prefix !== undefined && !/^(?!.*(^|\/)\.\.?(\/|$))[\w.-]+(\/[\w.-]+)*$/.test(prefix))
    yield `the prefix is '${prefix}'; use folders of letters, digits, '_', '.' and '-', with no '/' at either end`;
  if (endpoint !== undefined && !isHttpUrl(endpoint))
    yield `an 'endpoint' is not http(s)://host[:port]; give a plain URL`;
  if (bucket !== undefined && !/^[\w.-]+$/.test(bucket))
    yield `the bucket is '${bucket}'; give its name alone, and a folder as 'prefix'`;
}

export const transferRules: Rule<TransferSpec>[] = [
  {
    id: 'transfer-settings',
    level: 'error',
    summary: 'A backup, restore or copy has a bad name, schedule, retention or location.',
    *check({ name, schedule, suspended, retention, from, to, pod }) {
      if (!isDnsLabel(name) || name.length > MAX_NAME)
        yield [name, `'name' is '${name}'; use up to ${MAX_NAME} of a-z, 0-9 and '-'`];
      if (schedule !== undefined && !isSchedule(schedule))
        yield [name, `'schedule' is '${schedule}'; write five cron fields, such as '0 3 * * *'`];
      if (suspended && !schedule) yield [name, `'suspended' does nothing without a 'schedule'; remove it`];
      if (retention && !isIntegerIn(retention.keepLast, 1))
        yield [name, `'keepLast' is ${retention.keepLast}; keep a whole number, from 1`];
      for (const fault of [
        ...(from ? locationFaults(from) : []),
        ...locationFaults(to),
        ...metadataFaults('the pod', pod),
      ])
        yield [name, fault];
    },
  },
  {
    id: 'transfer-overlap',
    level: 'error',
    summary: 'A copy would write into what it reads.',
    *check({ name, from, to }) {
      if (from?.identity === to.identity && (!from.prefix || !to.prefix || pathsOverlap(from.prefix, to.prefix))) {
        yield [name, `'from' and 'to' overlap in ${to.identity}; use another bucket, or prefixes side by side`];
      }
    },
  },
];
