// The Jobs that a run deletes, since they would mislead an applier or an alert.
import type { Session } from './session';
import type { Kubernetes } from '../clients/kubernetes';
import { LABEL } from '../spec/names';
import type { SpecIndex } from '../spec/published';

/** A finished Job that stayed would keep a revert to its revision from running. */
export async function deleteOtherJobs(
  { store, log }: Session,
  kubernetes: Kubernetes,
  { revision }: SpecIndex,
): Promise<void> {
  const selector = `${LABEL.store}=${store},${LABEL.revision},${LABEL.revision}!=${revision}`;
  for (const job of await kubernetes.list('Job', selector)) {
    await kubernetes.delete('Job', job);
    log.line('change', `deleted the superseded Job ${job.metadata.name}`);
  }
}

/** A failed Job would keep a GitOps app red although the store is right. Its applier makes it again, and that run succeeds. */
export async function deleteFailedJob(
  { store, log }: Session,
  kubernetes: Kubernetes,
  { revision }: SpecIndex,
): Promise<void> {
  for (const job of await kubernetes.list('Job', `${LABEL.store}=${store},${LABEL.revision}=${revision}`)) {
    const { conditions = [], active, terminating } = job.status ?? {};
    const hasFailed = conditions.some(({ type, status }) => type === 'Failed' && status === 'True');
    // Kubernetes waits for ever for a pod that is stopping on a dead Node.
    const isStuck = !active && !!terminating;
    if (!hasFailed && !isStuck) continue;
    await kubernetes.delete('Job', job);
    log.line(
      'change',
      `deleted the ${hasFailed ? 'failed' : 'stuck'} Job ${job.metadata.name}, whose work is done now`,
    );
  }
}

/** Its success would count as a check of the store, and its failure as a fault. */
export async function deleteOwnJob({ store, kubernetes, job: name }: Session): Promise<void> {
  const jobs = await kubernetes.list('Job', `${LABEL.store}=${store}`);
  const own = jobs.find(({ metadata }) => metadata.name === name);
  if (own) await kubernetes.delete('Job', own);
}
