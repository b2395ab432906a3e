// How a pod is told of one side of a transfer.
import type { k8s } from 'cdk8s-plus-28';
import { secretEnv } from './pod';
import { PROGRAM_FILES } from '../spec/program';
import type { LocationSpec } from '../spec/transfer';
import {
  KEY_ENTRIES,
  SETTINGS_VARIABLE,
  settingsText,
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

export const settingsEnv = (settings: TransferSettings): k8s.EnvVar => ({
  name: SETTINGS_VARIABLE,
  value: settingsText(settings),
});

const isInStore = ({ endpoint, volume }: LocationSpec): boolean => !endpoint && !volume;

/** @param isOnce its key ends when the work is done, and a later Job must start without that key's Secret */
export function sideSettings(location: LocationSpec, isOnce = false): SideSettings {
  const { prefix, provider = '', buckets, undeclared, endpoint, secretName, volume } = location;
  return {
    prefix,
    virtualHosts: VIRTUAL_HOSTS.includes(provider) || undefined,
    many: buckets && true,
    allBut: undeclared?.except,
    isInStore: isInStore(location) || undefined,
    secretName: isOnce && isInStore(location) ? secretName : undefined,
    hasWebIdentity: (!!endpoint && !secretName) || undefined,
    volume: volume && LOCATION_DIR,
  };
}

export function sideEnv(side: Side, location: LocationSpec, isOnce = false): k8s.EnvVar[] {
  const { endpoint, region, bucket, buckets, ca, key: identity } = location;
  const name = isOnce && isInStore(location) ? undefined : location.secretName;
  const stated = (variable: SideVariable, value?: string): k8s.EnvVar[] =>
    value === undefined ? [] : [{ name: sideVariable(side, variable), value }];
  const inSecret = (variable: SideVariable, key: string, optional?: true): k8s.EnvVar[] =>
    name ? [{ name: sideVariable(side, variable), valueFrom: { secretKeyRef: { name, key, optional } } }] : [];
  const ofStore = (): k8s.EnvVar[] => [
    ...inSecret('ENDPOINT', KEY_ENTRIES.ENDPOINT),
    ...inSecret('REGION', KEY_ENTRIES.REGION),
    ...(buckets ? [] : inSecret('BUCKET', KEY_ENTRIES.BUCKET)),
  ];
  const ofService = (): k8s.EnvVar[] => [
    ...inSecret('SESSION_TOKEN', 'AWS_SESSION_TOKEN', true),
    ...stated('ENDPOINT', endpoint),
    ...(region ? stated('REGION', region) : inSecret('REGION', 'AWS_REGION', true)),
    ...stated('BUCKET', bucket),
  ];
  return [
    ...inSecret('ACCESS_KEY_ID', KEY_ENTRIES.ACCESS_KEY_ID),
    ...inSecret('SECRET_ACCESS_KEY', KEY_ENTRIES.SECRET_ACCESS_KEY),
    ...(endpoint ? ofService() : ofStore()),
    ...(ca ? [secretEnv(sideVariable(side, 'CA'), ca)] : []),
    ...(identity ? [secretEnv(sideVariable(side, 'IDENTITY'), identity)] : []),
  ];
}
