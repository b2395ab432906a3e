// What the last run left, and what Kubernetes has now.
import { backupCronJobs, withoutBackup } from './coverage';
import { predecessorsOf } from './predecessors';
import { readUsage, type Usage } from './usage';
import { crowdingWarnings } from '../../rules/crowding';
import { SHARED_NODE } from '../../rules/sharing';
import { LABEL, objectNames } from '../../spec/names';
import { at, type Rendered } from '../../spec/rendered';
import { longestGapSeconds } from '../../spec/schedule';
import { staleAfterSeconds, type Status, type StatusWarning } from '../../spec/status';
import { isForTenants, conditionOf, outcomeOf, transferCronJobs } from '../cluster/jobs';
import { LacksRight } from '../cluster/kubectl';
import type { LiveStore } from '../cluster/live-store';
import { tenantsOf, type TenantUse } from '../cluster/tenants';
import { ifSeen, UsageError } from '../command';
import { ago } from '../words';

export interface ScheduledTransfer {
  name: string;
  schedule: string;
  suspended: boolean;
  lastSuccess?: string;
  /** It has missed a run, and the time that one may take. */
  overdue: boolean;
}

/** What `--format json` prints. Fields are only ever added. */
export interface LiveStatus extends Status {
  /** As Kubernetes has them now, where the rest is as of the last run. */
  unreadyPods: string[];
  /** The revision that is applied now, which the last run may not have seen. */
  liveRevision?: string;
  /** When a run last found the store so. */
  checkedAt?: string;
  /** From Garage, now. */
  usage?: Usage;
  backups?: ScheduledTransfer[];
  /** Of each backup that has not succeeded yet, and whose location has another store's backups. */
  predecessors?: string[];
  tenants: TenantUse[];
  /** Why it is not `ok`. */
  problems: string[];
  notSeen: string[];
  ok: boolean;
}

export async function readStatus(store: LiveStore): Promise<LiveStatus> {
  const { kubectl, name, index } = store;
  const { status } = store.records();
  if (!status) {
    throw new UsageError(
      `the ConfigMap ${objectNames(name).status} holds no status, so no run has ended yet; see: cdk8s-garage logs`,
    );
  }
  const pods = kubectl.list('pods', `${LABEL.store}=${name},${LABEL.component}=member`);
  const unreadyPods = pods.filter((pod) => !conditionOf(pod, 'Ready')).map(({ metadata }) => metadata.name);
  const notSeen: string[] = [];
  const age = await ifSeen(notSeen, 'the age of the status', () => ageOf(store, status));
  const backups = await ifSeen(notSeen, 'backups', () => transferCronJobs(kubectl).map(scheduledTransfer));
  const { health = status.health, usage, isSilent } = await askGarage(store, status, notSeen);
  const predecessors = backups?.length
    ? await ifSeen(notSeen, "another store's backups", () => predecessorsOf(kubectl, store.spec))
    : undefined;
  const requests = await ifSeen(notSeen, "tenants' requests", () => store.requestsStatus());
  const bytesOf = usage && new Map(usage.buckets.map(({ id, bytes }) => [id, bytes]));

  const missing = status.members.filter(({ state, node }) => !state && node).length - pods.length;
  const warnings = warningsNow(store, status, pods);
  const problems = [
    store.spec.stopped && `the code has it 'stopped'`,
    status.outcome === 'failed' && 'the last run failed',
    status.isRestoring && 'its backups are being restored',
    index.revision !== status.revision && `no run has reported on the live revision, ${index.revision}`,
    age?.isStale && `no run has checked the store since ${ago(age.checkedAt!)}`,
    health !== 'healthy' && `Garage's health is ${health}`,
    isSilent && 'Garage does not answer',
    unreadyPods.length > 0 && `pods are not ready: ${unreadyPods.join(', ')}`,
    missing > 0 && `${missing} member(s) have no pod`,
    ...warnings.filter(({ accepted }) => !accepted).map(({ message }) => message),
    requests?.undeleted,
    ...(requests?.tenants ?? []).map(
      ({ namespace, outcome, keys }) =>
        outcome === 'unreadable' &&
        keys > 0 &&
        `the requests of ${namespace} cannot be read, and its keys go on working`,
    ),
    requests?.outcome === 'failed' && `the last run for ${requests.message}`,
    ...status.buckets.map(
      (bucket) => !!bucket.undeclared?.website && `${bucket.name} is public, and the code does not say so`,
    ),
    ...(backups ?? []).map((backup) => backup.overdue && `${backup.name} is overdue`),
  ].flatMap((problem) => problem || []);
  const { checkedAt = status.writtenAt } = age ?? {};
  return {
    ...status,
    members: status.members.map((member) => ({ ...member, node: nodeOf(member.name, pods) ?? member.node })),
    warnings,
    unreadyPods,
    liveRevision: index.revision,
    checkedAt,
    usage,
    backups,
    predecessors,
    tenants: tenantsOf(store, status, requests, bytesOf),
    problems,
    notSeen,
    ok: problems.length === 0,
  };
}

