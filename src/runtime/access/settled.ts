// A deploy's run passes over a bucket or key whose record is `settled`, with the hash of its declaration.
// That is written after the last write for it, and cleared before the first. So a run that fails or is killed leaves it to do.
import { Failure } from '../../clients/errors';
import type { Action } from '../planning/actions';
import { orFailure } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { record } from '../state/transitions';

const CHANGE_NOTHING: Action['do'][] = ['record', 'note', 'finish'];

/** Gives the planner's actions for one bucket or key, once its record no longer says that all is well. */
export function unlessSettled(
  run: RunState,
  list: 'buckets' | 'keys',
  name: string,
  planner: () => Action[],
): Action[] {
  const { ledger, thorough } = run;
  if (!ledger[list].get(name)?.settled) return planner();
  if (!thorough) return [];
  const actions = orFailure(planner);
  if (!(actions instanceof Failure) && actions.every((action) => CHANGE_NOTHING.includes(action.do))) return actions;
  return record(ledger, list === 'buckets' ? 'updateBucket' : 'updateKey', name, { settled: undefined });
}
