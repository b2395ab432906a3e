export const STATUS_KEY = 'status.json';

/** What the last run found. It holds no time, so that a run that changes nothing writes nothing. */
export interface Status {
  outcome: 'succeeded' | 'failed' | 'running';
  message: string;
  revision: string;
  /** Garage's own word, or `unknown` when no member answered. */
  health: string;
  layoutVersion?: number;
  members: { name: string; id?: string; zone?: string; node?: string; up?: boolean; state?: 'draining' | 'drained' }[];
  buckets: { name: string; id?: string; namespace?: string }[];
  /** `succeeded`, or `failed` with the cause, by id. */
  tasks: Record<string, string>;
  /** What the next scheduled run tries again. */
  pending: string[];
  /** Dropped from the code, and still in Garage. */
  retainedBuckets: { name: string; id?: string; namespace?: string }[];
}