/** A pool's member has none here, since it never moves. */
function nodeOf(member: string, pods: Rendered[]): string | undefined {
  const pod = pods.find(({ metadata }) => metadata.labels?.[LABEL.workload] === member);
  return at<string>(pod, 'spec.nodeName');
}

/** Members can have moved since the last run. */
function warningsNow({ spec }: LiveStore, status: Status, pods: Rendered[]): StatusWarning[] {
  const { members, warnings = [], zoneRedundancy } = status;
  if (!zoneRedundancy) return warnings;
  const gateways = spec.members.filter(({ gateway }) => gateway).map(({ name }) => name);
  const running = members
    .filter(({ name, state }) => !state && !gateways.includes(name))
    .map(({ name, zone, node }) => ({ name, zone: zone ?? '', node: nodeOf(name, pods) ?? node ?? '' }))
    .filter(({ zone, node }) => zone && node);
  return [...crowdingWarnings(spec, running, zoneRedundancy), ...warnings.filter(({ rule }) => rule !== SHARED_NODE)];
}

/** A right that the user lacks says nothing of the store, and neither does a handle's Garage that only the Job can reach. */
async function askGarage(
  store: LiveStore,
  status: Status,
  notSeen: string[],
): Promise<{ health?: string; usage?: Usage; isSilent: boolean }> {
  let health: string | undefined;
  let isSilent = false;
  const { kubectl, spec } = store;
  // Whoever may not list them is told so with the backups.
  const backups = (await ifSeen([], '', () => backupCronJobs(kubectl, notSeen, spec.referenceGrants.length > 0))) ?? [];
  const usage = await ifSeen(notSeen, 'space and usage', async () => {
    try {
      return await store.withAdmin(async (admin) => {
        ({ status: health } = await admin.read('GetClusterHealth'));
        return readUsage(admin, status, (buckets) => withoutBackup(spec, buckets, backups));
      });
    } catch (error) {
      isSilent = !(error instanceof LacksRight) && store.spec.shape !== 'handle';
      throw error;
    }
  });
  return { health, usage, isSilent };
}

/** A run that finds the same writes nothing, so its end is what dates the status. */
function ageOf(
  { kubectl, name, spec }: LiveStore,
  { writtenAt, outcome }: Status,
): { checkedAt?: string; isStale: boolean } {
  const { provisioner } = objectNames(name);
  const ends = kubectl
    .list('jobs', `${LABEL.store}=${name}`)
    .filter((job) => outcomeOf(job) === outcome && !isForTenants(job, name))
    .map((job) => at<string>(job, 'status.completionTime') ?? at<string>(job, 'status.startTime'));
  const scheduled =
    outcome === 'succeeded' ? at<string>(kubectl.get('cronjob', provisioner), 'status.lastSuccessfulTime') : undefined;
  // A paused run succeeds without looking.
  const times = [writtenAt, ...(spec.provisioner.paused ? [] : [scheduled, ...ends])].flatMap((time) => time ?? []);
  const checkedAt = times.sort((a, b) => Date.parse(a) - Date.parse(b)).at(-1);
  return {
    checkedAt,
    isStale: !!checkedAt && Date.now() - Date.parse(checkedAt) > (staleAfterSeconds(spec) ?? Infinity) * 1000,
  };
}

function scheduledTransfer(cronJob: Rendered): ScheduledTransfer {
  const { name, creationTimestamp } = cronJob.metadata;
  const schedule = at<string>(cronJob, 'spec.schedule')!;
  const lastSuccess = at<string>(cronJob, 'status.lastSuccessfulTime');
  const suspended = !!at(cronJob, 'spec.suspend');
  const allowed =
    (longestGapSeconds(schedule) ?? Infinity) +
    (at<number>(cronJob, 'spec.jobTemplate.spec.activeDeadlineSeconds') ?? 86_400);
  const overdue = !suspended && Date.now() - Date.parse(lastSuccess ?? creationTimestamp!) > allowed * 1000;
  return { name, schedule, suspended, lastSuccess, overdue };
}
