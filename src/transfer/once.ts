// A restore or a copy without a schedule runs to success once. A ConfigMap records that, since its Job may be deleted or made anew.
import { Failure, NotYet } from '../clients/errors';
import { Kubernetes } from '../clients/kubernetes';
import type { Kinds } from '../clients/kubernetes-types';
import { retrying } from '../clients/s3/errors';
import { JOB_ENV } from '../spec/job';
import { JOB_VARIABLES, RECORD_KEYS, type RecordSettings } from '../spec/transfer-job';

/** Undefined outside a cluster. */
export function recordsOf({ env } = process): Kubernetes | undefined {
  const isInCluster = env.KUBERNETES_SERVICE_HOST ?? env[JOB_ENV.apiUrl];
  return isInCluster ? new Kubernetes(env[JOB_VARIABLES.namespace]!) : undefined;
}

/** What one pod tells the later ones, for as long as the transfer is asked the same. */
export interface Notes {
  get(name: string): string | undefined;
  set(name: string, value: string): Promise<void>;
}

/** Resolves to the last line of the run. */
export async function runOnce(
  { name: record, asks }: RecordSettings,
  run: (notes?: Notes) => Promise<string>,
): Promise<string> {
  const kubernetes = recordsOf();
  if (!kubernetes) return run();
  const note = (data: Record<string, string>): Promise<void> =>
    retrying(() => kubernetes.patch('ConfigMap', record, { data }));

  const configMap = await retrying(() => kubernetes.get('ConfigMap', record));
  if (!configMap) throw new NotYet(`the ConfigMap ${record} is missing`, 'Apply all of the manifests.');
  const {
    [RECORD_KEYS.done]: done,
    [RECORD_KEYS.outcome]: outcome,
    [RECORD_KEYS.started]: started,
  } = configMap.data ?? {};
  if (done === asks) return `this has run before, and does not run again. That was ${outcome}`;
  if (!started && (await isFromEarlierRelease(kubernetes, configMap))) {
    throw new Failure(
      'this was declared with an earlier cdk8s-garage, which kept no record of whether it has run, so nothing was done',
      "Take it out of the code. To run it again, give it another 'name'.",
    );
  }
  await note({ [RECORD_KEYS.started]: new Date().toISOString() });
  const notes: Notes = {
    get(name) {
      const [notedFor, value] = configMap.data?.[name]?.split(' ') ?? [];
      return notedFor === asks ? value : undefined;
    },
    set: (name, value) => note({ [name]: `${asks} ${value}` }),
  };
  const summary = await run(notes);
  await note({ [RECORD_KEYS.done]: asks, [RECORD_KEYS.outcome]: `at ${new Date().toISOString()}: ${summary}` });
  return summary;
}

/** The ConfigMap then held its program. It was there before the Role, and was rewritten to be the record. */
async function isFromEarlierRelease(kubernetes: Kubernetes, { metadata }: Kinds['ConfigMap']): Promise<boolean> {
  const { name, creationTimestamp: madeAt = '', managedFields = [] } = metadata;
  const role = await retrying(() => kubernetes.get('Role', name));
  return madeAt < (role?.metadata.creationTimestamp ?? '') && managedFields.some(({ time = '' }) => time > madeAt);
}
