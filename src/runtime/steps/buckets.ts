import { isDeepStrictEqual } from 'node:util';
import type { Inventory } from './inventory';
import type { BucketSpec } from '../../spec/access';
import { hashOf } from '../../spec/published';
import type { BucketInfo } from '../clients/admin-types';
import { log } from '../log';
import type { Run } from '../run';

const SETTINGS = ['maxBytes', 'maxObjects'] as const;

const statedSettings = (bucket: BucketSpec): string[] => SETTINGS.filter((name) => bucket[name] !== undefined);

export function recordBuckets({ spec, ledger }: Run, inventory: Inventory): void {
  for (const bucket of spec.buckets) {
    const record = ledger.buckets.get(bucket.name) ?? { namespace: bucket.namespace, managed: [] };
    record.managed = [...new Set([...record.managed, ...statedSettings(bucket)])];
    if (record.applied !== hashOf(bucket) || record.id !== inventory.buckets.get(bucket.name)) delete record.applied;
    ledger.buckets.set(bucket.name, record);
  }
}

export async function ensureBucket(run: Run, inventory: Inventory, bucket: BucketSpec): Promise<void> {
  const record = run.ledger.buckets.get(bucket.name)!;
  if (record.applied && !run.thorough) return;
  const { admin } = inventory;
  const id = inventory.buckets.get(bucket.name);
  let info: BucketInfo;
  if (id) {
    info = await admin.read('GetBucketInfo', { id });
    if (id !== record.id) log('change', `adopted the bucket ${bucket.name}`);
  } else {
    info = await admin.write('CreateBucket', { globalAlias: bucket.name });
    log('change', `created the bucket ${bucket.name}`);
  }
  record.id = info.id;

  // Garage replaces quotas whole, so one that the code never stated is carried over.
  const wanted = (name: (typeof SETTINGS)[number], current: number | null): number | null =>
    record.managed.includes(name) ? (bucket[name] ?? null) : current;
  const quotas = {
    maxSize: wanted('maxBytes', info.quotas.maxSize),
    maxObjects: wanted('maxObjects', info.quotas.maxObjects),
  };
  if (!isDeepStrictEqual(quotas, info.quotas)) {
    await admin.write('UpdateBucket', { quotas }, { id: info.id });
    log('change', `set the quotas of bucket ${bucket.name} to ${JSON.stringify(quotas)}`);
  }
  record.managed = statedSettings(bucket);
  record.applied = hashOf(bucket);
}
