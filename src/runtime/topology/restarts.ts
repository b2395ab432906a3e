// Who is restarted, and how. Whether it may be is for may-stop.ts.
import { upstreamOf } from './endpoints';
import { isBroken, mayStop } from './may-stop';
import { isUp, observedMembers, requireUp, servingOf, type Member } from './members';
import { reachableOutsiders } from './outsiders';
import { setServing, UNPUBLISH } from './serving';
import { isOutdated } from './workloads';
import type { Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';

export const lastRestarted = ({ memory }: RunState): string => Object.keys(memory.restarted).join();
export const hasRestarted = (run: RunState): boolean => lastRestarted(run) !== '';

export const isStopping = ({ pod }: Member): boolean => !!pod?.metadata.deletionTimestamp;

/** An outdated pod that does not work costs nothing to replace, and nothing else would bring it the fix. */
export function planBrokenPods(run: RunState): Action[] {
  const broken = observedMembers(run).filter(
    (member) => isOutdated(run, member) && !isStopping(member) && isBroken(run, member),
  );
  return all(broken, (member): Action[] => {
    const says = `replaced the pod of member ${member.name}, which was outdated and did not work`;
    const verdict = mayStop(run, member, 'it restarts');
    // The roll finds the same verdict, and tells it.
    return verdict === true ? [{ do: 'delete', kind: 'Pod', object: member.pod!, says }] : [];
  }).flat();
}

export function restart(run: RunState, member: Member): Action[] {
  const [{ name, id, pod, admin, settings }] = requireUp([member]);
  const peers = observedMembers(run)
    .filter(isUp)
    .filter((peer) => peer.name !== name);
  const upstream = upstreamOf(run);
  const witnesses = [...peers.map((peer) => peer.admin), ...(upstream ? [upstream] : []), ...reachableOutsiders(run)];
  // A lone member has nobody to hand its clients to.
  const handsOver = servingOf(member) === 'true' && peers.some((peer) => !peer.settings.gateway === !settings.gateway);
  // It keeps its clients for as long as a disruption budget keeps its pod.
  const handOver: Action[] = [{ do: 'tryEviction', pod: pod! }, ...setServing([member], 'false'), UNPUBLISH];
  return [
    ...(handsOver ? handOver : []),
    { do: 'restart', pod: pod!, id, target: admin, witnesses, says: `restarting member ${name}` },
    { do: 'remember', memory: { restarted: { [name]: pod!.metadata.uid } } },
  ];
}
