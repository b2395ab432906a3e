import { otherSitesOf, secretEntry, tokenIn, upstreamOf } from './endpoints';
import { expectedMembers, type Member } from './members';
import { isRunning, isOutdated } from './workloads';
import { Failure } from '../../clients/errors';
import { ANNOTATION, madeByLabel } from '../../spec/names';
import { hashOf } from '../../spec/published';
import { secretsOf, type SecretRef } from '../../spec/store';
import type { Action } from '../planning/actions';
import { randomHex } from '../planning/random';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { record } from '../state/transitions';

/** Makes or checks the RPC secret and the tokens. */
export function planCredentials(run: RunState): Action[] {
  const { spec, snapshot } = run;
  const missing = all(secretsOf(spec), (ref) =>
    ref.generated && snapshot.credential(ref) === undefined ? [ref] : [],
  ).flat();
  if (missing.length > 0) return generate(run, missing);
  if (spec.shape !== 'handle') {
    if (spec.rpcSecret && !/^[0-9a-f]{64}$/i.test(secretEntry(run, spec.rpcSecret, 'the RPC secret'))) {
      const problem = `the RPC secret in Secret ${spec.rpcSecret.name} is not exactly 64 hex digits`;
      throw new Failure(problem, 'Store the output of `openssl rand -hex 32`, without a newline.');
    }
    tokenIn(run, spec.adminToken, false);
  }
  upstreamOf(run);
  otherSitesOf(run);
  return [];
}

function generate(run: RunState, missing: SecretRef[]): Action[] {
  const pods = expectedMembers(run).flatMap(({ pod }) => pod ?? []);
  const running = pods.find((pod) => isRunning({ pod }));
  if (running) {
    throw new Failure(
      `the Secret ${missing[0].name} is gone, but pod ${running.metadata.name} still runs with its value`,
      'Restore it, or delete all Garage pods together and run the Job again to get a new one; no data depends on it.',
    );
  }
  // The kubelet tries a pod that lacked its Secret again only after ten seconds or more, or when the pod changes.
  const patch = { metadata: { annotations: { [ANNOTATION.wake]: new Date(run.now).toISOString() } } };
  return [
    ...missing.map(({ name, key }): Action => {
      const secret = {
        metadata: { name, labels: madeByLabel(run.spec.name) },
        immutable: true,
        data: { [key]: btoa(randomHex(run, 64, name)) },
      };
      return { do: 'applySecret', secret, says: `made the Secret ${name}` };
    }),
    ...pods.map(({ metadata }): Action => ({ do: 'patch', kind: 'Pod', name: metadata.name, patch })),
  ];
}

/** Garage knows one RPC secret at a time, so a member that restarts on a new one is cut off from the rest. */
export function planRpcSecret(run: RunState): Action[] {
  const { spec, ledger, snapshot } = run;
  if (!spec.rpcSecret || spec.shape === 'handle') return [];
  const hash = hashOf(secretEntry(run, spec.rpcSecret, 'the RPC secret').toLowerCase());
  if ((ledger.rpcSecretHash ?? hash) !== hash) {
    const { creationTimestamp = '', managedFields = [] } =
      snapshot.object('Secret', spec.rpcSecret.name)?.metadata ?? {};
    const written = [creationTimestamp, ...managedFields.map(({ time = '' }) => time)].sort().at(-1)!;
    const hasOldValue = (member: Member): boolean =>
      !!member.pod?.status?.containerStatuses?.some(
        ({ state }) => state?.running && (state.running.startedAt < written || isOutdated(run, member)),
      );
    const stale = expectedMembers(run).find(hasOldValue);
    if (stale) {
      throw new Failure(
        `the RPC secret in Secret ${spec.rpcSecret.name} has changed since ${stale.name} started`,
        'Put the old value back, or delete all Garage pods together.',
      );
    }
  }
  return record(ledger, 'acceptRpcSecret', hash);
}
