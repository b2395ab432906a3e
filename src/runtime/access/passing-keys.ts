// The keys of a restore, or of a copy without a schedule. Once its record says that it is done, they count as dropped, and their Secrets go.
import { Failure } from '../../clients/errors';
import { qualifiedName, untilDone, type KeySpec } from '../../spec/access';
import { ANNOTATION } from '../../spec/names';
import { RECORD_KEYS } from '../../spec/transfer-job';
import type { Action } from '../planning/actions';
import { all, orFailure } from '../planning/snapshot';
import type { Goal, RunState } from '../planning/stage';

function finishedKeys({ spec, snapshot }: RunState): KeySpec[] {
  const passing = spec.keys.filter(untilDone);
  const areDone = all(passing, (key) => {
    const { record, asks } = untilDone(key)!;
    const configMap = orFailure(() => snapshot.object('ConfigMap', record, key.namespace));
    return !(configMap instanceof Failure) && configMap?.data?.[RECORD_KEYS.done] === asks;
  });
  return passing.filter((_, n) => areDone[n]);
}

export function withoutFinishedKeys(run: RunState): RunState {
  const finished = finishedKeys(run);
  if (finished.length === 0) return run;
  return { ...run, spec: { ...run.spec, keys: run.spec.keys.filter((key) => !finished.includes(key)) } };
}

export function finishedSecretGoals(run: RunState): Goal[] {
  const { spec, snapshot } = run;
  const planDeletion = ({ secretName = '', namespace }: KeySpec): Action[] => {
    const secret = snapshot.object('Secret', secretName, namespace);
    if (secret?.metadata.annotations?.[ANNOTATION.madeBy] !== `${spec.namespace}/${spec.name}`) return [];
    const says = `deleted the Secret ${namespace ?? spec.namespace}/${secretName}, whose transfer is done`;
    return [{ do: 'delete', kind: 'Secret', object: { metadata: secret.metadata }, namespace, says }];
  };
  return finishedKeys(run).map((key) => ({ name: `key ${qualifiedName(key)}`, plan: () => planDeletion(key) }));
}
