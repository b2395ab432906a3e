// What goes before the roll to another Garage, which migrates a member's database one way.
import { Failure } from '../../clients/errors';
import type { Pod } from '../../clients/kubernetes-types';
import { runRules } from '../../rules/rule';
import { oneWayUpgrade, type ImageChange } from '../../rules/versions';
import { mayBeAnotherGarage } from '../../spec/images';
import { hasEphemeralIdentity } from '../../spec/member';
import { write, type Action } from '../planning/actions';
import { always, type Operation } from '../planning/operation';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { record } from '../state/transitions';
import { expectedMembers, isUp, observedMembers, type Member, type UpMember } from '../topology/members';
import { appliedWorkload, isRunning } from '../topology/workloads';

export const UPGRADE: Operation = {
  name: 'upgrade',
  phases: [
    // Each member whose pod has another image than its template takes a snapshot. The ledger notes which have.
    {
      name: 'snapshots',
      turn: 'after access',
      mayBeDue: always,
      subject: ({ ledger }) => `${Object.keys(ledger.snapshottedFor ?? {}).length}`,
      plan: planUpgradeSnapshots,
    },
  ],
};

const imageIn = (spec: Pod['spec']): string | undefined =>
  spec?.containers?.find(({ name }) => name === 'garage')?.image;

/** By its pod, so that an image that never ran can be taken back. */
export function imageChange(run: RunState, member: Member): ImageChange[] {
  if (!isRunning(member) || !Object.hasOwn(run.index.workloads, member.workload)) return [];
  const [before, after] = [member.pod?.spec, appliedWorkload(run, member.workload).spec?.template.spec].map(imageIn);
  return before && after && mayBeAnotherGarage(before, after) ? [{ name: member.name, before, after }] : [];
}

export function refuseDowngrade(run: RunState): Action[] {
  const changes = all(expectedMembers(run), (member) => imageChange(run, member)).flat();
  const [refusal] = runRules([oneWayUpgrade], changes);
  if (refusal) throw new Failure(`${refusal.rule}: ${refusal.message}`, 'No member was restarted.');
  return [];
}

/** Once for each member and image: Garage keeps two snapshots, so repeats would push out the older ones. */
function planUpgradeSnapshots(run: RunState): Action[] {
  const { ledger } = run;
  const keepers = observedMembers(run).filter(({ settings }) => !settings.gateway && !hasEphemeralIdentity(settings));
  const changes = all(keepers, (member) => imageChange(run, member)).flat();
  if (changes.length === 0) return record(ledger, 'noteSnapshots', undefined);
  const next = changes
    .filter(({ name, after }) => ledger.snapshottedFor?.[name] !== after)
    .map((change) => ({ ...change, member: keepers.filter(isUp).find(({ name }) => name === change.name) }))
    .find(({ member }) => member);
  if (!next) return [];
  return [
    snapshotOf(run, next.member!, `before it goes to ${next.after}`),
    ...record(ledger, 'noteSnapshots', { ...ledger.snapshottedFor, [next.name]: next.after }),
  ];
}

export function snapshotOf({ spec }: RunState, { name, admin }: UpMember, when: string): Action {
  // The call returns when the copy is done.
  const target = { ...admin, timeoutMs: Math.max(spec.provisioner.timeoutSeconds, 60) * 1000 };
  const says = `took a snapshot of the metadata of member ${name}, ${when}`;
  return write(target, 'CreateMetadataSnapshot', { query: { node: 'self' }, says });
}
