import { readStatus, type LiveStatus } from './read';
import { isGranted, readRequests, requestsText, type RequestStatus } from './requests';
import type { BucketUsage, Usage } from './usage';
import { undeclaredLines, type StatusWarning } from '../../spec/status';
import { Kubectl } from '../cluster/kubectl';
import { LiveStore } from '../cluster/live-store';
import { tenantLines } from '../cluster/tenants';
import { exitFor, ifSeen, IN_STORE, printer, STORE_HELP, UsageError, type Command } from '../command';
import { size, ago, listLine, oneLine, tableBlock } from '../words';

export const status: Command = {
  summary: 'Whether the store is well, how full it is, and when its backups last succeeded',
  help: `usage: cdk8s-garage status [<store>]

Shows the last run's outcome and its age, the members with their space, each bucket's usage, any drain, and the
backups. It exits with 1 unless all is well. Space and usage come from Garage itself, which takes the rights to read
the admin token's Secret and to forward a port; without them they are listed as not seen.
In a tenant's namespace it shows the store's answer to each request, and needs only to read ConfigMaps there.

${STORE_HELP}

Example:
  cdk8s-garage status --namespace garage`,
  options: IN_STORE,

  async run(args) {
    const print = printer(args.flags.format, { text: statusText });
    const kubectl = Kubectl.of(args);
    const name = args.operand ?? args.flags.store;
    let store: LiveStore;
    try {
      store = LiveStore.find(kubectl, name);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const requests = await ifSeen([], '', () => readRequests(kubectl, name));
      if (!requests) throw error;
      if (requests.length === 0) {
        throw new UsageError(`${error.message}. The namespace has no request to a store either`);
      }
      const ok = requests.every(isGranted);
      printer<{ ok: boolean; requests: RequestStatus[] }>(args.flags.format, { text: () => requestsText(requests) })({
        ok,
        requests,
      });
      return exitFor(ok);
    }
    const live = await readStatus(store);
    print(live);
    return exitFor(live.ok);
  },
};

function statusText(live: LiveStatus): string {
  const { ok, problems, outcome, message, revision, checkedAt, usage, backups = [], notSeen } = live;
  return [
    ok
      ? `The store is well${usage ? '' : ', as far as its last run and its pods tell'}.`
      : `The store needs attention: ${problems.join('; ')}.`,
    live.liveRevision === revision
      ? `Last run: ${outcome}: ${message}`
      : `The Job of the last apply has not reported yet; see: cdk8s-garage logs. The run before it ${outcome === 'running' ? 'had not ended' : outcome}.`,
    `Checked ${checkedAt ? `${ago(checkedAt)} ` : ''}by revision ${revision}; health then: ${live.health}, layout ${live.layoutVersion ?? 'unknown'}`,
    ...(usage ? [spaceLine(usage)] : []),
    ...(live.predecessors ?? []).map((line) => `The location of ${line}`),
    ...(live.warnings ?? []).map(warningLine),
    ...listLine(
      'Retained buckets',
      live.retainedBuckets.map(({ name }) => name),
    ),
    ...listLine(
      'Adopted buckets',
      live.buckets.filter(({ adopted }) => adopted).map(({ name }) => name),
    ),
    ...listLine(
      'In no backup',
      (usage?.buckets ?? []).filter(({ lacksBackup }) => lacksBackup).map(({ name }) => name),
    ),
    ...live.buckets.flatMap(undeclaredLines).map((what) => `Not in the code: ${what}`),
    ...live.pending.map((what) => `Pending: ${what}`),
    ...listLine(
      'Tasks',
      Object.entries(live.tasks).map(([id, result]) => `${id} ${result}`),
    ),
    ...notSeen.map((what) => `Not seen: ${what}`),
    ...tableBlock(
      ['Member', 'Id', 'Zone', 'Node', 'State', 'Capacity', 'Disk used', 'Disk free', 'Metadata free'],
      memberRows(live),
    ),
    ...tableBlock(['Bucket', 'Objects', 'Size', 'Quota', 'Share'], (usage?.buckets ?? []).map(bucketRow)),
    ...tenantLines(live.tenants),
    ...tableBlock(
      ['Backup or copy', 'Schedule', 'Last success'],
      backups.map(({ name, schedule, suspended, lastSuccess, overdue }) => [
        name,
        suspended ? 'suspended' : schedule,
        `${lastSuccess ? `${lastSuccess}, ${ago(lastSuccess)}` : 'never'}${overdue ? ', OVERDUE' : ''}`,
      ]),
    ),
  ]
    .map(oneLine)
    .join('\n');
}

function warningLine({ rule, message, remedy, accepted }: StatusWarning): string {
  return accepted ? `Accepted, ${rule}: ${message}` : `Warning, ${rule}: ${message}. ${remedy}`;
}

function spaceLine({ usedBytes, freeBytes, capacityBytes }: Usage): string {
  const room =
    freeBytes === undefined
      ? 'the free space is not known while a node is silent'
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
