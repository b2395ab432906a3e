// Says in plain words what applying one published store over another will do.
import type { PublishedStore } from './stores';
import { memberNames, paired } from '../rules/changes';
import { qualifiedName, type KeySpec } from '../spec/access';
import { hasEphemeralIdentity } from '../spec/member';
import { claimName, workloadName } from '../spec/names';
import { formatBytes } from '../spec/quantity';
import { leavingOf } from '../spec/retirement';
import { rosterOf } from '../spec/roster';
import type { StoreSpec } from '../spec/store';
import { Tenancy } from '../spec/tenancy';

const list = (what: string, names: string[]): string[] => (names.length > 0 ? [`${what}: ${names.join(', ')}`] : []);
const without = (names: string[], others: string[]): string[] => {
  const excluded = new Set(others);
  return names.filter((name) => !excluded.has(name));
};
const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

export function describeChange(before: PublishedStore, after: PublishedStore): string[] {
  if (before.index.revision === after.index.revision) return [];
  const [was, now] = [before, after].map(({ spec }) => new Tenancy(spec).admitted());
  const changes = [
    ...restarts(before, after),
    ...membership(was, now),
    ...buckets(was, now),
    ...keys(was, now),
    ...list(
      'Tasks that run',
      without(
        now.tasks.map(({ name }) => name),
        was.tasks.map(({ name }) => name),
      ),
    ),
  ];
  return changes.length > 0 ? changes : ['The Job runs again, and restarts nothing'];
}

function restarts(before: PublishedStore, { spec, index }: PublishedStore): string[] {
  const isChanged = (workload: string): boolean =>
    (before.index.templates[workload] ?? index.templates[workload]) !== index.templates[workload];
  const existing = memberNames(before.spec);
  const names = [
    ...spec.members.filter((member) => isChanged(workloadName(member)) && existing.includes(member.name)),
    ...spec.pools.filter(({ name }) => isChanged(name)),
  ].flatMap(({ name }) => (leavingOf(spec, name) ? [] : name));
  const pause =
    spec.server.replicationFactor < 3 && spec.members.some(({ name, gateway }) => names.includes(name) && !gateway);
  return list(`Restart, one at a time${pause ? ' and with a pause in service' : ''}`, names);
}

function membership(was: StoreSpec, now: StoreSpec): string[] {
  const roles = paired(rosterOf(was), rosterOf(now)).flatMap(([a, b]) => {
    const describe = ({ zone, capacityBytes }: typeof a): string =>
      `${capacityBytes ? formatBytes(capacityBytes) : 'gateway'} in ${zone}`;
    return differs(a, b) ? `The role of ${b.name} goes from ${describe(a)} to ${describe(b)}` : [];
  });
  const grown = paired(was.members, now.members).flatMap(([a, b]) =>
    paired(a.volumes, b.volumes).flatMap(([old, volume]) =>
      (volume.expandToBytes ?? 0) > (old.expandToBytes ?? 0)
        ? `${claimName(b, volume)} to ${formatBytes(volume.expandToBytes!)}`
        : [],
    ),
  );
  const retagged = paired([...was.members, ...was.pools], [...now.members, ...now.pools]).filter(([a, b]) =>
    differs(a.tags, b.tags),
  );
  const lost = now.lostNodes.filter((entry) => !was.lostNodes.some((old) => !differs(old, entry)));
  const scaledAway = now.shape === 'edge' ? without(memberNames(was), memberNames(now)) : [];
  const draining = without(now.draining, was.draining);
  const ephemeral = now.members.flatMap((member) =>
    !member.gateway && hasEphemeralIdentity(member) ? member.name : [],
  );
  const restarted = without(draining, [...ephemeral, ...now.externalNodes.map(({ name }) => name)]);
  return [
    ...list('Join', without(memberNames(now), memberNames(was))),
    ...list('Restart out of service and drain, which takes 11 minutes or more for storage', restarted),
    ...list('Drain with no restart, which takes 11 minutes or more for storage', without(draining, restarted)),
    ...list(
      'Rejoin, as their drain is called off',
      without(was.draining, [...now.draining, ...now.removed, ...scaledAway]),
    ),
    ...list(
      'Stop once they are drained or forgotten, leaving their volumes',
      without(now.removed, was.removed).filter((name) => !name.includes('@')),
    ),
    ...list(
      'Stop at once, so the status must show them as drained',
      without(now.removed, was.removed).filter((name) => name.includes('@')),
    ),
    ...list('Stop at once', scaledAway),
    ...lost.map(
      ({ id, member, acceptDataLoss }) =>
        `${member ? `${member} replaces` : 'The layout forgets'} the node ${id}${acceptDataLoss ? ', and objects may be lost' : ''}`,
    ),
    ...list('Grow', grown),
    ...roles,
    ...list(
      'Get new tags',
      retagged.map(([{ name }]) => name),
    ),
    ...(was.minZones === now.minZones
      ? []
      : [`Copies span ${now.minZones ? `at least ${now.minZones}` : 'the most'} zones, which moves data`]),
  ];
}

