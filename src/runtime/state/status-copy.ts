// The status keeps a copy of what must not be lost with the ledger: whose each bucket is, and which websites and rules are the code's. No I/O.
import type { Ledger } from './ledger';
import { shortId } from '../../spec/garage-names';
import type { BucketStatus, Status, TurnedOn } from '../../spec/status';

/** Redirects go with the website. */
const SETTINGS = ['website', 'lifecycle', 'cors'] as const;

export function turnedOnIn({ buckets }: Ledger): TurnedOn | undefined {
  const turnedOn: TurnedOn = {};
  for (const setting of SETTINGS) {
    const having = [...buckets.values()].filter(({ id, managed }) => id && managed.includes(setting));
    if (having.length > 0) turnedOn[setting] = having.map(({ id }) => shortId(id!)).join(' ');
  }
  return Object.keys(turnedOn).length > 0 ? turnedOn : undefined;
}

/** Adds what the status knows to a ledger that is rebuilt, or may be older than that status. */
export function withStatusCopy(ledger: Ledger, status: Partial<Status> | undefined): Ledger {
  return withHandovers(withTurnedOn(ledger, status), status);
}

export const rowsIn = (status: Partial<Status> | undefined): BucketStatus[] => [
  ...(status?.buckets ?? []),
  ...(status?.retainedBuckets ?? []),
];

function withHandovers(ledger: Ledger, status: Partial<Status> | undefined): Ledger {
  const buckets = new Map(ledger.buckets);
  const namesById = new Map([...buckets].map(([name, { id }]) => [id, name]));
  for (const { name, id, namespace, origin, handovers } of rowsIn(status)) {
    if (!id || !handovers) continue;
    const recordedName = namesById.get(id) ?? (buckets.has(name) ? id : name);
    const record = buckets.get(recordedName) ?? { id, managed: [] };
    if (handovers > (record.handovers ?? 0)) buckets.set(recordedName, { ...record, namespace, origin, handovers });
  }
  return { ...ledger, buckets };
}

function withTurnedOn(ledger: Ledger, status: Partial<Status> | undefined): Ledger {
  const turnedOn = status?.ledger?.turnedOn;
  if (!turnedOn) return ledger;
  const buckets = new Map(ledger.buckets);
  const namesById = new Map([...buckets].map(([name, { id }]) => [id, name]));
  for (const { name, id, namespace, origin } of rowsIn(status)) {
    const settings = SETTINGS.filter((setting) => id && turnedOn[setting]?.includes(shortId(id)));
    if (settings.length === 0) continue;
    // If the ledger has another bucket of that name, only Garage can tell which is the present one.
    const recordedName = namesById.get(id) ?? (buckets.has(name) ? id! : name);
    const record = buckets.get(recordedName) ?? { id, namespace, origin, managed: [] };
    buckets.set(recordedName, { ...record, managed: [...new Set([...record.managed, ...settings])] });
  }
  return { ...ledger, buckets };
}
