import { randomBytes } from 'node:crypto';
import { ANNOTATION, podName } from '../../spec/names';
import type { SecretRef } from '../../spec/store';
import { Failure } from '../errors';
import { conceal, log } from '../log';
import type { Run } from '../run';
import { encode, readSecret } from '../secrets';
import { mapLimited } from '../wait';

/** Makes or checks the RPC secret and the admin token. */
export async function ensureCredentials(run: Run): Promise<void> {
  const { kubernetes, spec } = run;
  const made = [await generate(run, spec.rpcSecret), await generate(run, spec.adminToken)];
  if (made.includes(true)) await wakePods(run);

  if (!/^[0-9a-f]{64}$/i.test(await readSecret(kubernetes, spec.rpcSecret, 'the RPC secret'))) {
    const problem = `the RPC secret in Secret ${spec.rpcSecret.name} is not exactly 64 hex digits`;
    throw new Failure(problem, 'Store the output of `openssl rand -hex 32`, without a newline.');
  }
  const token = (await readSecret(kubernetes, spec.adminToken, 'the admin token')).trim();
  if (!/^[!-~]+$/.test(token) || token.includes('.')) {
    const problem = `the admin token in Secret ${spec.adminToken.name} holds a dot, a space or a character outside ASCII`;
    throw new Failure(problem, 'Garage would refuse it: store another, and restart its pods.');
  }
  run.adminToken = token;
}

async function generate(run: Run, { name, key, generated }: SecretRef): Promise<boolean> {
  const { kubernetes } = run;
  if (!generated || (await kubernetes.get('Secret', name))) return false;
  const pods = await mapLimited(run.spec.members, 8, (member) => kubernetes.get('Pod', podName(member)));
  const running = pods.find((pod) => pod?.status?.containerStatuses?.some(({ state }) => state?.running));
  if (running) {
    throw new Failure(
      `the Secret ${name} is gone, but pod ${running.metadata.name} still runs with its value`,
      'Restore it, or delete all Garage pods together and run the Job again to get a new one; no data depends on it.',
    );
  }
  const data = { [key]: encode(conceal(randomBytes(32).toString('hex'))) };
  await kubernetes.apply('Secret', { metadata: { name }, immutable: true, data });
  log('change', `made the Secret ${name}`);
  return true;
}

/** The kubelet tries a pod that lacked its Secret again only after ten seconds or more, or when the pod changes. */
async function wakePods({ kubernetes, spec }: Run): Promise<void> {
  const patch = { metadata: { annotations: { [ANNOTATION.wake]: new Date().toISOString() } } };
  await mapLimited(spec.members, 8, (member) => kubernetes.patch('Pod', podName(member), patch));
}
