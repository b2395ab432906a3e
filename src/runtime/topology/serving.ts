// Who gets S3 requests. A member without a role looks ready and answers 403, so the Services select by a label.
import { requireSettled } from './health';
import { isUp, observedMembers, requireUp, servingOf, storeAdmins, type Member } from './members';
import { LABEL, type Serving } from '../../spec/names';
import type { Action } from '../planning/actions';
import type { RunState } from '../planning/stage';

/** For every kube-proxy to stop sending new connections. */
export const UNPUBLISH: Action = { do: 'pause', ms: 2000 };

export function setServing(members: Member[], serving: Serving): Action[] {
  const patch = { metadata: { labels: { [LABEL.serving]: serving } } };
  return members
    .filter((member) => member.pod && servingOf(member) !== serving)
    .map(({ name, pod }) => {
      const says = `member ${name} ${serving === 'true' ? 'now gets' : 'gets no'} S3 requests`;
      return { do: 'patch', kind: 'Pod', name: pod!.metadata.name, patch, says };
    });
}

/**
 * Puts the members that stay into the Services, once they have the metadata.
 *
 * @param which copying a large store's takes hours, which buckets and keys wait for only if nobody else can serve them
 */
export function planServing(run: RunState, which: 'needed' | 'all'): Action[] {
  const members = observedMembers(run);
  const idle = members.filter(
    (member) => member.pod && !member.pod.metadata.deletionTimestamp && !member.leaving && servingOf(member) !== 'true',
  );
  const isStoodInFor = ({ settings }: Member): boolean =>
    members.some(
      (other) => isUp(other) && servingOf(other) === 'true' && !other.settings.gateway === !settings.gateway,
    );
  if (idle.length === 0 || (which === 'needed' && idle.every(isStoodInFor))) return [];
  requireSettled(run, storeAdmins(run)[0]);
  return setServing(requireUp(idle), 'true');
}
