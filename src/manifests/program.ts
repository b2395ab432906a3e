// What the pods that run our programs have in common.
import type { k8s } from 'cdk8s-plus-28';
import { EXIT_GAVE_UP } from '../spec/job';

export function failurePolicy(containerName: string): k8s.PodFailurePolicy {
  return {
    rules: [
      // Kubernetes 1.28 requires `onPodConditions` in its schema, though not on the server.
      { action: 'FailJob', onExitCodes: { containerName, operator: 'In', values: [EXIT_GAVE_UP] } },
      { action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget', status: 'True' }] },
    ] as k8s.PodFailurePolicyRule[],
  };
}

/**
 * For a CronJob, which waits for its last run, and so would wait for ever for a pod on a dead Node.
 * With no grace period, no kubelet has to confirm that the pod is gone. With no failure policy, a new one then takes over.
 */
export function outlivingItsNode({ podFailurePolicy, template, ...job }: k8s.JobSpec): k8s.JobSpec {
  return { ...job, template: { ...template, spec: { ...template.spec!, terminationGracePeriodSeconds: 0 } } };
}