function buckets(was: StoreSpec, now: StoreSpec): string[] {
  const names = (entries: { name: string }[]): string[] => entries.map(({ name }) => name);
  const renamed = now.buckets.filter(({ renamedFrom }) => names(was.buckets).includes(renamedFrom!));
  const deleted = without(names(now.deletedBuckets), names(was.deletedBuckets));
  const edited = paired(was.buckets, now.buckets).flatMap(([a, b]) => {
    const settings = (Object.keys({ ...a, ...b }) as (keyof typeof a)[]).filter((setting) =>
      differs(a[setting], b[setting]),
    );
    return list(`The bucket ${b.name} changes`, settings);
  });
  return [
    ...list('New buckets', without(names(now.buckets), [...names(was.buckets), ...names(renamed)])),
    ...renamed.map(({ name, renamedFrom }) => `The bucket ${renamedFrom} is renamed ${name}`),
    ...edited,
    ...list(
      'Buckets that stay, unmanaged',
      without(names(was.buckets), [
        ...names(now.buckets),
        ...deleted,
        ...renamed.map(({ renamedFrom }) => renamedFrom!),
      ]),
    ),
    ...list('Buckets that are deleted if empty', deleted),
  ];
}

function keys(was: StoreSpec, now: StoreSpec): string[] {
  const named = (store: StoreSpec): KeySpec[] => store.keys.map((key) => ({ ...key, name: qualifiedName(key) }));
  const newName = (bucket: string): string =>
    now.buckets.find(({ renamedFrom }) => renamedFrom === bucket)?.name ?? bucket;
  const rights = (store: StoreSpec): string[] => [
    ...named(store).flatMap(({ name, grants, allBuckets = [], createBuckets }) => [
      ...grants.flatMap((grant) => grant.rights.map((right) => `${name} ${right} on ${newName(grant.bucket)}`)),
      ...allBuckets.map((right) => `${name} ${right} on all buckets`),
      ...(createBuckets ? [`${name} create buckets`] : []),
    ]),
    ...store.adminTokens.flatMap(({ name, scopes }) => scopes.map((scope) => `admin token ${name} ${scope}`)),
  ];
  const [oldNames, newNames] = [was, now].map((store) => named(store).map(({ name }) => name));
  const changed = (field: keyof KeySpec): string[] =>
    paired(named(was), named(now)).flatMap(([a, b]) => (differs(a[field], b[field]) ? b.name : []));
  return [
    ...list('New keys', without(newNames, oldNames)),
    ...list('Keys that stop working', without(oldNames, newNames)),
    ...list('Keys that are rotated', changed('generation')),
    ...list('Keys whose earlier generations are retired', changed('retiredGeneration')),
    ...list('Keys with another expiry', changed('expiresAt')),
    ...list('Rights granted', without(rights(now), rights(was))),
    ...list('Rights revoked', without(rights(was), rights(now))),
  ];
}
