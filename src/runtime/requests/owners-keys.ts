// The owner's keys with `allBuckets` get a requested bucket in the run that makes it, so that the next backup has it.
import type { CheckedRequests } from './checked-requests';
import { isExcepted, qualifiedName } from '../../spec/access';
import { inventoryOf } from '../access/inventory';
import { write, type Action } from '../planning/actions';
import type { Goal, RunState } from '../planning/stage';

export function ownersKeyGoals({ store, ownersLedger }: CheckedRequests, run: RunState): Goal[] {
  const keys = store.keys.filter(({ allBuckets }) => allBuckets && run.spec.buckets.length > 0);
  return keys.map((key) => ({
    name: `key ${key.name} of the store's owner`,
    plan: (): Action[] => {
      const inventory = inventoryOf(run, 1);
      const recorded = ownersLedger.keys.get(qualifiedName(key));
      const accessKeyId = recorded?.generations[key.generation ?? 1]?.id ?? '';
      if (!inventory.keys.has(accessKeyId)) return [];
      const info = inventory.keyDetails(key.name, accessKeyId);
      const held = new Map(info.buckets.map(({ id, permissions }) => [id, permissions]));
      // Only what the owner's own run has on record, and so can take back.
      const rights = key.allBuckets!.filter((right) => recorded!.allBuckets?.includes(right));
      const lacks = (id: string): boolean => rights.some((right) => !held.get(id)?.[right]);
      const permissions = Object.fromEntries(rights.map((right) => [right, true]));
      return run.spec.buckets
        .map(({ name }) => ({ name, id: inventory.buckets.get(name) ?? '' }))
        .filter(({ id }) => id && lacks(id) && !isExcepted(key, id, inventory.aliases.get(id)))
        .map(({ name, id: bucketId }) =>
          write(inventory.adminFor(name), 'AllowBucketKey', {
            body: { bucketId, accessKeyId, permissions },
            says: `key ${key.name} (${accessKeyId}): granted ${rights.join(', ')} on bucket ${name}`,
          }),
        );
    },
  }));
}
