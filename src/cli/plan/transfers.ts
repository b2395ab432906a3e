// Reads backups, copies and restores off their workloads, since they are no part of a store's spec.
import { isTransfer, stableName } from './objects';
import { parseJson } from '../../clients/http';
import { containersOf, at, listAt, type ObjectChange, type Rendered } from '../../spec/rendered';
import type { StoreSpec } from '../../spec/store';
import { describeVolume } from '../../spec/transfer';
import {
  readBackSecondsOf,
  SETTINGS_VARIABLE,
  sideVariable,
  type Retention,
  type Side,
  type TransferSettings,
} from '../../spec/transfer-job';
import { formatDuration } from '../words';

export interface Transfer {
  /** Such as `the backup nightly`. */
  title: string;
  /** Of its Job or CronJob. */
  workload: string;
  /** Absent in YAML of release 1.0. */
  settings?: TransferSettings;
  from: string;
  to: string;
  /** The buckets of a store that it writes to. None for a location elsewhere. */
  targets: string[];
  /** The Secrets of the keys that were made for it, as `namespace/name`. */
  ownSecrets: string[];
  isEncrypted: boolean;
  /** If it takes many. */
  buckets: string[];
  schedule?: string;
  suspended: boolean;
}

export interface TransferChange {
  before?: Transfer;
  after?: Transfer;
}

const NOUNS = {
  backup: 'backup',
  rehearse: 'rehearsal',
  restore: 'restore',
  'restore-store': 'restore of a lost store',
  'restore-metadata': 'restore',
  copy: 'copy',
  sync: 'mirror',
};

export function transferChanges(objects: ObjectChange[], was: StoreSpec[], now: StoreSpec[]): TransferChange[] {
  const runs = (object?: Rendered): boolean => !!object && isTransfer(object) && containersOf(object).length > 0;
  const changes: TransferChange[] = objects
    .filter(({ before, after }) => runs(before) || runs(after))
    .map(({ before, after }) => ({
      before: before && transferOf(before, was),
      after: after && transferOf(after, now),
    }));
  // Under a new name, it still prunes what the old one wrote.
  for (const added of changes.filter(({ before }) => !before)) {
    const { to, settings } = added.after!;
    const old = changes.find(
      ({ before, after }) => !after && before?.to === to && before.settings?.action === settings?.action,
    );
    if (old) [added.before, old.before] = [old.before, undefined];
  }
  return changes.filter(({ before, after }) => before ?? after);
}

function transferOf(object: Rendered, stores: StoreSpec[]): Transfer {
  const { env = [], args = [] } = containersOf(object)[0] ?? {};
  const variable = (name: string): (typeof env)[number] | undefined => env.find((entry) => entry.name === name);
  const settings = parseJson<TransferSettings>(variable(SETTINGS_VARIABLE)?.value ?? '');
  const secretOf = (side: Side): string | undefined =>
    settings?.[side === 'TO' ? 'to' : 'from']?.secretName ??
    variable(sideVariable(side, 'ACCESS_KEY_ID'))?.valueFrom?.secretKeyRef?.name;
  const isInStore = (side: Side): boolean => !variable(sideVariable(side, 'ENDPOINT'))?.value && !!secretOf(side);
  const locationOf = (side: Side, { prefix, many, volume }: TransferSettings['to'] = {}): string => {
    const secret = secretOf(side);
    const [endpoint, stated] = (['ENDPOINT', 'BUCKET'] as const).map(
      (name) => variable(sideVariable(side, name))?.value,
    );
    const [bucket] = stores.flatMap(({ namespace, keys }) =>
      keys
        .filter((key) => key.secretName === secret && (key.namespace ?? namespace) === object.metadata.namespace)
        .map(({ grants }) => grants[0]?.bucket),
    );
    const single = endpoint ? `${endpoint}/${stated}` : (bucket ?? "a member's snapshots");
    const place = volume ? volumeOf(object) : (many && 'its buckets') || single;
    return prefix ? `${place}/${prefix}` : place;
  };
  const written = settings?.to.many ? args : [locationOf('TO')];
  return {
    title: `the ${(settings && NOUNS[settings.action]) ?? 'transfer'} ${stableName(object)}`,
    workload: object.metadata.name,
    settings,
    from: locationOf('FROM', settings?.from),
    to: locationOf('TO', settings?.to),
    targets: isInStore('TO') ? written : [],
    ownSecrets: (['FROM', 'TO'] as const)
      .filter(isInStore)
      .map((side) => `${object.metadata.namespace}/${secretOf(side)}`),
    isEncrypted: !!variable(sideVariable('TO', 'IDENTITY')),
    buckets: settings ? args : [],
    schedule: at(object, 'spec.schedule'),
    suspended: !!at(object, 'spec.suspend'),
  };
}

