import { Snapshot, Unobserved, type Probe } from '../../src/runtime/planning/snapshot';
import type { RunState } from '../../src/runtime/planning/stage';
import { ledgerFromStatus } from '../../src/runtime/state/ledger-file';
import { FRESH_MEMORY } from '../../src/runtime/state/memory';

export const EMPTY_LEDGER = { ...ledgerFromStatus(undefined, false), unsearched: undefined, mark: '0123abcd' };

export const runStateOf = (given: Partial<RunState> & Pick<RunState, 'spec'>): RunState => ({
  index: { revision: 'revision', workloads: {} } as any,
  ledger: EMPTY_LEDGER,
  snapshot: new Snapshot(),
  memory: FRESH_MEMORY,
  now: Date.parse('2030-01-01'),
  entropy: 'fixed',
  thorough: true,
  doubtsLedger: false,
  ...given,
});

/** Runs a planner to its result, and answers what it asks from a description of the world. */
export function decide<Value>(
  run: RunState,
  world: (probe: Probe) => unknown,
  planner: (given: RunState) => Value,
): Value {
  for (let { snapshot } = run; ;) {
    try {
      return planner({ ...run, snapshot });
    } catch (error) {
      if (!(error instanceof Unobserved)) throw error;
      snapshot = snapshot.with(error.probes.map((probe) => ({ probe, value: world(probe) })));
    }
  }
}

/** A handle on a Garage that has these buckets, by id, and no key. */
export const withBucketsOnly = (buckets: Record<string, string[]>) => (probe: Probe) => {
  if (probe.of !== 'admin') return 'a-token';
  return probe.call === 'ListBuckets'
    ? Object.entries(buckets).map(([id, globalAliases]) => ({ id, globalAliases, localAliases: [] }))
    : [];
};

export const UPSTREAM = {
  endpoint: 'http://garage',
  s3Endpoint: 'http://garage',
  token: { name: 'token', key: 'token' },
};
