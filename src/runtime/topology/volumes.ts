import { NotYet } from '../../clients/errors';
import { claimName } from '../../spec/names';
import { formatBytes, fromQuantity, toQuantity } from '../../spec/quantity';
import type { Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';

/** Grows the claims, and waits until they have grown, so that the layout never counts on room that is not there. */
export function planVolumes({ spec, snapshot }: RunState): Action[] {
  const growing = spec.members.flatMap((member) =>
    member.volumes
      .filter((volume) => volume.expandToBytes)
      .map((volume) => ({ name: claimName(member, volume), bytes: volume.expandToBytes! })),
  );
  const small = all(growing, (each) => ({
    ...each,
    claim: snapshot.object('PersistentVolumeClaim', each.name),
  })).filter(({ claim, bytes }) => !(fromQuantity(claim?.status?.capacity?.storage ?? '0') >= bytes));
  const requests = small
    .filter(
      ({ claim, bytes }) =>
        claim?.status?.phase === 'Bound' && fromQuantity(claim.spec.resources.requests.storage) < bytes,
    )
    .map(({ name, bytes }): Action => {
      const patch = { spec: { resources: { requests: { storage: toQuantity(bytes) } } } };
      return {
        do: 'patch',
        kind: 'PersistentVolumeClaim',
        name,
        patch,
        says: `asked for ${formatBytes(bytes)} in the claim ${name}`,
      };
    });
  if (requests.length > 0 || small.length === 0) return requests;
  const [{ name, bytes }] = small;
  throw new NotYet(`the claim ${name} has not grown to ${formatBytes(bytes)}`, `See kubectl describe pvc ${name}.`);
}
