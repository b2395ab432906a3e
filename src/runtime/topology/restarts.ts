// Who is restarted, and how. Whether it may be is for may-stop.ts.
import { upstreamOf } from './endpoints';
import { requireMesh, requireReturned, requireWhole } from './health';
import { isBroken, mayStop, WouldLoseData } from './may-stop';
import { isUp, observedMembers, requireUp, servingOf, type Member } from './members';
import { reachableOutsiders } from './outsiders';
import { setServing, UNPUBLISH } from './serving';
import { isOutdated } from './workloads';
import type { Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';

const isStopping = ({ pod }: Member): boolean => !!pod?.metadata.deletionTimestamp;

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

/** Restarts the outdated members one at a time, and stops at the first that does not come back. */
export function planRoll(run: RunState): Action[] {
  const due = observedMembers(run).filter(
    (member) => !member.leaving && !isStopping(member) && isOutdated(run, member),
  );
  const verdicts = all(due, (member) => mayStop(run, member, 'it restarts'));
  const verdict = verdicts.find((each) => each instanceof WouldLoseData) ?? verdicts[0];
  if (verdict === true) return restart(run, due[0]);
  if (verdict) throw verdict;
  if (Object.keys(run.memory.restarted).length === 0) return [];
  const members = requireWhole(run);
  requireReturned(run, members);
  requireMesh(run, members);
  return [{ do: 'remember', memory: { restarted: {} } }];
}

/** A member without a role answers 403 on the connections that it still has, and only a restart closes those. */
export function planDisconnects(run: RunState): Action[] {
  const connected = observedMembers(run).find(
    (member) =>
      member.leaving &&
      member.pod &&
      servingOf(member) !== 'never' &&
      !run.ledger.members.get(member.name)?.roleless,
  );
  if (!connected) return [];
  const verdict = mayStop(run, connected, 'it restarts');
  if (verdict === true) return restart(run, connected);
  if (verdict instanceof WouldLoseData) return [...setServing([connected], 'never'), UNPUBLISH];
  throw verdict;
}

export function restart(run: RunState, member: Member): Action[] {
  const [{ name, id, pod, admin, settings }] = requireUp([member]);
  const peers = observedMembers(run)
    .filter(isUp)
    .filter((peer) => peer.name !== name);
  const upstream = upstreamOf(run);
  const witnesses = [
    ...peers.map((peer) => peer.admin),
    ...(upstream ? [upstream] : []),
    ...reachableOutsiders(run),
  ];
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
