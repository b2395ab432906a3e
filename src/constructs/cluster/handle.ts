import type { SecretValue } from 'cdk8s-plus-28';
import type { Construct } from 'constructs';
import type { GarageClusterBaseOptions } from './cluster-options';
import { GarageManagedClusterBase } from './managed-cluster';
import { GarageProvisioner } from './provisioner';
import { checkProps } from '../internal/check-props';
import { Store } from '../internal/store';
import { adminApiSpec, newSpec, secretRef, type GarageAdminApi } from '../internal/store-spec';

/** What a store takes whose data is in a Garage that others may manage too. */
export interface GarageOwnerOptions extends GarageClusterBaseOptions {
  /**
   * Marks this app's keys and roles in that Garage. Set it where apps in two Kubernetes clusters have the same default.
   *
   * @default - `<namespace>/<name>`
   */
  readonly ownerId?: string;
}

/** Describes a Garage that already runs. */
export interface GarageHandleAttributes extends GarageOwnerOptions, GarageAdminApi {
  /** The URL of its S3 API, which goes into the Secrets of keys. The Job must be able to reach it too. */
  readonly s3Endpoint: string;

  /**
   * Its RPC secret, which only a `GarageEdgeGateway` in front of it needs.
   *
   * @default - none
   */
  readonly rpcSecret?: SecretValue;
}

export class Handle extends GarageManagedClusterBase {
  public readonly adminEndpoint: string;
  public readonly adminToken: SecretValue;
  public readonly provisioner: GarageProvisioner;

  constructor(scope: Construct, id: string, attributes: GarageHandleAttributes) {
    super(scope, id);
    checkProps(this, 'GarageHandleAttributes', attributes);
    const spec = newSpec(this, 'handle', 3, attributes);
    spec.ownerId = attributes.ownerId;
    spec.rpcSecret = secretRef(spec, attributes.rpcSecret);
    spec.upstream = { ...adminApiSpec(spec, attributes), s3Endpoint: attributes.s3Endpoint.replace(/\/$/, '') };
    this.adminEndpoint = spec.upstream.endpoint;
    this.adminToken = attributes.adminToken;
    this.provisioner = GarageProvisioner._create(this, new Store(this, spec));
  }
}