function volumeOf(object: Rendered): string {
  const template = object.kind === 'CronJob' ? 'spec.jobTemplate.spec.template' : 'spec.template';
  const volumes = listAt<{ name: string }>(object, `${template}.spec.volumes`);
  const { name: _, ...source } = volumes.find(({ name }) => name === 'location') ?? {};
  return describeVolume(source);
}

/** A Job under a new name does its work again only if that is other work. */
export function isSameRun(before: Transfer | undefined, after: Transfer): boolean {
  const { asks, isOnce } = after.settings?.record ?? {};
  if (!before || !isOnce) return before?.workload === after.workload;
  // The record is kept by name. One of an earlier release has none, and then does nothing.
  const { record } = before.settings ?? {};
  return before.title === after.title && !before.schedule && (record ? record.asks === asks : !!before.settings);
}

export function describeRetention({ keepLast, keepSeconds, keepDays }: Retention): string {
  const parts = [`the last ${keepLast}`];
  if (keepDays) parts.push(`one a day for ${keepDays} days`);
  if (keepSeconds) parts.push(`those of ${formatDuration(keepSeconds)}`);
  return parts.join(' and ');
}

export function describeTransfers(changes: TransferChange[]): string[] {
  return [
    ...describeRuns(changes),
    ...describeMoreBuckets(changes),
    ...describeLongerHistories(changes),
    ...describeChecks(changes),
  ];
}

/** Until release 1.1, `allBuckets` was only those that the code declares. */
function describeMoreBuckets(changes: TransferChange[]): string[] {
  const takesAll = ({ settings }: Partial<Transfer> = {}): boolean => !!settings?.from?.allBut && !settings.to.many;
  return changes
    .filter(
      ({ before, after }) => before && !takesAll(before) && takesAll(after) && after!.settings!.action !== 'rehearse',
    )
    .map(
      ({ after }) =>
        `T${after!.title.slice(1)} now also takes the buckets that tenants requested, that were dropped, or that were made by hand`,
    );
}

function describeChecks(changes: TransferChange[]): string[] {
  const lines: string[] = [];
  for (const { before, after } of changes) {
    if (!before?.settings || after?.settings?.action !== 'backup') continue;
    const title = `T${after.title.slice(1)}`;
    const [old, within] = [before.settings, after.settings].map((each) => formatDuration(readBackSecondsOf(each)));
    if (old !== within) lines.push(`${title} reads every byte back within ${within} (before: ${old})`);
    if (after.isEncrypted && !before.isEncrypted) lines.push(`${title} is encrypted, and sends everything once more`);
  }
  return lines;
}

/** They take more room in the location. */
function describeLongerHistories(changes: TransferChange[]): string[] {
  const lines: string[] = [];
  for (const { before, after } of changes) {
    const old = before?.settings?.retention;
    const kept = after?.settings?.retention;
    if (old && kept?.keepDays && !old.keepDays) {
      lines.push(`T${after!.title.slice(1)} keeps ${describeRetention(kept)} (before: ${describeRetention(old)})`);
    }
  }
  return lines;
}

function describeRuns(changes: TransferChange[]): string[] {
  return changes.flatMap(({ before, after }) => {
    if (after?.settings?.record?.isOnce && !before?.settings?.record && isSameRun(before, after)) {
      return `T${after.title.slice(1)} is from an earlier release, so it does nothing and fails; take it out of the code`;
    }
    if (after?.settings?.action === 'restore-store') {
      return before?.from === after.from
        ? []
        : `If the store is new, it is restored from ${after.from} before any key works`;
    }
    if (!after || isSameRun(before, after)) return [];
    const once = before ? 'runs again' : 'runs once';
    const runs = after.schedule ? `runs at '${after.schedule}'` : once;
    const when = after.suspended ? 'is suspended' : runs;
    const source = after.settings?.action === 'rehearse' ? 'on' : `from ${after.from} to`;
    return `T${after.title.slice(1)} ${when}, ${source} ${after.to}${after.buckets.length > 0 ? `: ${after.buckets.join(', ')}` : ''}`;
  });
}
