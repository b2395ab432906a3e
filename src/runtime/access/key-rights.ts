// What one key in Garage may do, and under which names.
import { grantedBucketId } from './bucket-identity';
import { unite, type Inventory } from './inventory';
import type { KeyInfo } from '../../clients/admin-types';
import { isExcepted, qualifiedName, RIGHTS, uniteRights, type KeySpec, type Right } from '../../spec/access';
import { formatName, parseName, shortId, type Notes } from '../../spec/garage-names';
import { write, type Action } from '../planning/actions';
import type { RunState } from '../planning/stage';
import type { KeyRecord } from '../state/ledger';

/** A declared key, with what is known around it. */
export interface KeyContext {
  run: RunState;
  inventory: Inventory;
  key: KeySpec;
  recorded: KeyRecord;
}

export function keyContext(run: RunState, inventory: Inventory, key: KeySpec): KeyContext {
  return { run, inventory, key, recorded: run.ledger.keys.get(qualifiedName(key))! };
}

export const infoOf = ({ inventory, key }: KeyContext, id: string): KeyInfo => inventory.keyDetails(key.name, id);

const describe = (key: KeySpec, { accessKeyId }: KeyInfo): string => `key ${qualifiedName(key)} (${accessKeyId})`;

export function grantsOf({ run, inventory, key }: Omit<KeyContext, 'recorded'>): Map<string, Right[]> {
  const rights = new Map<string, Right[]>();
  for (const grant of key.grants) {
    const id = grantedBucketId(run, inventory, grant.bucket);
    if (id) rights.set(id, uniteRights(rights.get(id) ?? [], grant.rights));
  }
  return rights;
}

export function notesOf(context: KeyContext): Notes {
  const { run, inventory, key } = context;
  const own = key.grants.filter(
    ({ bucket }) => inventory.declared.has(bucket) && inventory.declared.get(bucket) === key.namespace,
  );
  return {
    mark: run.ledger.mark!,
    granted: [...grantsOf(context).keys()].map(shortId),
    owned: own.flatMap(({ bucket }) => grantedBucketId(run, inventory, bucket) ?? []).map(shortId),
    allBuckets: key.allBuckets ?? [],
  };
}

/**
 * Exact on the buckets that the code grants this key, or did when it was last seen to. Rights on others were given by hand,
 * and stay. The key's name lists a bucket from before its rights are given until after they are taken.
 */
