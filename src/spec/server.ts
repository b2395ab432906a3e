import type { SecretRef } from './secret-ref';

export interface Ports {
  s3: number;
  rpc: number;
  admin: number;
  web?: number;
  k2v?: number;
}

/** What one member may set differently from the others. */
export interface Durability {
  metadataFsync: boolean;
  dataFsync: boolean;
  snapshotIntervalSeconds: number;
}

/** What every Garage process of a store has in common. */
export interface ServerSpec extends Omit<Durability, 'dataFsync'> {
  /** Absent where each member's volumes decide. */
  dataFsync?: boolean;
  replicationFactor: number;
  consistencyMode: string;
  engine: string;
  /** Those of the two that a call has changed, as the props state them. */
  madeWith?: { replicationFactor?: number; engine?: string };
  ports: Ports;
  ipv4Only: boolean;
  s3RootDomain?: string;
  webRootDomain?: string;
  webHostInMetrics?: boolean;
  bootstrapPeers?: string[];
  traceSink?: string;
  logFilter?: string;
  metricsToken?: SecretRef;
  /** By prop. Sizes are in bytes, and times in milliseconds. */
  tuning: Partial<Record<keyof typeof TUNING, number | boolean>>;
  extraConfig?: Record<string, unknown>;
}

/** What selectors, names and claim templates are derived from, since they can never move. */
export function asMade({ replicationFactor, engine, madeWith }: ServerSpec): Required<NonNullable<typeof madeWith>> {
  return { replicationFactor, engine, ...madeWith };
}

interface Tunable {
  key: string;
  range?: [least: number, most?: number];
  /** The only engine that reads it. */
  engine?: string;
}

/** The props that become one top-level key of garage.toml each. */
export const TUNING = {
  lmdbMapSize: { key: 'lmdb_map_size', range: [1], engine: 'lmdb' },
  fjallBlockCacheSize: { key: 'fjall_block_cache_size', range: [1], engine: 'fjall' },
  blockSize: { key: 'block_size', range: [1] },
  blockRamBufferMax: { key: 'block_ram_buffer_max', range: [1] },
  blockMaxConcurrentReads: { key: 'block_max_concurrent_reads', range: [1] },
  blockMaxConcurrentWritesPerRequest: { key: 'block_max_concurrent_writes_per_request', range: [1] },
  compressionLevel: { key: 'compression_level', range: [-99, 22] },
  disableCompression: { key: 'compression_level' },
  disableScrub: { key: 'disable_scrub' },
  useLocalTimeZone: { key: 'use_local_tz' },
  allowPunycode: { key: 'allow_punycode' },
  rpcTimeout: { key: 'rpc_timeout_msec', range: [1] },
  rpcPingTimeout: { key: 'rpc_ping_timeout_msec', range: [1] },
} satisfies Record<string, Tunable>;

export function tuningOf(server: ServerSpec): (Tunable & { prop: string; value: number | boolean })[] {
  return Object.entries<Tunable>(TUNING).flatMap(([prop, tunable]) => {
    const value = server.tuning[prop as keyof typeof TUNING];
    return value === undefined || value === false ? [] : [{ ...tunable, prop, value }];
  });
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
