import type { ApiObject } from 'cdk8s';
import { Construct } from 'constructs';
import { podSettings } from './pod-options';
import { zoning, type GarageMemberOptions, type GarageZoneOptions } from './storage-group';
import { volumesOf, type GarageVolumeOptions } from './volume';
import { slug } from '../../spec/names';
import type { GarageDurabilityOptions } from '../cluster/server-options';
import type { IGarageStorageCluster } from '../cluster/storage-cluster';
import { checkProps } from '../internal/check-props';
import { Store } from '../internal/store';
import { toBytes, toSeconds } from '../internal/units';
import type { GarageRpc } from '../network/rpc';

/** Settings of one member. Fsync and snapshots default to the store's. */
export interface GarageNodeOptions
  extends GarageMemberOptions, GarageZoneOptions, GarageVolumeOptions, GarageDurabilityOptions {
  /**
   * The name of the member and its objects. Claims are found by it, so never change it on a live store.
   *
   * @default - `<store>-<id>`
   */
  readonly name?: string;

  /**
   * The Node label that pins the pod to `zone`.
   *
   * @default - no pinning
   */
  readonly zoneLabel?: string;

  /**
   * Whether it only serves requests. It then takes neither `data` nor `disks`.
   *
   * @default false
   */
  readonly gateway?: boolean;

  /**
   * The id that the process must report, as with an existing metadata claim. It does not set the id.
   *
   * @default - the id that it first reports
   */
  readonly nodeId?: string;

  /**
   * The pod of another installation whose volumes it takes: a StatefulSet's by name, and any other by `key=value` labels.
   * Neither can be scheduled while the other exists.
   *
   * @default - none
   */
  readonly takesOverFrom?: string;

  /**
   * How peers outside this Kubernetes cluster dial it.
   *
   * @default - by cluster IP only
   */
  readonly rpc?: GarageRpc;
}

/** Properties of a `GarageNode`. */
export interface GarageNodeProps extends GarageNodeOptions {
  /** The store that it is a member of. */
  readonly cluster: IGarageStorageCluster;
}

/** One member with settings of its own. */
export class GarageNode extends Construct {
  /** The member's name. */
  public readonly name: string;
  /** The StatefulSet that runs it. */
  public readonly statefulSet: ApiObject;
  /** The Service whose address its peers dial. */
  public readonly service: ApiObject;
  /** Its garage.toml. */
  public readonly configMap: ApiObject;

  constructor(scope: Construct, id: string, props: GarageNodeProps) {
    super(scope, id);
    checkProps(this, 'GarageNodeProps', props);
    const { cluster, gateway, metadataFsync, dataFsync } = props;
    const { server, name: store } = Store.ofCluster(cluster, this).spec;
    this.name = props.name ?? `${store}-${slug(id)}`;
    const place = zoning(props);
    const member = cluster._add(this, {
      name: this.name,
      ...place,
      zoneLabel: props.zoneLabel,
      gateway,
      capacityBytes: toBytes(props.capacity),
      nodeId: props.nodeId?.toLowerCase(),
      takesOverFrom: props.takesOverFrom,
      tags: props.tags ?? [],
      volumes: volumesOf(server, props, gateway),
      durability: { metadataFsync, dataFsync, snapshotIntervalSeconds: toSeconds(props.snapshotInterval) },
      rpc: props.rpc?._publish({ member: this.name, zone: place.zone, ordinal: 0 }, server.ports.rpc),
      pod: podSettings(cluster._pod, props.pod),
    });
    if (props.zoneFromNodeLabel) cluster.provisioner._readNodes();
    this.node.defaultChild = this.statefulSet = member.statefulSet;
    this.service = member.service;
    this.configMap = member.configMap;
  }
}
