// What a pod has for all of its runs.
import type { Connections } from './acting/clients';
import type { Extras } from './extras';
import type { Lease } from './lease';
import type { Live } from './live-spec';
import type { Kubernetes } from '../clients/kubernetes';
import type { Log } from '../clients/log';

export interface Session {
  store: string;
  kubernetes: Kubernetes;
  lease: Lease;
  requestsLease: Lease;
  log: Log;
  extras: Extras;
  /** Hash of this program. */
  program: string;
  /** The revision that this Job was made for; absent in a scheduled run. */
  revision?: string;
  /** The name of this pod's Job. */
  job?: string;
  /** The Node that this pod is on. */
  node?: string;
  /** It is the frequent run, which sees only to tenants. */
  isForTenants: boolean;
}

/** Every write goes through these, and so happens only under the Lease and for the live spec. */
export function connectionsOf({ kubernetes, log }: Session, { assertLive }: Live, lease: Lease): Connections {
  const beforeWrite = async (): Promise<void> => {
    await assertLive();
    lease.assertHeld();
  };
  return { namespace: kubernetes.namespace, log, beforeWrite };
}
