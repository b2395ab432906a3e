// The frequent run's one question. It asks Garage nothing.
import { namespaceGoal } from './access/namespaces';
import { attempt, Failure } from '../clients/errors';
import { Kubernetes } from '../clients/kubernetes';
import { qualifiedName } from '../spec/access';
import type { Status } from '../spec/status';
import type { StoreSpec } from '../spec/store';
import { watchedNamespaces } from '../spec/tenancy';

/** Whether the Job now has the right to a Secret that the last run left pending, or a tenant's namespace has gone since. */
export async function hasTenantChanged(spec: StoreSpec, status: Partial<Status> = {}): Promise<boolean> {
  const { pending = [], outcome } = status;
  const waiting = new Set(pending.map((entry) => entry.split(': ')[0]));
  const watched = watchedNamespaces(spec);
  for (const namespace of new Set(spec.keys.map((key) => key.namespace))) {
    if (!namespace) continue;
    const api = new Kubernetes(namespace);
    const wasGone = waiting.has(namespaceGoal(namespace));
    if (watched.includes(namespace)) {
      const home = await attempt(api.get('Namespace', namespace));
      if (!home || (!(home instanceof Failure) && home.metadata.deletionTimestamp)) {
        // A failed run may not have got as far, and must not be repeated every minute.
        if (!wasGone && outcome !== 'failed') return true;
        continue;
      }
      if (wasGone && !(home instanceof Failure)) return true;
    }
    // One Role covers all of a namespace's Secrets.
    const sample = spec.keys.find((key) => key.namespace === namespace && waiting.has(`key ${qualifiedName(key)}`));
    if (sample && !((await attempt(api.get('Secret', sample.secretName!))) instanceof Failure)) return true;
  }
  return false;
}
