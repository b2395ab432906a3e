// The status keeps a copy of which websites and rules are the code's, so that they can be turned off without the ledger. No I/O.
import type { Ledger } from './ledger';
import { shortId } from '../../spec/garage-names';
import type { Status, TurnedOn } from '../../spec/status';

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
export function withTurnedOn(ledger: Ledger, status: Partial<Status> | undefined): Ledger {
  const turnedOn = status?.ledger?.turnedOn;
  if (!turnedOn) return ledger;
  const buckets = new Map(ledger.buckets);
  const namesById = new Map([...buckets].map(([name, { id }]) => [id, name]));
  for (const { name, id, namespace, origin } of [...(status.buckets ?? []), ...(status.retainedBuckets ?? [])]) {
    const settings = SETTINGS.filter((setting) => id && turnedOn[setting]?.includes(shortId(id)));
    if (settings.length === 0) continue;
    // If the ledger has another bucket of that name, only Garage can tell which is the present one.
    const recordedName = namesById.get(id) ?? (buckets.has(name) ? id! : name);
    const record = buckets.get(recordedName) ?? { id, namespace, origin, managed: [] };
    buckets.set(recordedName, { ...record, managed: [...new Set([...record.managed, ...settings])] });
  }
  return { ...ledger, buckets };
}
