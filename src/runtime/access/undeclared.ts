// Who can reach a bucket without the code saying so. The Job reports that, and leaves it: someone may have meant it.
import { orNone } from './inventory';
import type { BucketInfo } from '../../clients/admin-types';
import { qualifiedName, RIGHTS, type BucketSpec, type KeySpec } from '../../spec/access';
import { JOB_KEY, parseName, shortId } from '../../spec/garage-names';
import { ownerOfRequests } from '../../spec/names';
import type { Undeclared } from '../../spec/status';
import { parseMarker } from '../../spec/store-restore';
import type { RunState } from '../planning/stage';

/** The ledger and the status must stay small. `access` lists them all. */
const MOST_KEYS = 2;

/** @param managed the settings that this run sets or clears */
export function undeclaredOn(
  run: RunState,
  bucket: BucketSpec,
  managed: string[],
  info: BucketInfo,
): Undeclared | undefined {
  const website = (!!info.websiteConfig && !managed.includes('website')) || undefined;
  const strangers = info.keys.filter(
    (key) => RIGHTS.some((right) => key.permissions[right]) && !isExpected(run, bucket, info, key),
  );
  const keys = orNone(
    strangers
      .map(({ accessKeyId }) => accessKeyId)
      .sort()
      .slice(0, MOST_KEYS),
  );
  return website || keys ? { website, keys } : undefined;
}

/** Also a right that the code has dropped, which this run goes on to take. */
function isExpected(
  { spec, ledger }: RunState,
  bucket: BucketSpec,
  { id, globalAliases }: BucketInfo,
  { accessKeyId, name: inGarage }: BucketInfo['keys'][number],
): boolean {
  if (parseMarker(inGarage)) return true;
  const requested = parseName({ ...spec, ownerId: ownerOfRequests(spec) }, inGarage);
  if (requested) return !!requested.notes?.granted.includes(shortId(id));
  const { name = '', notes } = parseName(spec, inGarage) ?? {};
  const isThis = ({ generations }: { generations: Record<number, { id: string }> }): boolean =>
    Object.values(generations).some((generation) => generation.id === accessKeyId);
  const named = ledger.keys.get(name);
  // An imported key can have any name.
  const [ours, recorded] =
    named && isThis(named) ? [name, named] : ([...ledger.keys].find(([, key]) => isThis(key)) ?? []);
  const reaches = ({ allBuckets, grants = [] }: Partial<KeySpec> = {}): boolean =>
    !!allBuckets || grants.some((grant) => [id, bucket.name, ...globalAliases].includes(grant.bucket));
  // Keys are seen to after buckets, and until then the id in a Secret is not known.
  const isAwaited = (key: KeySpec): boolean =>
    key.id === accessKeyId ||
    (!!key.importFrom && !ledger.keys.get(qualifiedName(key))?.generations[key.generation ?? 1]);
  if (!recorded) return spec.keys.some((key) => isAwaited(key) && reaches(key));
  if (ours === JOB_KEY || recorded.allBuckets || recorded.granted.includes(id)) return true;
  return !!notes?.granted.includes(shortId(id)) || reaches(spec.keys.find((key) => qualifiedName(key) === ours));
}
