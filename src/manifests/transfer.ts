import type { k8s } from 'cdk8s-plus-28';
import { configMap, NO_FLUX_SUBSTITUTION, type KubeObject, type Metadata } from './object';
import { fieldEnv, mainContainer, mountsToken, podTemplate, secretEnv } from './pod';
import { failurePolicy, outlivingItsNode } from './program';
import { LABEL } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import { PROGRAM_FILES } from '../spec/program';
import { escapeForAppliers } from '../spec/published';
import { bucketsOf, transferNames, type LocationSpec, type TransferSpec } from '../spec/transfer';
import {
  JOB_VARIABLES,
  SETTINGS_VARIABLE,
  sideVariable,
  type Side,
  type SideSettings,
  type SideVariable,
  type TransferSettings,
} from '../spec/transfer-job';

const CONTAINER = 'transfer';
const PROGRAM_DIR = '/opt/transfer';
const SNAPSHOTS = '/mnt/source';
const LABELS = { [LABEL.component]: 'transfer' };

/** By rclone's names for them, the services that want the bucket in the host name. */
const VIRTUAL_HOSTS = ['AWS', 'Alibaba', 'HuaweiOBS', 'Netease', 'RackCorp', 'TencentCOS'];

/** By these a pod knows what an earlier pod of its Job has done, and whether the schedule started it. */
const JOB_ENV = [
  fieldEnv(JOB_VARIABLES.name, "metadata.labels['batch.kubernetes.io/job-name']"),
  fieldEnv(JOB_VARIABLES.uid, "metadata.labels['batch.kubernetes.io/controller-uid']"),
];

const metadataOf = ({ name, namespace }: TransferSpec): Metadata => ({ name, namespace, labels: LABELS });

export function transferProgram(transfer: TransferSpec, program: string): KubeObject {
  const name = transferNames(transfer.name).program;
  const meta = { ...metadataOf(transfer), name, annotations: NO_FLUX_SUBSTITUTION };
  return configMap(meta, { [PROGRAM_FILES.transfer]: program });
}

/** A CronJob if it has a schedule, and otherwise a Job. */
export function transferWorkload(transfer: TransferSpec, program: string): KubeObject {
  const { from, to, snapshots, schedule } = transfer;
  const settings = {
    ...transfer.settings,
    from: from && sideSettings(from),
    to: sideSettings(to),
    snapshotDir: snapshots && `${SNAPSHOTS}/snapshots`,
  };
  const env = [...(from ? sideEnv('FROM', from) : []), ...sideEnv('TO', to)];
  // Any change to the Job of a restore or a copy gives it a new name, under which it runs again.
  const job = jobSpec(transfer, program, settings, settings.action === 'backup' ? [...env, ...JOB_ENV] : env);
  if (schedule) return cronJob(metadataOf(transfer), schedule, !!transfer.suspended, job);
  return { apiVersion: 'batch/v1', kind: 'Job', metadata: metadataOf(transfer), spec: job };
}

export function rehearsalCronJob(transfer: TransferSpec, program: string): KubeObject {
  const { bytesPerSecond, deadlineSeconds } = transfer.settings;
  const settings = { action: 'rehearse', to: sideSettings(transfer.to), bytesPerSecond, deadlineSeconds } as const;
  const job = jobSpec(transfer, program, settings, [...sideEnv('TO', transfer.to), ...JOB_ENV]);
  const meta = { ...metadataOf(transfer), name: transferNames(transfer.name).rehearsal };
  return cronJob(meta, transfer.rehearsalSchedule!, !!transfer.suspended, job);
}

function cronJob(metadata: Metadata, schedule: string, suspend: boolean, job: k8s.JobSpec): KubeObject {
  const jobTemplate = { spec: outlivingItsNode(job) };
  const spec: k8s.CronJobSpec = { schedule, suspend, concurrencyPolicy: 'Forbid', jobTemplate };
  return { apiVersion: 'batch/v1', kind: 'CronJob', metadata, spec };
}

/** @param program the name of its ConfigMap */
function jobSpec(transfer: TransferSpec, program: string, settings: TransferSettings, env: k8s.EnvVar[]): k8s.JobSpec {
  const { pod } = transfer;
  const snapshots = settings.snapshotDir ? transfer.snapshots : undefined;
  // The kubelet would expand `$(NAME)` in a key's prefix.
  const text = escapeForAppliers(JSON.stringify(settings).replaceAll('$', '\\u0024'));
  const container = mainContainer(pod, {
    name: CONTAINER,
    // Node sizes its heap by the machine, and would keep that much garbage.
    command: [
      'node',
      '--max-semi-space-size=8',
      '--max-old-space-size=128',
      `${PROGRAM_DIR}/${PROGRAM_FILES.transfer}`,
    ],
    args: bucketsOf(transfer),
    env: [{ name: SETTINGS_VARIABLE, value: text }, ...env],
    volumeMounts: [
      { name: 'program', mountPath: PROGRAM_DIR, readOnly: true },
      { name: 'tmp', mountPath: '/tmp' },
      ...(snapshots ? [{ name: 'source', mountPath: SNAPSHOTS, subPath: snapshots.subPath, readOnly: true }] : []),
    ],
  });
  return {
    backoffLimit: 2,
    activeDeadlineSeconds: settings.deadlineSeconds,
    podFailurePolicy: failurePolicy(CONTAINER),
    template: podTemplate(pod, LABELS, {
      restartPolicy: 'Never',
      automountServiceAccountToken: mountsToken(pod),
      containers: [container],
      volumes: [
        { name: 'program', configMap: { name: program } },
        { name: 'tmp', emptyDir: {} },
        ...(snapshots
          ? [
              {
                name: 'source',
                ...(snapshots.source ?? { persistentVolumeClaim: { claimName: snapshots.claim, readOnly: true } }),
              },
            ]
          : []),
      ],
      ...(snapshots && { affinity: besideMember(snapshots, pod) }),
    }),
  };
}

function sideSettings({ prefix, provider = '', buckets }: LocationSpec): SideSettings {
  return { prefix, virtualHosts: VIRTUAL_HOSTS.includes(provider) || undefined, many: buckets && true };
}

function sideEnv(side: Side, location: LocationSpec): k8s.EnvVar[] {
  const entry = (variable: SideVariable, key: string, value?: string): k8s.EnvVar => {
    const name = sideVariable(side, variable);
    return value === undefined ? secretEnv(name, { name: location.secretName, key }) : { name, value };
  };
  return [
    entry('ACCESS_KEY_ID', 'AWS_ACCESS_KEY_ID'),
    entry('SECRET_ACCESS_KEY', 'AWS_SECRET_ACCESS_KEY'),
    entry('ENDPOINT', 'S3_ENDPOINT', location.endpoint),
    entry('REGION', 'S3_REGION', location.region),
    ...(location.buckets ? [] : [entry('BUCKET', 'S3_BUCKET', location.bucket)]),
    ...(location.ca ? [secretEnv(sideVariable(side, 'CA'), location.ca)] : []),
  ];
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
