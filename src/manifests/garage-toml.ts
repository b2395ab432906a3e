import { disksOf, META_VOLUME, SNAPSHOT_VOLUME, type MemberSpec } from '../spec/member';
import { escapeTemplating } from '../spec/published';
import type { Topology } from '../spec/store';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- its typings are ESM-only
const toml: { stringify(table: object): string } = require('smol-toml');

export const mountPath = (volume: string): string => `/mnt/${volume}`;

export function garageToml(store: Topology, member: MemberSpec, publicAddress: string): string {
  const { server } = store;
  const bind = (port: number): string => `${server.ipv4Only ? '0.0.0.0' : '[::]'}:${port}`;
  const hasSnapshotVolume = member.volumes.some(({ name }) => name === SNAPSHOT_VOLUME);
  const table = {
    replication_factor: server.replicationFactor,
    db_engine: server.engine,
    metadata_dir: mountPath(META_VOLUME),
    data_dir: mountPath(disksOf(member)[0].name),
    metadata_fsync: server.metadataFsync,
    metadata_snapshots_dir: hasSnapshotVolume ? `${mountPath(SNAPSHOT_VOLUME)}/snapshots` : undefined,
    metadata_auto_snapshot_interval: duration(server.snapshotIntervalSeconds),
    rpc_bind_addr: bind(server.ports.rpc),
    rpc_public_addr: publicAddress,
    s3_api: { api_bind_addr: bind(server.ports.s3), s3_region: store.region },
    admin: { api_bind_addr: bind(server.ports.admin) },
  };
  return escapeTemplating(toml.stringify(table));
}

function duration(seconds: number): string {
  return seconds % 3600 === 0 ? `${seconds / 3600}h` : `${seconds}s`;
}
