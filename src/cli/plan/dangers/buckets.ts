import { deletes, exposes, interrupts, listed, names, type Comparison, type Dangers } from './danger';
import type { BucketSpec, LifecycleRule } from '../../../spec/access';
import { formatBytes } from '../../../spec/quantity';
import type { StoreSpec } from '../../../spec/store';
import { count } from '../../words';
import { without } from '../differences';

export function* bucketDangers({ was, now }: Comparison): Dangers {
  const earlier = new Map(was.buckets.map((bucket) => [bucket.name, bucket]));
  for (const bucket of now.buckets) {
    // One that is new in the code may be old in Garage, and is then adopted with its objects.
    const before = earlier.get(bucket.name) ?? earlier.get(bucket.renamedFrom ?? '');
    yield* expiries(before, bucket);
    yield* publicity(before, bucket);
    if (before) yield* refusals(before, bucket);
  }
  for (const bucket of droppedBuckets(was, now)) yield* closing(bucket);
  if (!was.accessDefaults && now.accessDefaults?.closesDroppedBuckets) {
    yield interrupts(
      'each bucket that the code or a tenant dropped earlier loses the website, the CORS rules and the lifecycle rules that it was given; cdk8s-garage status lists the retained buckets',
      'it kept them',
    );
  }
  for (const name of without(names(now.deletedBuckets), names(was.deletedBuckets))) {
    yield deletes(`the bucket ${name} is deleted as soon as it is empty`, 'it was kept');
  }
}

/** Not one that lives on under another name. */
function droppedBuckets(was: StoreSpec, now: StoreSpec): BucketSpec[] {
  const kept = new Set(now.buckets.flatMap(({ name, renamedFrom, id }) => [name, renamedFrom ?? name, id ?? name]));
  return was.buckets.filter(
    ({ name, aliases = [], id = name }) => ![name, id, ...aliases].some((each) => kept.has(each)),
  );
}

function* closing({ name, website, cors = [], lifecycle = [] }: BucketSpec): Dangers {
  if (website) yield interrupts(`the website ${name} is turned off, as its bucket is dropped`, 'on');
  if (cors.length > 0) yield interrupts(`the dropped bucket ${name} no longer allows any call by CORS`, 'it did');
  if (lifecycle.some(deletesObjects)) {
    yield interrupts(
      `the dropped bucket ${name} loses its lifecycle rules, so its objects no longer expire`,
      'they did',
    );
  }
}

const deletesObjects = (rule: LifecycleRule): boolean => !rule.disabled && !!(rule.expireAfterDays ?? rule.expireOn);

function covers(old: LifecycleRule, rule: LifecycleRule): boolean {
  const isNoSooner = rule.expireOn
    ? !!old.expireOn && old.expireOn <= rule.expireOn
    : (old.expireAfterDays ?? Infinity) <= rule.expireAfterDays!;
  return (
    isNoSooner &&
    (rule.prefix ?? '').startsWith(old.prefix ?? '') &&
    (old.largerThanBytes ?? -1) <= (rule.largerThanBytes ?? -1) &&
    (old.smallerThanBytes ?? Infinity) >= (rule.smallerThanBytes ?? Infinity)
  );
}

function victimsOf({ prefix, largerThanBytes, smallerThanBytes, expireAfterDays, expireOn }: LifecycleRule): string {
  return [
    prefix ? `the objects under ${JSON.stringify(prefix)}` : 'all objects',
    ...(largerThanBytes === undefined ? [] : [`larger than ${formatBytes(largerThanBytes)}`]),
    ...(smallerThanBytes === undefined ? [] : [`smaller than ${formatBytes(smallerThanBytes)}`]),
    expireOn ? `from ${expireOn.slice(0, 10)} on` : `once they are ${count(expireAfterDays!, 'day')} old`,
  ].join(' ');
}

function* expiries(before: BucketSpec | undefined, { name, lifecycle = [] }: BucketSpec): Dangers {
  const old = (before?.lifecycle ?? []).filter(deletesObjects);
  for (const rule of lifecycle.filter((each) => deletesObjects(each) && !old.some((other) => covers(other, each)))) {
    const namesake = old.find(({ id }) => id === rule.id);
    yield deletes(
      `the lifecycle rule ${JSON.stringify(rule.id)} of the bucket ${name} deletes ${victimsOf(rule)}, also those that are there now`,
      namesake ? victimsOf(namesake) : 'no such rule',
    );
  }
}

const originsOf = (bucket?: BucketSpec): string[] =>
  (bucket?.cors ?? []).flatMap(({ allowedOrigins }) => allowedOrigins);

function* publicity(before: BucketSpec | undefined, bucket: BucketSpec): Dangers {
  if (bucket.website && !before?.website) {
    yield exposes(
      `the bucket ${bucket.name} becomes a website: whoever reaches the web port can read every object`,
      'private',
    );
  }
  const hosts = without(bucket.aliases ?? [], before ? [before.name, ...(before.aliases ?? [])] : []);
  if (bucket.website && before?.website && hosts.length > 0) {
    yield exposes(
      `the website ${bucket.name} also answers to ${listed(hosts)}`,
      listed([before.name, ...(before.aliases ?? [])]),
    );
  }
  const patterns = without(originsOf(bucket), originsOf(before)).filter((origin) => origin.includes('*'));
  if (patterns.length > 0) {
    yield exposes(
      `pages of any site that matches ${listed(patterns)} may call the bucket ${bucket.name}`,
      listed(originsOf(before)),
    );
  }
}

/** What worked for the bucket's clients, and will not. */
function* refusals(before: BucketSpec, bucket: BucketSpec): Dangers {
  const { name } = bucket;
  const [had, has] = [before, bucket].map((each) => [each.name, ...(each.aliases ?? [])]);
  if (without(had, has).length > 0) {
    yield interrupts(`the bucket ${name} no longer answers to ${listed(without(had, has))}`, listed(had));
  }
  if (before.website && !bucket.website) yield interrupts(`the website ${name} is turned off`, 'on');
  const callsOf = ({ cors = [] }: BucketSpec): string[] =>
    cors.flatMap(({ allowedOrigins, allowedMethods }) =>
      allowedOrigins.flatMap((origin) => allowedMethods.map((method) => `${method} from ${origin}`)),
    );
  const refused = without(callsOf(before), callsOf(bucket)).filter(
    (call) => !callsOf(bucket).includes(call.replace(/\S+$/, '*')),
  );
  if (refused.length > 0) yield interrupts(`the bucket ${name} no longer allows ${listed(refused)} by CORS`, 'it did');
  const quotas = { maxBytes: formatBytes, maxObjects: (amount: number): string => count(amount, 'object') };
  for (const field of ['maxBytes', 'maxObjects'] as const) {
    const old = before[field];
    const limit = bucket[field];
    if (limit !== undefined && limit < (old ?? Infinity)) {
      yield interrupts(
        `the bucket ${name} refuses writes once it holds ${quotas[field](limit)}`,
        old === undefined ? 'no limit' : quotas[field](old),
      );
    }
  }
}
