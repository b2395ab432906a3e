// What the Job's manifest and its program agree on.

export const JOB_ENV = {
  store: 'PROVISIONER_STORE',
  namespace: 'PROVISIONER_NAMESPACE',
  pod: 'PROVISIONER_POD',
  job: 'PROVISIONER_JOB',
  node: 'PROVISIONER_NODE',
  /** Empty in a scheduled run. */
  revision: 'PROVISIONER_REVISION',
  /** Runs the program outside a pod, as through `kubectl proxy`. */
  apiUrl: 'PROVISIONER_API_URL',
} as const;

/** The argument of the frequent run, which sees only to tenants. */
export const TENANTS_ONLY = 'tenants';

/** Another try would end the same way, so the Job fails at once and this pod's last line stands. */
export const EXIT_GAVE_UP = 2;

/** The last lines of runs that end well without having looked at the store. */
export const UNCHECKED = {
  paused: 'the Job is paused, and changed nothing',
  busy: 'another run is at work, so this one checked nothing',
} as const;
