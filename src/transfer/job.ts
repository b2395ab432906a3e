// The Kubernetes Job that this pod belongs to. Only the pods of a backup and of a rehearsal are told.
import { JOB_VARIABLES } from '../spec/transfer-job';

export interface Job {
  name: string;
  /** The same in each of its pods, and another in a later Job of the same name. */
  uid: string;
}

const DAY_MS = 86_400_000;
/** A CronJob that is resumed makes up for its last missed run, which for a yearly one is long ago. */
const MAX_LATE_MS = 2 * 366 * DAY_MS;

export function jobOf(variables: NodeJS.ProcessEnv): Job | undefined {
  const name = variables[JOB_VARIABLES.name];
  const uid = variables[JOB_VARIABLES.uid];
  return name && uid ? { name, uid } : undefined;
}

/** A CronJob ends its Jobs' names with the minute at which they were due. Nothing else in a pod tells them apart. */
export function isScheduled({ name }: Job, now: number): boolean {
  const dueAt = Number(/-(\d+)$/.exec(name)?.[1]) * 60_000;
  return dueAt >= now - MAX_LATE_MS && dueAt <= now + DAY_MS;
}
