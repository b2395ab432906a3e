// The status for people: the verdict, the findings, and then only what is out of the ordinary.
import type { LiveStatus, ScheduledTransfer } from './read';
import type { BucketUsage, Usage } from './usage';
import { openOf, type HealthFinding } from '../../spec/findings';
import { undeclaredLines } from '../../spec/status';
import { tenantLines } from '../cluster/tenants';
import { size, ago, count, listLine, oneLine, tableBlock } from '../words';

/** @param all adds the tables */
export function statusText(live: LiveStatus, all: boolean): string {
  const { findings, usage, members, unreadyPods } = live;
  const open = openOf(findings).length;
  const membersAreUsual = unreadyPods.length === 0 && members.every(({ up, state }) => up && !state);
  return [
    open === 0
      ? `The store is well${usage ? '' : ', according to its last run and its pods'}.`
      : `The store needs attention: ${count(open, 'finding')}.`,
    ...findingLines(findings),
    ...summaryLines(live),
    ...noticeLines(live),
    ...tableBlock(
      ['Member', 'Id', 'Zone', 'Node', 'State', 'Capacity', 'Disk used', 'Disk free', 'Metadata free'],
      all || !membersAreUsual ? memberRows(live) : [],
    ),
    ...(all ? tables(live) : []),
  ]
    .map(oneLine)
    .join('\n');
}

export function findingLines(findings: HealthFinding[]): string[] {
  const open = openOf(findings).flatMap(({ id, severity, namespace, message, remedy }) => [
    `${severity === 'critical' ? 'Critical' : 'Warning'}, ${id}: ${namespace ? `tenant ${namespace}: ` : ''}${message}.`,
    `  ${remedy}`,
  ]);
  const accepted = findings
    .filter((finding) => finding.accepted)
    .map(({ id, message }) => `Accepted, ${id}: ${message}`);
  return [...(open.length > 0 ? ['', ...open, ''] : []), ...accepted];
}

function summaryLines(live: LiveStatus): string[] {
  const { outcome, message, revision, checkedAt, usage, backups = [], probedAt, nextNodeMayGo } = live;
  const lastRun = `Last run: ${outcome}${outcome === 'failed' ? '' : `: ${message}`}${checkedAt ? ` (${ago(checkedAt)})` : ''}`;
  const lastSuccess = ({ name, suspended, lastSuccess: time }: ScheduledTransfer): string =>
    `${name} ${time ? ago(time) : 'never'}${suspended ? ' (suspended)' : ''}`;
  return [
    live.liveRevision === revision
      ? lastRun
      : `The Job of the last apply has not reported yet; see: cdk8s-garage logs. The run before it ${outcome === 'running' ? 'had not ended' : outcome}.`,
    ...(probedAt ? [`Test objects were last written and read back ${ago(probedAt)}`] : []),
    ...(usage ? [spaceLine(usage)] : []),
    ...listLine('Last success', backups.map(lastSuccess)),
    ...(nextNodeMayGo === undefined || openOf(live.findings).length > 0 ? [] : [nextNodeLine(nextNodeMayGo)]),
  ];
}

const nextNodeLine = (mayGo: boolean): string =>
  mayGo
    ? 'Every member has caught up'
    : 'The next Node must wait, until a scheduled run has seen every member caught up';

function noticeLines(live: LiveStatus): string[] {
  const { buckets, retainedBuckets, usage, pending, tasks, notSeen, predecessors = [], tenants } = live;
  const names = (rows: { name: string }[]): string[] => rows.map(({ name }) => name);
  const unserved = tenants.filter(({ problem }) => problem);
  return [
    ...predecessors.map((line) => `The location of ${line}`),
    ...listLine('Retained buckets', names(retainedBuckets)),
    ...listLine('Adopted buckets', names(buckets.filter(({ adopted }) => adopted))),
    ...listLine('In no backup', names((usage?.buckets ?? []).filter(({ lacksBackup }) => lacksBackup))),
    ...buckets.flatMap(undeclaredLines).map((what) => `Not in the code: ${what}`),
    ...listLine(
      'Tenants with a request that is not granted',
      unserved.map(({ namespace }) => namespace),
    ),
    ...pending.map((what) => `Pending: ${what}`),
    ...listLine(
      'Tasks',
      Object.entries(tasks).map(([id, result]) => `${id} ${result}`),
    ),
    ...notSeen.map((what) => `Not seen: ${what}`),
  ];
}

function tables({ usage, tenants, backups = [], revision, health, layoutVersion }: LiveStatus): string[] {
  return [
    ...tableBlock(['Bucket', 'Objects', 'Size', 'Quota', 'Share'], (usage?.buckets ?? []).map(bucketRow)),
    ...tenantLines(tenants),
    ...tableBlock(
      ['Backup or copy', 'Schedule', 'Last success'],
      backups.map(({ name, schedule, suspended, lastSuccess, overdue }) => [
        name,
        suspended ? 'suspended' : schedule,
        `${lastSuccess ? `${lastSuccess}, ${ago(lastSuccess)}` : 'never'}${overdue ? ', OVERDUE' : ''}`,
      ]),
    ),
    '',
    `Checked by revision ${revision}; health then: ${health}, layout ${layoutVersion ?? 'unknown'}`,
  ];
}

function spaceLine({ usedBytes, freeBytes, capacityBytes }: Usage): string {
  const room =
    freeBytes === undefined
      ? 'the free space is not known until every node reports it'
      : `the disks have room for ${size(freeBytes)} more`;
  return `Objects take ${size(usedBytes)} of a planned ${size(capacityBytes)}; ${room}`;
}

function livenessOf(up: boolean | undefined): string {
  if (up === undefined) return 'not seen';
  return up ? 'up' : 'down';
}

function memberRows({ members, usage, unreadyPods }: LiveStatus): string[][] {
  return members.map(({ name, id, zone, node, state, up: wasUp }) => {
    const now = usage?.members.find((member) => member.id === id);
    const up = now?.up ?? wasUp;
    const isUnready = unreadyPods.some((pod) => [name, `${name}-0`].includes(pod));
    const liveness = isUnready ? 'not ready' : livenessOf(up);
    const progress = now?.blocksToHandOver === undefined ? '' : `, ${now.blocksToHandOver} block(s) queued`;
    return [
      name,
      id?.slice(0, 16) ?? '-',
      zone ?? '-',
      node ?? '-',
      state ? state + progress : liveness,
      ...[now?.capacityBytes, now?.usedBytes, now?.freeBytes, now?.metadataFreeBytes].map(size),
    ];
  });
}

function bucketRow({ name, objects, bytes, maxBytes, maxObjects, quotaShare }: BucketUsage): string[] {
  const quotas = [
    maxBytes === undefined ? [] : size(maxBytes),
    maxObjects === undefined ? [] : `${maxObjects} objects`,
  ].flat();
  return [
    name,
    `${objects}`,
    size(bytes),
    quotas.join(', ') || '-',
    quotaShare === undefined ? '-' : `${Math.floor(quotaShare * 100)}%`,
  ];
}
