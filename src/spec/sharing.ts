// What several members have in common, such as a Node or an NFS server. A copy counts only if it fails apart from the others.
import { copiesOn, readQuorum, writeQuorum, type Dependent, type Replication } from './layout';
import { carrierOf, SNAPSHOT_VOLUME, type MemberSettings, type VolumeSpec } from './member';
import { at } from './rendered';

/** Something whose loss takes several copies of an object at once. */
export interface SharedPart {
  /** Such as `the Node node-1`. */
  part: string;
  members: string[];
  copies: number;
}

export const nodePart = (node: string): string => `the Node ${node}`;
export const isNodePart = (part: string): boolean => part.startsWith(nodePart(''));

/** A class of such a name keeps all of its volumes on one server. */
const FILE_SERVER_CLASS = /nfs|cifs|truenas|synology|(^|[^a-z])(smb|nas)($|[^a-z])/i;

/** The Node and the servers that the spec shows a member to need for its objects. */
export function partsUnder(settings: MemberSettings, node: string | undefined): string[] {
  const servers = settings.volumes
    .filter(({ name }) => name !== SNAPSHOT_VOLUME)
    .map((volume) => serverOf(carrierOf(settings, volume)));
  const parts = [node && nodePart(node), ...servers].filter((part): part is string => !!part);
  return [...new Set(parts)];
}

function serverOf({ source, existingClaim, storageClassName = '' }: VolumeSpec): string | undefined {
  const claim = existingClaim ?? at<string>(source, 'persistentVolumeClaim.claimName');
  if (claim) return `the claim ${claim}`;
  const address =
    at(source, 'nfs.server') ??
    at(source, 'iscsi.targetPortal') ??
    at(source, 'csi.volumeAttributes.server') ??
    at(source, 'csi.volumeAttributes.source');
  if (address) return `the server ${hostIn(String(address))}`;
  return FILE_SERVER_CLASS.test(storageClassName) ? `the server of the StorageClass ${storageClassName}` : undefined;
}

/** Of `NAS.example.com.`, `10.0.0.5:3260` or `//nas/share`. */
function hostIn(address: string): string {
  const [hostAndPort] = address.replace(/^\/\//, '').split('/');
  const host = /^(\[.*\]|[^:]*):\d+$/.exec(hostAndPort)?.[1] ?? hostAndPort;
  return host.replace(/^\[|[.\]]$/g, '').toLowerCase();
}

/** @param spread the number of zones that the copies of an object span */
export function sharedParts(storage: Dependent[], replicationFactor: number, spread: number): SharedPart[] {
  const parts = [...new Set(storage.flatMap(({ dependsOn = [] }) => dependsOn))].sort();
  return parts
    .map((part) => {
      const members = storage.filter(({ dependsOn }) => dependsOn?.includes(part));
      return { part, members: members.map(({ name }) => name), copies: copiesOn(members, replicationFactor, spread) };
    })
    .filter(({ copies }) => copies > 1);
}

export function describeSharedPart({ part, members, copies }: SharedPart, replication: Replication): string {
  const { replicationFactor } = replication;
  const share = copies === replicationFactor ? 'all' : `${copies} of the ${replicationFactor}`;
  return `${members.join(', ')} share ${part}, so it may hold ${share} copies of an object: ${costOfLosing(copies, replication)}`;
}

function costOfLosing(copies: number, replication: Replication): string {
  const left = replication.replicationFactor - copies;
  if (left === 0) return 'its loss would lose those objects';
  const stopped = left < readQuorum(replication) ? 'reads and writes' : 'writes';
  if (copies >= writeQuorum(replication)) return `its loss can stop ${stopped}, and lose the latest writes`;
  return left < writeQuorum(replication) ? `its loss would stop ${stopped}` : `its loss would leave ${left}`;
}
