import type { k8s } from 'cdk8s-plus-28';
import { mountPath } from './garage-toml';
import type { KubeObject } from './object';
import { container, mainContainer, podTemplate } from './pod';
import { RCLONE_ENV, remoteEnv, RESTORE_METADATA, SCRIPTS, stamp } from './rclone';
import { META_VOLUME, snapshotVolumeOf, type MemberSpec } from '../spec/member';
import { LABEL } from '../spec/names';
import type { PodSettings } from '../spec/pod';
import type { Topology } from '../spec/store';
import type { TransferSpec } from '../spec/transfer';

const END_OF_TIME = '9999-12-31T23:59:59Z';
const SNAPSHOTS = '/mnt/source';

const variables = (values: Record<string, string | number | undefined>): k8s.EnvVar[] =>
  Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : { name, value: String(value) }));

/** A CronJob if it has a schedule, and otherwise a Job. */
export function transferWorkload(transfer: TransferSpec): KubeObject {
  const { name, namespace, action, from, to, snapshots, schedule, retention, pod } = transfer;
  const labels = { [LABEL.component]: 'transfer' };
  const settings = {
    KEEP_LAST: retention?.keepLast,
    KEEP_SECONDS: retention?.keepSeconds,
    AS_OF: action === 'restore' ? stamp(transfer.asOf ?? END_OF_TIME) : undefined,
    OVERWRITE: action === 'restore' ? String(!!transfer.overwrite) : undefined,
    ALLOW_EMPTY: String(!!transfer.allowEmpty),
    // A snapshot that is still being written is left for the next run.
    ...(snapshots && { FROM: `${SNAPSHOTS}/snapshots`, RCLONE_MIN_AGE: '10s', RCLONE_MIN_SIZE: '1K' }),
  };
  const rclone = mainContainer(pod, {
    name: 'rclone',
    command: ['sh', '-c', SCRIPTS[action]],
    env: [...RCLONE_ENV, ...(from ? remoteEnv('FROM', from) : []), ...remoteEnv('TO', to), ...variables(settings)],
    volumeMounts: snapshots && [{ name: 'source', mountPath: SNAPSHOTS, readOnly: true }],
  });
  const own = { restartPolicy: 'Never', automountServiceAccountToken: false, containers: [rclone] };
  const job: k8s.JobSpec = {
    backoffLimit: 2,
    template: podTemplate(pod, labels, { ...own, ...(snapshots && besideMember(snapshots, pod)) }),
  };
  const metadata = { name, namespace, labels };
  if (!schedule) return { apiVersion: 'batch/v1', kind: 'Job', metadata, spec: job };
  const spec: k8s.CronJobSpec = {
    schedule,
    suspend: !!transfer.suspended,
    concurrencyPolicy: 'Forbid',
    jobTemplate: { spec: job },
  };
  return { apiVersion: 'batch/v1', kind: 'CronJob', metadata, spec };
}

/** A ReadWriteOnce claim can be mounted again only on the same Node. */
function besideMember(
  { store, workload, claim }: NonNullable<TransferSpec['snapshots']>,
  pod: PodSettings,
): Partial<k8s.PodSpec> {
  const term = {
    topologyKey: 'kubernetes.io/hostname',
    labelSelector: { matchLabels: { [LABEL.store]: store, [LABEL.workload]: workload } },
  };
  return {
    affinity: {
      ...(pod.affinity as k8s.Affinity),
      podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] },
    },
    volumes: [{ name: 'source', persistentVolumeClaim: { claimName: claim, readOnly: true } }],
  };
}

/** Runs before Garage does, so nothing has the database open. */
export function restoreContainers(store: Topology, member: MemberSpec, pod: PodSettings): k8s.Container[] {
  if (!member.restore) return [];
  const { id, asOf, from, image } = member.restore;
  const source = snapshotVolumeOf(member)?.name ?? META_VOLUME;
  const settings = {
    RESTORE_ID: id,
    AS_OF: asOf ?? END_OF_TIME,
    ENGINE: store.server.engine,
    META: mountPath(META_VOLUME),
  };
  const env = [
    ...RCLONE_ENV,
    ...(from ? remoteEnv('FROM', from) : variables({ FROM: `${mountPath(source)}/snapshots` })),
    ...variables(settings),
  ];
  const volumeMounts = [...new Set([META_VOLUME, source])].map((name) => ({ name, mountPath: mountPath(name) }));
  return [
    container(pod, { name: 'restore-metadata', image, command: ['sh', '-c', RESTORE_METADATA], env, volumeMounts }),
  ];
}
