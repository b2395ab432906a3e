import fc from 'fast-check';
import type { Call, Fault, Loopback } from '../garage/loopback';
import { sleep } from '../support/eventually';

export const SEED = Number(process.env.FAULT_SEED ?? 1);
export const isFullRun = process.env.FAULTS === 'all';

const answer = (status: number): Fault => ({ status, body: { code: 'InternalError', message: 'injected' } });

export const FAULTS = {
  409: answer(409),
  429: answer(429),
  500: answer(500),
  hang: 'hang',
  lose: 'lose',
  kill: 'kill',
} satisfies Record<string, Fault>;
export type FaultName = keyof typeof FAULTS;

export function faultsFor({ to, name, write }: Call): FaultName[] {
  const statuses: FaultName[] = to === 'kubernetes' ? [409, 429, 500] : [500];
  // A snapshot may take the run's whole timeout, so one that hangs rightly ends the run.
  const hangs: FaultName[] = name === 'CreateMetadataSnapshot' ? [] : ['hang'];
  return [...statuses, ...hangs, 'lose', ...(write ? (['kill'] as const) : [])];
}

/** The same for each member and at each step. */
export const kindOf = ({ name }: Call) => name.replace(/provision-\w+/, 'provision').replace(/\d+/g, 'n');

export const draw = <Value>(arbitrary: fc.Arbitrary<Value>, salt: number) =>
  fc.sample(fc.noBias(arbitrary), { seed: SEED * 100_000 + salt, numRuns: 1 })[0];

/** All in the full run, and otherwise a few. */
export const slice = <Item>(items: Item[], count: number) =>
  isFullRun ? items : draw(fc.shuffledSubarray(items, { minLength: count, maxLength: count }), items.length);

export interface Case {
  kind: string;
  nth: number;
  fault: FaultName;
}

/** Each fault at every write of a run, and at one of the reads of each kind. */
export function casesOf(calls: Call[]): Case[] {
  return [...new Set(calls.map(kindOf))].sort().flatMap((kind, position) => {
    const same = calls.filter((call) => kindOf(call) === kind);
    return faultsFor(same[0]).flatMap((fault, n) => {
      const turns = same[0].write ? [...same.keys()] : [draw(fc.nat(same.length - 1), position * 10 + n)];
      return turns.map((nth) => ({ kind, nth, fault }));
    });
  });
}

/** Runs the program with one fault, and says whether the run came as far as that call. */
export async function runWith(loopback: Loopback, { kind, nth, fault }: Case) {
  let seen = 0;
  loopback.fault = (call) => (kindOf(call) === kind && seen++ === nth ? FAULTS[fault] : undefined);
  const { code, log } = await loopback.run();
  loopback.fault = () => undefined;
  // The run itself must outlast whatever passes.
  if (code !== 0 && fault !== 'kill') throw new Error(`the run ended with ${code}:\n${log}`);
  return seen > nth;
}

/**
 * For changes that are too slow to repeat for each call. Within one change, each kind of call suffers each fault in
 * turn, and each write is carried out with the given ending. Runs until no work is left, and returns the count of faults.
 */
export async function runThroughStorm(loopback: Loopback, ending: 'lose' | 'kill') {
  const [queues, ended] = [new Map<string, FaultName[]>(), new Set<string>()];
  let count = 0;
  const next = (call: Call): FaultName | undefined => {
    const kind = kindOf(call);
    const harmless = (fault: FaultName) => fault !== 'kill' && !(call.write && fault === 'lose');
    if (!queues.has(kind)) queues.set(kind, faultsFor(call).filter(harmless));
    if (queues.get(kind)!.length > 0) return queues.get(kind)!.shift();
    // These differ each time that they are repeated, so the storm would never end.
    const content = `${call.body}`.replace(/"resourceVersion":"\d+"/, '');
    const write = /leases|status|eviction|garage-probe/.test(kind) ? call.name : call.name + content;
    return call.write && ended.size < ended.add(write).size ? ending : undefined;
  };
  loopback.fault = (call) => {
    const fault = next(call);
    if (fault) count++;
    return fault && FAULTS[fault];
  };
  for (let runs = 1, scheduled = false; ; runs++) {
    const { code, log } = await loopback.run({ scheduled });
    if (code === 0 && loopback.status.pending.length === 0) break;
    if (code || runs > 200) throw new Error(`run ${runs} ended with ${code}:\n${log}`);
    if (code === null) continue;
    // The Job leaves a long drain to the scheduled runs, so the storm goes on through those.
    scheduled = true;
    await sleep(30_000);
  }
  loopback.fault = () => undefined;
  return count;
}

const withText = (ledger, text: string) => ({ ...ledger, data: { ...ledger.data, 'ledger.json': text } });
const edited = (edit: (stored) => unknown) => (ledger) => {
  const stored = JSON.parse(ledger.data['ledger.json']);
  edit(stored);
  return withText(ledger, JSON.stringify(stored));
};

/** What can be left of the ledger's ConfigMap. */
export const DAMAGES: Record<string, (ledger) => object | undefined> = {
  deleted: () => undefined,
  emptied: (ledger) => ({ ...ledger, data: undefined }),
  'cut short': (ledger) => withText(ledger, ledger.data['ledger.json'].slice(0, 700)),
  'null in its place': (ledger) => withText(ledger, 'null'),
  'not gzip': (ledger) => ({ ...withText(ledger, ''), binaryData: { 'ledger.json.gz': 'AAAA' } }),
  'without its keys': edited((stored) => delete stored.keys),
  'with a null member': edited((stored) => (stored.members['garage-storage-0'] = null)),
  'with half a topology': edited((stored) => delete stored.topology.members),
  'with a number for a recovery': edited((stored) => (stored.recovery = 7)),
  'with an entry missing': edited((stored) => delete stored.keys.steady),
  'with another key id': edited((stored) => (stored.keys.steady.generations[1].id = `GK${'0'.repeat(24)}`)),
};

export function damageLedger({ objects }: Loopback, damage: string) {
  const ledger = objects.get('ConfigMap', 'garage-ledger');
  const left = ledger && DAMAGES[damage](ledger);
  if (left) objects.set(left);
  else objects.delete('ConfigMap', 'garage-ledger');
}