export function planRights(context: KeyContext, info: KeyInfo): Action[] {
  const { run, inventory, key, recorded } = context;
  const { accessKeyId } = info;
  const admin = inventory.adminFor(key.name);
  const granted = grantsOf(context);
  const name = parseName(run.spec, info.name);
  const held = new Map(info.buckets.map(({ id, permissions }) => [id, permissions]));
  // A tenant's rights on declared buckets rest on reference grants, whose withdrawal must hold whatever is lost.
  const isDeclared = (id: string): boolean =>
    !!inventory.aliases.get(id)?.some((alias) => inventory.declared.has(alias));
  const isNoted = (id: string): boolean =>
    !!name?.notes?.granted.includes(shortId(id)) || (!!key.namespace && isDeclared(id));
  const exact = new Set([...granted.keys(), ...recorded.granted, ...[...held.keys()].filter(isNoted)]);
  const everywhere = uniteRights(recorded.allBuckets ?? [], name?.notes?.allBuckets ?? [], key.allBuckets ?? []);

  const denials: Action[] = [];
  const allowances: Action[] = [];
  for (const bucketId of everywhere.length > 0
    ? inventory.aliases.keys()
    : [...exact].filter((id) => inventory.aliases.has(id))) {
    const isLeftOut = isExcepted(key, bucketId, inventory.aliases.get(bucketId));
    const wanted = uniteRights(granted.get(bucketId) ?? [], isLeftOut ? [] : (key.allBuckets ?? []));
    const has = (right: Right): boolean => !!held.get(bucketId)?.[right];
    // Garage acts only on the flags that are true, so an exact set takes both calls.
    const change = (call: 'AllowBucketKey' | 'DenyBucketKey', verb: string, rights: readonly Right[]): Action[] => {
      const body = { bucketId, accessKeyId, permissions: Object.fromEntries(rights.map((right) => [right, true])) };
      const says = `${describe(key, info)}: ${verb} ${rights.join(', ')} on bucket ${inventory.aliases.get(bucketId)?.[0] ?? bucketId}`;
      return rights.length > 0 ? [write(admin, call, { body, says })] : [];
    };
    const ours = exact.has(bucketId) ? RIGHTS : everywhere;
    denials.push(
      ...change(
        'DenyBucketKey',
        'revoked',
        ours.filter((right) => has(right) && !wanted.includes(right)),
      ),
    );
    allowances.push(
      ...change(
        'AllowBucketKey',
        'granted',
        wanted.filter((right) => !has(right)),
      ),
    );
  }
  // A key that someone else named keeps its name, and one of release 1.0 gets notes with its first new right.
  const n = Object.entries(recorded.generations).find(([, { id }]) => id === accessKeyId)?.[0];
  const own = { name: qualifiedName(key), generation: Number(n ?? key.generation ?? 1), notes: notesOf(context) };
  const noted =
    name && (name.notes || allowances.length > 0 || name.name !== own.name)
      ? formatName(run.spec, { ...name, ...own })
      : info.name;
  const renaming =
    noted === info.name ? [] : [write(admin, 'UpdateKey', { body: { name: noted }, query: { id: accessKeyId } })];
  return [...denials, ...renaming, ...allowances, ...planLocalAliases(context, info)];
}

export const localAliasesOf = (key: KeySpec): string[] => key.grants.flatMap(({ localAlias }) => localAlias ?? []);

function planLocalAliases({ run, inventory, key, recorded }: KeyContext, info: KeyInfo): Action[] {
  const { accessKeyId } = info;
  return unite(recorded.aliases, localAliasesOf(key)).flatMap((localAlias) => {
    const grant = key.grants.find((candidate) => candidate.localAlias === localAlias);
    const wanted = grant && grantedBucketId(run, inventory, grant.bucket);
    const held = inventory.localAliases.get(`${accessKeyId} ${localAlias}`);
    const change = (call: 'AddBucketAlias' | 'RemoveBucketAlias', verb: string, bucketId?: string): Action[] => {
      const says = `${describe(key, info)}: ${verb} the local alias ${localAlias}`;
      return bucketId
        ? [write(inventory.adminFor(key.name), call, { body: { bucketId, accessKeyId, localAlias }, says })]
        : [];
    };
    return held === wanted
      ? []
      : [...change('RemoveBucketAlias', 'removed', held), ...change('AddBucketAlias', 'set', wanted)];
  });
}

export type Properties = Pick<KeySpec, 'createBuckets' | 'expiresAt'>;

export function planProperties(
  { inventory, key }: KeyContext,
  info: KeyInfo,
  { createBuckets, expiresAt }: Properties,
): Action[] {
  const body = {
    ...(!!createBuckets !== info.permissions.createBucket && {
      [createBuckets ? 'allow' : 'deny']: { createBucket: true },
    }),
    ...expiryUpdate(info.expiration, expiresAt),
  };
  const says = `${describe(key, info)}: set ${JSON.stringify(body)}`;
  return Object.keys(body).length > 0
    ? [write(inventory.adminFor(key.name), 'UpdateKey', { body, query: { id: info.accessKeyId }, says })]
    : [];
}

/** The part of an update of a key or token that changes its expiry, if that must change. */
export function expiryUpdate(held: string | null | undefined, wanted: string | undefined): object {
  if ((held ? Date.parse(held) : undefined) === (wanted ? Date.parse(wanted) : undefined)) return {};
  return wanted ? { expiration: wanted } : { neverExpires: true };
}
