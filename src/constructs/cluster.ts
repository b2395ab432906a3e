import { Chart, type ApiObject, type Duration } from 'cdk8s';
import type { SecretValue } from 'cdk8s-plus-28';
import type { Construct } from 'constructs';
import { checkProps } from './check-props';
import { GarageClusterBase, secretRef, type GarageStoreOptions } from './cluster-base';
import { Manifest } from './manifest';
import { addMember, type GarageMember } from './member';
import { podSettings } from './pod-options';
import { GarageProvisioner, provisionerSpec } from './provisioner';
import { storageMembers, type GarageStorageOptions } from './storage-group';
import { toSeconds } from './units';
import { disruptionBudget } from '../manifests/disruption-budget';
import { adminService, s3Service } from '../manifests/services';
import { objectNames, serviceUrl } from '../spec/names';

/** The database that holds a member's metadata. */
export enum GarageEngine {
  /** The fastest. A power cut can corrupt it, which replicas repair. */
  LMDB = 'lmdb',
  /** Slower, and sturdier. */
  SQLITE = 'sqlite',
}

/** Properties of a `GarageCluster`. */
export interface GarageClusterProps extends GarageStoreOptions {
  /** The members that hold the data. */
  readonly storage: GarageStorageOptions;

  /**
   * Garage's image, of version 2.
   *
   * @default 'dxflrs/garage:v2.2.0'
   */
  readonly image?: string;

  /**
   * How many copies of each object are kept, from 1 to 7. It cannot change later.
   *
   * @default 3
   */
  readonly replicationFactor?: number;

  /**
   * The metadata database. It cannot change later.
   *
   * @default - SQLITE at factor 1, and otherwise LMDB
   */
  readonly engine?: GarageEngine;

  /**
   * Whether each metadata write is flushed to disk.
   *
   * @default true
   */
  readonly metadataFsync?: boolean;

  /**
   * How often each member takes a snapshot of its metadata.
   *
   * @default Duration.hours(6)
   */
  readonly snapshotInterval?: Duration;

  /**
   * Listens on `0.0.0.0` rather than `[::]`, for Nodes without IPv6 or with `bindv6only` set.
   *
   * @default false
   */
  readonly ipv4Only?: boolean;

  /**
   * The 64 hex digits with which members authenticate each other.
   *
   * @default - the Job makes the Secret `<name>-rpc-secret`
   */
  readonly rpcSecret?: SecretValue;

  /**
   * The token for Garage's Admin API. It must hold no dot.
   *
   * @default - the Job makes the Secret `<name>-admin-token`
   */
  readonly adminToken?: SecretValue;

  /**
   * Whether Argo CD, Flux and Helm are told never to delete a member. Claims stay either way.
   *
   * @default true
   */
  readonly deletionProtection?: boolean;
}

/** A Garage store that runs in this Kubernetes cluster. */
export class GarageCluster extends GarageClusterBase {
  public readonly adminEndpoint: string;
  public readonly adminToken: SecretValue;
  public readonly provisioner: GarageProvisioner;
  /** Where the members' shared secret is kept. */
  public readonly rpcSecret: SecretValue;
  /** The Service for S3. */
  public readonly service: ApiObject;
  /** The Service for the Admin API and metrics. */
  public readonly adminService: ApiObject;
  /** Lets one member be evicted at a time. */
  public readonly disruptionBudget: ApiObject;
  /** The members, with their objects. */
  public readonly members: GarageMember[];

  constructor(scope: Construct, id: string, props: GarageClusterProps) {
    super(scope, id);
    checkProps(this, 'GarageClusterProps', props);
    const name = props.name ?? id.toLowerCase();
    const names = objectNames(name);
    const replicationFactor = props.replicationFactor ?? 3;
    const { replicas, zones, replicasPerZone } = props.storage;
    const store = this._open({
      name,
      namespace: props.namespace ?? Chart.of(this).namespace,
      region: props.region ?? 'garage',
      server: {
        replicationFactor,
        engine: props.engine ?? (replicationFactor === 1 ? GarageEngine.SQLITE : GarageEngine.LMDB),
        ports: { s3: 3900, rpc: 3901, admin: 3903 },
        ipv4Only: props.ipv4Only ?? false,
        metadataFsync: props.metadataFsync ?? true,
        snapshotIntervalSeconds: toSeconds(props.snapshotInterval) ?? 6 * 3600,
      },
      rpcSecret: secretRef(props.rpcSecret, names.rpcSecret, 'rpc-secret'),
      adminToken: secretRef(props.adminToken, names.adminToken, 'admin-token'),
      deletionProtection: props.deletionProtection ?? true,
      provisioner: provisionerSpec(props.provisioner),
      acknowledged: [],
      storage: { replicas, zones, replicasPerZone },
      members: [],
      buckets: [],
      keys: [],
    });
    const { spec } = store;
    this.rpcSecret = this._secretValue('RpcSecret', spec.rpcSecret);
    this.adminToken = this._secretValue('AdminToken', spec.adminToken);
    this.adminEndpoint = serviceUrl(spec, names.adminService, spec.server.ports.admin);

    this.service = new Manifest(this, 'Resource', () => s3Service(spec));
    this.adminService = new Manifest(this, 'AdminService', () => adminService(spec));
    this.disruptionBudget = new Manifest(this, 'DisruptionBudget', () => disruptionBudget(spec));
    // No memory limit: Garage idles near 60 MB, but takes 575 MB while it makes many buckets.
    const base = {
      image: props.image ?? 'dxflrs/garage:v2.2.0',
      resources: { requests: { cpu: '50m', memory: '128Mi' } },
    };
    const pod = podSettings(base, props.storage.pod);
    this.members = storageMembers(spec, props.storage, pod).map((member) => addMember(store, this, member, pod));
    this.provisioner = GarageProvisioner._create(this, store);
  }
}
