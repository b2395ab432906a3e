import type { Construct } from 'constructs';
import type { IGarageManagedCluster } from './managed-cluster';
import type { MemberSpec } from '../../spec/member';
import type { PodSettings } from '../../spec/pod';
import type { GarageMember } from '../members/member';

/** A store that runs its own storage members, as `GarageCluster` does. Only such a store takes nodes and pools. */
export interface IGarageStorageCluster extends IGarageManagedCluster {
  /** @internal */
  readonly _pod: PodSettings;

  /** @internal */
  _add(owner: Construct, member: MemberSpec): GarageMember;

  /** Has the Job bring every object to this many copies. */
  changeReplicationFactor(replicationFactor: number): void;
}
