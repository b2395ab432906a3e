import { readFileSync } from 'node:fs';
import { Lease, LeaseLost } from './lease';
import { GaveUp } from './loop';
import { runOnLiveSpec } from './session';
import { Failure, NotYet } from '../clients/errors';
import { Kubernetes } from '../clients/kubernetes';
import { Log } from '../clients/log';
import { EXIT_GAVE_UP, JOB_ENV } from '../spec/job';
import { objectNames } from '../spec/names';
import { hashOf } from '../spec/published';

async function main(): Promise<void> {
  const variable = (name: string): string => process.env[name] ?? '';
  const [store, log] = [variable(JOB_ENV.store), new Log()];
  const kubernetes = new Kubernetes(variable(JOB_ENV.namespace));
  const { provisioner, requests } = objectNames(store);
  const [lease, requestsLease] = [provisioner, requests].map(
    (name) => new Lease(kubernetes, log, store, variable(JOB_ENV.pod), name),
  );
  const exit = async (code: number, message: string): Promise<never> => {
    await Promise.all([lease.release(), requestsLease.release()]);
    return log.exit(code, message);
  };
  process.on('SIGTERM', () => void exit(1, 'this pod was told to stop. The next run takes up its work.'));

  const program = hashOf(readFileSync(process.argv[1], 'utf8'));
  const revision = variable(JOB_ENV.revision) || undefined;
  try {
    await exit(
      0,
      await runOnLiveSpec({
        store,
        kubernetes,
        lease,
        requestsLease,
        log,
        program,
        revision,
        node: variable(JOB_ENV.node) || undefined,
        argument: process.argv[2],
      }),
    );
  } catch (error) {
    const { message, stack = message } = error as Error;
    // Another pod tries again after exit code 1.
    if (error instanceof NotYet || error instanceof LeaseLost) await exit(1, message);
    if (error instanceof Failure || error instanceof GaveUp) await exit(EXIT_GAVE_UP, message);
    for (const line of stack.split('\n')) log.line('error', line);
    await exit(1, `${error}. This is a fault in cdk8s-garage: please report it, with the lines above.`);
  }
}

void main();
