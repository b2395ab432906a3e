// How a pod is told of one side of a transfer.
import type { k8s } from 'cdk8s-plus-28';
import { secretEnv } from './pod';
import { PROGRAM_FILES } from '../spec/program';
import { escapeForAppliers } from '../spec/published';
import type { LocationSpec } from '../spec/transfer';
import {
  SETTINGS_VARIABLE,
  sideVariable,
  type Side,
  type SideSettings,
  type SideVariable,
  type TransferSettings,
} from '../spec/transfer-job';

export const PROGRAM_DIR = '/opt/transfer';
/** Where a location that is a volume is mounted. */
export const LOCATION_DIR = '/mnt/location';

// Node sizes its heap by the machine, and would keep that much garbage.
export const TRANSFER_COMMAND = [
  'node',
  '--max-semi-space-size=8',
  '--max-old-space-size=128',
  `${PROGRAM_DIR}/${PROGRAM_FILES.transfer}`,
];

/** By rclone's names for them, the services that want the bucket in the host name. */
const VIRTUAL_HOSTS = ['AWS', 'Alibaba', 'HuaweiOBS', 'Netease', 'RackCorp', 'TencentCOS'];

export function settingsEnv(settings: TransferSettings): k8s.EnvVar {
  // The kubelet would expand `$(NAME)` in a key's prefix.
  return { name: SETTINGS_VARIABLE, value: escapeForAppliers(JSON.stringify(settings).replaceAll('$', '\\u0024')) };
}

export function sideSettings({
  prefix,
  provider = '',
  buckets,
  endpoint,
  secretName,
  volume,
}: LocationSpec): SideSettings {
  return {
    prefix,
    virtualHosts: VIRTUAL_HOSTS.includes(provider) || undefined,
    many: buckets && true,
    isInStore: (!endpoint && !volume) || undefined,
    hasWebIdentity: (!!endpoint && !secretName) || undefined,
    volume: volume && LOCATION_DIR,
  };
}

export function sideEnv(side: Side, location: LocationSpec): k8s.EnvVar[] {
  const { secretName: name, endpoint, region, bucket, buckets, ca, key: identity } = location;
  const stated = (variable: SideVariable, value?: string): k8s.EnvVar[] =>
    value === undefined ? [] : [{ name: sideVariable(side, variable), value }];
  const inSecret = (variable: SideVariable, key: string, optional?: true): k8s.EnvVar[] =>
    name ? [{ name: sideVariable(side, variable), valueFrom: { secretKeyRef: { name, key, optional } } }] : [];
  const ofStore = (): k8s.EnvVar[] => [
    ...inSecret('ENDPOINT', 'S3_ENDPOINT'),
    ...inSecret('REGION', 'S3_REGION'),
    ...(buckets ? [] : inSecret('BUCKET', 'S3_BUCKET')),
  ];
  const ofService = (): k8s.EnvVar[] => [
    ...inSecret('SESSION_TOKEN', 'AWS_SESSION_TOKEN', true),
    ...stated('ENDPOINT', endpoint),
    ...(region ? stated('REGION', region) : inSecret('REGION', 'AWS_REGION', true)),
    ...stated('BUCKET', bucket),
  ];
  return [
    ...inSecret('ACCESS_KEY_ID', 'AWS_ACCESS_KEY_ID'),
    ...inSecret('SECRET_ACCESS_KEY', 'AWS_SECRET_ACCESS_KEY'),
    ...(endpoint ? ofService() : ofStore()),
    ...(ca ? [secretEnv(sideVariable(side, 'CA'), ca)] : []),
    ...(identity ? [secretEnv(sideVariable(side, 'IDENTITY'), identity)] : []),
  ];
}
