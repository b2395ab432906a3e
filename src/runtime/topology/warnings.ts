// What puts data at risk in a store that runs as declared. The status lists it, and it fails no deploy.
import { isUp, observedMembers, workersOf, type Member, type UpMember } from './members';
import { runningStorage } from './spread';
import { Failure } from '../../clients/errors';
import { crowdingWarnings } from '../../rules/crowding';
import { isAcknowledged, SUBJECT } from '../../rules/rule';
import { garageLosesData } from '../../rules/versions';
import type { Version } from '../../spec/images';
import { faultsOf } from '../../spec/known-faults';
import type { StatusWarning } from '../../spec/status';
import type { Action } from '../planning/actions';
import { all, orFailure } from '../planning/snapshot';
import type { RunState } from '../planning/stage';

const SNAPSHOT_WORKER = 'Metadata snapshot worker';

const upStorage = (members: Member[]): UpMember[] => members.filter(isUp).filter(({ settings }) => !settings.gateway);

/** A member that does not answer has none. The status shows it as down. */
export function warningsOf(run: RunState, members: Member[], zoneRedundancy?: number): StatusWarning[] {
  const questions = upStorage(members).flatMap((member) => [
    () => failingSnapshots(run, member),
    () => knownFaults(run, member),
  ]);
  const answers = all(questions, orFailure).filter((answer): answer is StatusWarning[] => !(answer instanceof Failure));
  const crowding = zoneRedundancy ? crowdingWarnings(run.spec, runningStorage(members), zoneRedundancy) : [];
  return [...crowding, ...answers.flat()];
}

/** Garage has no metric for it, so a scheduled run fails, and that fires an alert. */
export function requireSnapshots(run: RunState): Action[] {
  const [failing] = all(upStorage(observedMembers(run)), (member) => failingSnapshots(run, member)).flat();
  if (failing) throw new Failure(failing.message, failing.remedy);
  return [];
}

function failingSnapshots(run: RunState, member: UpMember): StatusWarning[] {
  const worker = workersOf(run, member).find(({ name }) => name === SNAPSHOT_WORKER);
  if (!worker?.consecutiveErrors) return [];
  return [
    {
      rule: 'snapshots-fail',
      message: `member ${member.name} cannot snapshot its metadata: ${worker.lastError?.message}`,
      remedy: 'Grow or mend the volume that holds its snapshots. Garage tries again each minute.',
    },
  ];
}

function knownFaults(run: RunState, member: UpMember): StatusWarning[] {
  const rule = garageLosesData.id;
  const accepted = isAcknowledged(run.spec, { rule, level: 'warning', subject: SUBJECT.member(member.settings) });
  return faultsOf(versionOf(run, member)).map(({ fault, fixedIn }) => ({
    rule,
    message: `the Garage of member ${member.name} ${fault}`,
    remedy: `Upgrade to Garage ${fixedIn.join('.')} or newer, or accept it with acknowledge('${rule}', reason).`,
    accepted: accepted || undefined,
  }));
}

/** Some builds give a commit for their version. Of those, 2.2 shows by the figures that it lacks. */
function versionOf({ snapshot }: RunState, { id, admin }: UpMember): Version | undefined {
  const { garageVersion = '' } = snapshot.admin(admin, 'GetNodeInfo', { node: 'self' }).success[id] ?? {};
  const stated = /\d+\.\d+\.\d+/.exec(garageVersion);
  if (stated) return stated[0].split('.').map(Number);
  const statistics = snapshot.admin(admin, 'GetNodeStatistics', { node: 'self' }).success[id];
  return statistics && !statistics.tableStats ? [2, 2] : undefined;
}
