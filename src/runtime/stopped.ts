// The run of a store that is declared stopped. Someone is about to touch its disks, so success means that no pod is left.
import { ONCE, only, type RunKind, type Planner } from './planning/stage';
import { hasFailed } from './state/memory';
import { statusOf } from './state/status';
import { refuseUnsafeChange } from './topology/changes';
import { expectedMembers } from './topology/members';
import { requireAppliedWorkloads } from './topology/workloads';
import { NotYet } from '../clients/errors';

const requireNoPods: Planner = (run) => {
  const { name, pod } = expectedMembers(run).find((member) => member.pod) ?? {};
  if (!pod) return [];
  const remedy = `See kubectl describe pod ${pod.metadata.name}. A removed member that is not drained yet stays up.`;
  throw new NotYet(`member ${name} has not stopped`, remedy);
};

export const STOPPED_RUN: RunKind = {
  stages: Object.entries({
    'change rules': refuseUnsafeChange,
    workloads: requireAppliedWorkloads,
    stop: requireNoPods,
  }).map(([name, planner]) => ({
    name,
    area: 'checks',
    when: ({ memory }) => !hasFailed(memory),
    once: ONCE,
    goals: only(planner),
  })),
  timeoutOf: (_, { spec }) => spec.provisioner.timeoutSeconds,
  statusOf: (run, progress) => {
    const status = statusOf(run, progress);
    const message = 'every member is stopped, and changes to buckets and keys wait until they start';
    return status.outcome === 'succeeded' ? { ...status, message } : status;
  },
  hasCheckedLedger: ({ doubtsLedger }) => !doubtsLedger,
};
