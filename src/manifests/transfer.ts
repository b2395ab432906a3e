import type { k8s } from 'cdk8s-plus-28';
import { configMap, NO_FLUX_SUBSTITUTION, type KubeObject, type Metadata } from './object';
import { fieldEnv, mainContainer, mountsToken, podTemplate } from './pod';
import { failurePolicy, outlivingItsNode } from './program';
import { LOCATION_DIR, PROGRAM_DIR, settingsEnv, sideEnv, sideSettings, TRANSFER_COMMAND } from './transfer-side';
import { LABEL } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import { PROGRAM_FILES } from '../spec/program';
import { hashOf } from '../spec/published';
import { forCronJob } from '../spec/schedule';
import { bucketsOf, recordNameOf, transferNames, type TransferSpec } from '../spec/transfer';
import { JOB_VARIABLES, type RecordSettings, type TransferSettings } from '../spec/transfer-job';

const CONTAINER = 'transfer';
const SNAPSHOTS = '/mnt/source';
const LABELS = { [LABEL.component]: 'transfer' };

/** By these a pod knows what an earlier pod of its Job has done, and whether the schedule started it. */
const JOB_ENV = [
  fieldEnv(JOB_VARIABLES.name, "metadata.labels['batch.kubernetes.io/job-name']"),
  fieldEnv(JOB_VARIABLES.uid, "metadata.labels['batch.kubernetes.io/controller-uid']"),
];

type Named = Pick<TransferSpec, 'name' | 'namespace'>;

export const transferMetadata = ({ name, namespace }: Named): Metadata => ({ name, namespace, labels: LABELS });

export function transferProgram(named: Named, program: string): KubeObject {
  const meta = { ...transferMetadata(named), annotations: NO_FLUX_SUBSTITUTION };
  return configMap(meta, { [PROGRAM_FILES.transfer]: program });
}

/** A CronJob if it has a schedule, and otherwise a Job. */
export function transferWorkload(transfer: TransferSpec, program: string): KubeObject {
  const { schedule } = transfer;
  const metadata = transferMetadata(transfer);
  const isBackup = transfer.settings.action === 'backup';
  const own = isBackup ? { schedule: forCronJob(schedule!).schedule } : { record: recordSettings(transfer) };
  const spec = jobSpec(transfer, program, { ...transfer.settings, ...own });
  if (schedule) return cronJob(metadata, schedule, !!transfer.suspended, spec);
  return { apiVersion: 'batch/v1', kind: 'Job', metadata, spec };
}

export function rehearsalCronJob(transfer: TransferSpec, program: string): KubeObject {
  const { bytesPerSecond, deadlineSeconds } = transfer.settings;
  const job = jobSpec(transfer, program, { action: 'rehearse', bytesPerSecond, deadlineSeconds });
  const meta = transferMetadata({ ...transfer, name: transferNames(transfer.name).rehearsal });
  return cronJob(meta, transfer.rehearsalSchedule!, !!transfer.suspended, job);
}

/** A new image, key or limit does not make a Job run again, and neither does a bucket that joins `allBuckets`. */
function recordSettings(transfer: TransferSpec): RecordSettings {
  const { from, to, schedule } = transfer;
  const { action, asOf, keyPrefix, overwrite = false } = transfer.settings;
  const sides = [from!, to].map(({ identity, prefix, buckets, allBuckets }) => [
    identity,
    prefix,
    allBuckets && !schedule ? 'all' : buckets,
  ]);
  const asks = hashOf([action, asOf, keyPrefix, overwrite, sides]);
  return { name: recordNameOf(transfer)!, asks, isOnce: !schedule || undefined };
}

function cronJob(metadata: Metadata, schedule: string, suspend: boolean, job: k8s.JobSpec): KubeObject {
  const jobTemplate = { spec: outlivingItsNode(job) };
  const spec: k8s.CronJobSpec = { ...forCronJob(schedule), suspend, concurrencyPolicy: 'Forbid', jobTemplate };
  return { apiVersion: 'batch/v1', kind: 'CronJob', metadata, spec };
}

/** @param program the name of its ConfigMap */
function jobSpec(transfer: TransferSpec, program: string, own: Omit<TransferSettings, 'to'>): k8s.JobSpec {
  const { from, to, snapshots } = transfer;
  const { action, record } = own;
  const pod = { ...transfer.pod, serviceAccountName: transfer.pod.serviceAccountName ?? record?.name };
  const settings = {
    ...own,
    from: from && sideSettings(from),
    to: sideSettings(to),
    snapshotDir: snapshots && `${SNAPSHOTS}/snapshots`,
    address: snapshots?.address,
    renamedFrom: ['copy', 'sync'].includes(action) ? undefined : (from?.renamedFrom ?? to.renamedFrom),
  };
  const { volumes, volumeMounts } = volumesOf(transfer, program);
  const container = mainContainer(pod, {
    name: CONTAINER,
    command: TRANSFER_COMMAND,
    args: bucketsOf(transfer),
    env: [
      settingsEnv(settings),
      ...(from ? sideEnv('FROM', from) : []),
      ...sideEnv('TO', to),
      ...(['backup', 'rehearse'].includes(action) ? JOB_ENV : []),
      ...(record ? [fieldEnv(JOB_VARIABLES.namespace, 'metadata.namespace')] : []),
    ],
    volumeMounts,
  });
  return {
    backoffLimit: 2,
    activeDeadlineSeconds: own.deadlineSeconds,
    podFailurePolicy: failurePolicy(CONTAINER),
    template: podTemplate(pod, LABELS, {
      restartPolicy: 'Never',
      automountServiceAccountToken: record ? true : mountsToken(pod),
      containers: [container],
      volumes,
      ...(snapshots && { affinity: besideMember(snapshots, pod) }),
    }),
  };
}

function volumesOf(
  { from, to, snapshots }: TransferSpec,
  program: string,
): { volumes: k8s.Volume[]; volumeMounts: k8s.VolumeMount[] } {
  const volumes: k8s.Volume[] = [
    { name: 'program', configMap: { name: program } },
    { name: 'tmp', emptyDir: {} },
  ];
  const volumeMounts: k8s.VolumeMount[] = [
    { name: 'program', mountPath: PROGRAM_DIR, readOnly: true },
    { name: 'tmp', mountPath: '/tmp' },
  ];
  if (snapshots) {
    // It writes one file there, by which its backups are known to be this member's.
    volumes.push({
      name: 'source',
      ...(snapshots.source ?? { persistentVolumeClaim: { claimName: snapshots.claim } }),
    });
    volumeMounts.push({ name: 'source', mountPath: SNAPSHOTS, subPath: snapshots.subPath });
  }
  const location = from?.volume ?? to.volume;
  if (location) {
    volumes.push({ ...location, name: 'location' });
    volumeMounts.push({ name: 'location', mountPath: LOCATION_DIR });
  }
  return { volumes, volumeMounts };
}

/** A ReadWriteOnce claim can be mounted again only on the same Node. */
function besideMember({ store, workload }: NonNullable<TransferSpec['snapshots']>, pod: PodSettings): k8s.Affinity {
  const term = {
    topologyKey: 'kubernetes.io/hostname',
    labelSelector: { matchLabels: { [LABEL.store]: store, [LABEL.workload]: workload } },
  };
  const { podAffinity, ...affinity } = (pod.affinity ?? {}) as k8s.Affinity;
  const required = [...(podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []), term];
  return { ...affinity, podAffinity: { ...podAffinity, requiredDuringSchedulingIgnoredDuringExecution: required } };
}
