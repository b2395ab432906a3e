import { Secret, type SecretValue } from 'cdk8s-plus-28';
import { GarageClusterBase, type IGarageCluster } from './cluster-base';
import type { GarageProvisioner } from './provisioner';
import type { GarageTask } from './task';
import type { SecretRef } from '../../spec/store';
import { GarageAdminToken, type GarageAdminTokenOptions } from '../access/admin-token';
import { checkProps } from '../internal/check-props';
import { Store } from '../internal/store';
import { addExternalNode, type GarageExternalNodeOptions } from '../members/external-node';

/** Settings of `replace` and `forget`. */
export interface GarageLossOptions {
  /**
   * Goes on even if some objects had no other copy, as at factor 1.
   *
   * @default false
   */
  readonly acceptDataLoss?: boolean;
}

/** A store for which this app has an admin token and runs a Job. That is every store but one from `fromName`. */
export interface IGarageManagedCluster extends IGarageCluster {
  /** The URL of its Admin API. */
  readonly adminEndpoint: string;
  /** Where the token with full access to the Admin API is kept. */
  readonly adminToken: SecretValue;
  /** The Job that makes its layout, buckets and keys. */
  readonly provisioner: GarageProvisioner;

  /** Declares an admin token, named by `id` unless the options name it. */
  addAdminToken(id: string, options: GarageAdminTokenOptions): GarageAdminToken;

  /** Gives a role to a Garage process that runs outside Kubernetes and has the same RPC secret and factor. */
  addExternalNode(id: string, options: GarageExternalNodeOptions): void;

  /**
   * Moves a member's data to the others, while it goes on running. Taking the line out calls the drain off.
   *
   * @param member its name, or `<pool>@<Node>`, or the name of a whole pool
   */
  drain(member: string): void;

  /** Drops a member from the YAML. The Job deletes its workload once it is drained. Its volumes stay. */
  remove(member: string): void;

  /**
   * Accepts a member's new identity after its metadata volume was lost, and restores its copies.
   *
   * @param lostNodeId the id that it had, which the failed run prints
   */
  replace(member: string, lostNodeId: string, options?: GarageLossOptions): void;

  /** Takes the role from a node that is gone for good, and restores its copies on the others. */
  forget(nodeId: string, options?: GarageLossOptions): void;

  /** Has the Job run a task on this store's nodes, once for each id. The status shows its outcome. */
  runTask(id: string, task: GarageTask): void;
}

/** The behaviour that clusters, edges and handles share. */
export abstract class GarageManagedClusterBase extends GarageClusterBase implements IGarageManagedCluster {
  public abstract readonly adminEndpoint: string;
  public abstract readonly adminToken: SecretValue;
  public abstract readonly provisioner: GarageProvisioner;

  public addAdminToken(id: string, options: GarageAdminTokenOptions): GarageAdminToken {
    return new GarageAdminToken(this, `Token-${id}`, {
      ...options,
      name: options?.name ?? id?.toLowerCase(),
      cluster: this,
    });
  }

  public runTask(id: string, task: GarageTask): void {
    if (!task?._request) throw new Error(`[${this.node.path}] props: the task '${id}' is ${task}; give a GarageTask`);
    Store.of(this).edit(({ tasks }) => tasks.push({ name: String(id), ...task._request }));
  }

  public drain(member: string): void {
    Store.of(this).edit((spec) => (spec.draining = [...new Set([...spec.draining, String(member)])].sort()));
  }

  public remove(member: string): void {
    const store = Store.of(this);
    if (
      store.spec.members.some(({ name, sharedWorkload }) => sharedWorkload && [name, sharedWorkload].includes(member))
    ) {
      throw new Error(
        `[${this.node.path}] known-member: an edge's gateways share one StatefulSet, so remove('${member}') cannot drop it; lower 'gateway.replicas'`,
      );
    }
    store.remove(String(member));
  }

  public replace(member: string, lostNodeId: string, options?: GarageLossOptions): void {
    this.lose(lostNodeId, options, String(member));
  }

  public forget(nodeId: string, options?: GarageLossOptions): void {
    this.lose(nodeId, options);
  }

  private lose(nodeId: string, options: GarageLossOptions = {}, member?: string): void {
    checkProps(this, 'GarageLossOptions', options);
    Store.of(this).edit(({ lostNodes }) =>
      lostNodes.push({ id: String(nodeId).toLowerCase(), member, acceptDataLoss: options.acceptDataLoss || undefined }),
    );
  }

  public addExternalNode(id: string, options: GarageExternalNodeOptions): void {
    addExternalNode(Store.of(this), id, options);
  }

  /** @internal */
  protected _secretValue(id: string, { name, key }: SecretRef): SecretValue {
    return { secret: Secret.fromSecretName(this, id, name), key };
  }
}
