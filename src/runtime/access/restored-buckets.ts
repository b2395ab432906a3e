// What the restore of a lost store says of the buckets that it has made: whose they were, and which ids they had.
import { parseJson } from '../../clients/http';
import type { Kinds } from '../../clients/kubernetes-types';
import { isBucketId } from '../../spec/access';
import { objectNames } from '../../spec/names';
import { formerIdOf, RESTORE_KEYS, type RestoredBuckets } from '../../spec/store-restore';
import type { RunState } from '../planning/stage';

const parsed = new WeakMap<Kinds['ConfigMap'], RestoredBuckets | undefined>();

export function restoredBucketsOf({ spec, snapshot }: RunState): RestoredBuckets | undefined {
  const configMap = spec.restoredBy ? snapshot.object('ConfigMap', objectNames(spec.name).restore) : undefined;
  if (!configMap) return undefined;
  if (!parsed.has(configMap)) parsed.set(configMap, parseJson(configMap.data?.[RESTORE_KEYS.buckets] ?? ''));
  return parsed.get(configMap);
}

/** Garage chooses a bucket's id, so the code's ids are those of the lost store. */
export function withRestoredIds(run: RunState): RunState {
  const restored = restoredBucketsOf(run)?.buckets ?? [];
  if (restored.length === 0) return run;
  const ids = new Map(restored.flatMap(({ id, formerIds }) => formerIds.map((former) => [former, id])));
  const now = (bucket: string): string => (isBucketId(bucket) && ids.get(formerIdOf(bucket))) || bucket;
  const buckets = run.spec.buckets.map((bucket) => (bucket.id ? { ...bucket, id: now(bucket.id) } : bucket));
  const keys = run.spec.keys.map((key) => ({
    ...key,
    grants: key.grants.map((grant) => ({ ...grant, bucket: now(grant.bucket) })),
  }));
  return { ...run, spec: { ...run.spec, buckets, keys } };
}
