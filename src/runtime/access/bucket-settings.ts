// What a bucket's declaration asks of Garage's Admin API. A setting that the code never stated is left as it is.
// A new setting is a field of `BucketSpec` (spec/access.ts), which constructs/access/bucket-options.ts fills from a prop.
// Here it gets its name in `SETTINGS` and its part of the update, and in `BucketInfo` the field by which it is read back.
// If requests may state it, add it to rules/request-form.ts. If it must end when its bucket is dropped, see dropped-buckets.ts.
import { isDeepStrictEqual } from 'node:util';
import type { BucketInfo } from '../../clients/admin-types';
import type { BucketSpec } from '../../spec/access';

/** These are for bucket-rules.ts. */
export const RULE_SETTINGS = ['lifecycle', 'cors', 'redirects'] as const;
const SETTINGS = ['maxBytes', 'maxObjects', 'website', ...RULE_SETTINGS] as const;

export const statedSettings = (bucket: BucketSpec): string[] => SETTINGS.filter((name) => bucket[name] !== undefined);

/**
 * The body of an UpdateBucket, which is empty if nothing differs.
 *
 * @param managed the settings that the code states, or has just dropped
 */
export function settingsUpdate(bucket: BucketSpec, managed: string[], info: BucketInfo): object {
  // Garage replaces quotas whole, so one that the code never stated is carried over.
  const quotas = {
    maxSize: managed.includes('maxBytes') ? (bucket.maxBytes ?? null) : info.quotas.maxSize,
    maxObjects: managed.includes('maxObjects') ? (bucket.maxObjects ?? null) : info.quotas.maxObjects,
  };
  const documents = (site?: BucketInfo['websiteConfig']): unknown => [
    site?.indexDocument,
    site?.errorDocument ?? undefined,
  ];
  const websiteDiffers =
    managed.includes('website') && !isDeepStrictEqual(documents(bucket.website), documents(info.websiteConfig));
  return {
    ...(!isDeepStrictEqual(quotas, info.quotas) && { quotas }),
    ...(websiteDiffers && { websiteAccess: { enabled: !!bucket.website, ...bucket.website } }),
  };
}
