// Garage has no metrics by bucket, so a run that has read every bucket passes their usage on.
import { inventoryOf } from './inventory';
import { USAGE_METRIC } from '../../spec/usage';
import { FINISH, type Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';

export function planUsage(run: RunState): Action[] {
  const { spec } = run;
  const inventory = inventoryOf(run, spec.buckets.length);
  const names = spec.buckets.map(({ name }) => name).filter((name) => inventory.buckets.has(name));
  const figures = all(names, (name) => {
    const { bytes, objects, quotas } = inventory.bucketInfo(name, inventory.buckets.get(name)!);
    return { bytes, objects, maxBytes: quotas.maxSize, maxObjects: quotas.maxObjects };
  });
  const lines = Object.entries(USAGE_METRIC).flatMap(([figure, metric]) => [
    `# TYPE ${metric} gauge`,
    ...names.flatMap((name, n) => {
      const value = figures[n][figure as keyof typeof USAGE_METRIC];
      return value === null ? [] : `${metric}{bucket="${name}"} ${value}`;
    }),
  ]);
  const url = `${spec.usageSink}/metrics/job/cdk8s-garage/store_namespace/${spec.namespace}/store/${spec.name}`;
  return [{ do: 'pushMetrics', url, text: `${lines.join('\n')}\n` }, FINISH];
}
