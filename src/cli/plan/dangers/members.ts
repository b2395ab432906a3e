import { deletes, interrupts, listed, names, weakens, type Comparison, type Dangers } from './danger';
import { memberNames, paired } from '../../../rules/changes';
import { holdsOnlyCopiesInPod } from '../../../rules/restarts';
import { membersAndPools } from '../../../rules/rule';
import { durabilityOf, hasEphemeralIdentity } from '../../../spec/member';
import { leavingOf } from '../../../spec/retirement';
import type { StoreSpec } from '../../../spec/store';
import { formatDuration } from '../../words';
import { convertsFactor } from '../conversions';
import { without } from '../differences';

export function* memberDangers(comparison: Comparison): Dangers {
  const { was, now } = comparison;
  if (!convertsFactor(was, now)) yield* restarts(comparison);
  yield* losses(was, now);
  yield* flushing(was, now);
  yield* safeguards(was, now);
}

function* restarts({ was, now, restarted }: Comparison): Dangers {
  const wiped = restarted.filter((settings) => holdsOnlyCopiesInPod(now, settings));
  if (wiped.length > 0) {
    yield deletes(`${listed(names(wiped))} lose their objects in a restart`, 'they held the only copy');
  }
  const leaving = membersAndPools(now).filter(
    (settings) => leavingOf(now, settings.name) && !leavingOf(was, settings.name) && !hasEphemeralIdentity(settings),
  );
  const storage = [...restarted, ...leaving].filter(({ gateway }) => !gateway);
  const factor = now.server.replicationFactor;
  if (storage.length > 0 && factor < 3) {
    const what = factor === 1 ? 'reads and writes' : 'writes';
    yield interrupts(`at factor ${factor}, ${what} pause while ${listed(names(storage))} restart`, 'serving');
  }
  const gateways = now.members.filter(({ gateway }) => gateway);
  if (gateways.length === 1 && restarted.includes(gateways[0])) {
    yield interrupts(`the only gateway, ${gateways[0].name}, restarts`, 'serving');
  }
  const stopped = now.shape === 'edge' ? without(memberNames(was), [...memberNames(now), ...was.draining]) : [];
  if (stopped.length > 0) yield interrupts(`${listed(stopped)} stop at once, and cut their clients off`, 'serving');
  for (const name of without(now.removed, was.removed).filter((each) => each.includes('@'))) {
    yield weakens(
      `${name} stops at once, so the status must show it as drained`,
      leavingOf(was, name) ? 'draining' : 'serving',
    );
  }
}

function* losses(was: StoreSpec, now: StoreSpec): Dangers {
  for (const { id, acceptDataLoss } of now.lostNodes) {
    const before = was.lostNodes.find((lost) => lost.id === id);
    if (acceptDataLoss && !before?.acceptDataLoss) {
      yield deletes(`objects whose only copy is on the node ${id} are given up for good`, 'the Job refused that');
    } else if (!before) {
      yield weakens(`the copies on the node ${id} are given up, and made again from the others`, 'it had a role');
    }
  }
  for (const [before, { name, restore }] of paired(was.members, now.members)) {
    if (restore?.fromPeers && restore.id !== before.restore?.id) {
      yield weakens(
        `${name} sets its database aside, and has no copy of any metadata until its peers have sent it`,
        'its live database',
      );
    } else if (restore && restore.id !== before.restore?.id) {
      const snapshot = restore.asOf ? `its snapshot of ${restore.asOf}` : 'its newest snapshot';
      yield deletes(`${name} goes back to ${snapshot}, and forgets the objects written since`, 'its live database');
    }
  }
}

function* flushing(was: StoreSpec, now: StoreSpec): Dangers {
  const pairs = paired(membersAndPools(was), membersAndPools(now))
    .filter(([, { gateway }]) => !gateway)
    .map(([a, b]) => ({ name: b.name, before: durabilityOf(was.server, a), after: durabilityOf(now.server, b) }));
  for (const [setting, what] of [
    ['metadataFsync', 'metadata'],
    ['dataFsync', 'blocks'],
  ] as const) {
    const unflushed = pairs.filter(({ before, after }) => before[setting] && !after[setting]);
    if (unflushed.length > 0) {
      yield weakens(
        `${listed(names(unflushed))} no longer flush ${what} to disk, so a power cut can lose writes`,
        `${setting} was on`,
      );
    }
  }
  const rarer = pairs.filter(({ before, after }) => after.snapshotIntervalSeconds > before.snapshotIntervalSeconds);
  if (rarer.length > 0) {
    const [old, interval] = [rarer[0].before, rarer[0].after].map((each) =>
      formatDuration(each.snapshotIntervalSeconds),
    );
    yield weakens(`${listed(names(rarer))} snapshot their metadata only every ${interval}`, old);
  }
  const ephemeral = membersAndPools(now).filter(
    (settings) =>
      !settings.gateway && hasEphemeralIdentity(settings) && !names(membersAndPools(was)).includes(settings.name),
  );
  if (
    ephemeral.length > 0 &&
    membersAndPools(was).some((settings) => !settings.gateway && !hasEphemeralIdentity(settings))
  ) {
    yield weakens(`copies move to ${listed(names(ephemeral))}, which lose them at each restart`, 'lasting volumes');
  }
}

const MODES = ['dangerous', 'degraded', 'consistent'];

function* safeguards(was: StoreSpec, now: StoreSpec): Dangers {
  const [old, mode] = [was, now].map(({ server }) => server.consistencyMode);
  if (MODES.indexOf(mode) < MODES.indexOf(old)) {
    const effect = mode === 'dangerous' ? 'a write counts once one member has it' : 'a read can miss the latest write';
    yield weakens(`consistency becomes ${mode}: ${effect}`, old);
  }
  if (now.server.tuning.disableScrub && !was.server.tuning.disableScrub) {
    yield weakens('Garage stops checking its blocks for damage', 'a scrub each month');
  }
  if ((now.minZones ?? Infinity) < (was.minZones ?? Infinity)) {
    yield weakens(
      `the copies of an object may lie in only ${now.minZones} zone(s)`,
      `${was.minZones ?? 'as many as possible'}`,
    );
  }
  if (was.deletionProtection && !now.deletionProtection) {
    yield weakens('a prune or an uninstall now stops the members', 'deletionProtection was on');
  }
  if (now.provisioner.suspended && !was.provisioner.suspended) {
    yield weakens(
      "the Job's schedule is suspended: no drift is repaired, and no drain is watched",
      was.provisioner.schedule,
    );
  }
  const undrained = now.deletionProtection ? [] : without(now.removed, [...was.removed, ...was.draining]);
  for (const name of undrained.filter((each) =>
    was.members.some((member) => member.name === each && !member.gateway),
  )) {
    yield weakens(
      `${name} is removed with no drain and no deletionProtection, so a prune stops it while it holds data`,
      'serving',
    );
  }
  if (now.stopped && !was.stopped) yield interrupts('every member stops, and clients lose S3', 'they ran');
  if (now.provisioner.paused && !was.provisioner.paused) {
    yield interrupts('the Job is paused: it carries out no change, and ends no key', 'it ran');
  }
}
