// Who restarts is not in the spec: the CLI reads it off the pod templates, and the Job off the pods.
import { isAcknowledged, SUBJECT, type Rule } from './rule';
import { hasEphemeralIdentity, type Holder } from '../spec/member';
import type { StoreSpec } from '../spec/store';

export const holdsOnlyCopiesInPod = ({ server }: StoreSpec, holder: Holder): boolean =>
  server.replicationFactor === 1 && !holder.gateway && hasEphemeralIdentity(holder);

export function mustNotRestart(store: StoreSpec, holder: Holder): boolean {
  const warning = { rule: 'ephemeral-volume', level: 'warning', subject: SUBJECT.member(holder) } as const;
  return holdsOnlyCopiesInPod(store, holder) && !isAcknowledged(store, warning);
}

export const restartWipes: Rule<{ store: StoreSpec; restarted: Holder[] }> = {
  id: 'restart-wipes',
  level: 'error',
  summary: 'Ephemeral storage at factor 1 would restart, and `ephemeral-volume` is not acknowledged.',
  *check({ store, restarted }) {
    for (const holder of restarted.filter((candidate) => mustNotRestart(store, candidate))) {
      yield [
        SUBJECT.member(holder),
        `a restart of ${holder.name} would wipe the only copy of its objects; revert that edit, or acknowledge('ephemeral-volume', reason)`,
      ];
    }
  },
};
