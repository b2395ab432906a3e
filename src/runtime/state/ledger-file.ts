// The ledger as it stands in its ConfigMap. No I/O.
import { gunzipSync, gzipSync } from 'node:zlib';
import { LISTS, type Ledger, type LedgerHead, type LedgerLists } from './ledger';
import { Failure } from '../../clients/errors';
import { parseJson } from '../../clients/http';
import type { Kinds } from '../../clients/kubernetes-types';
import { ORDER_KEY, STORES_FACTOR_KEY, type EngineOrder, type FactorState } from '../../spec/conversion';
import { LEDGER_FILES } from '../../spec/ledger-files';
import { hashOf } from '../../spec/published';
import type { Status } from '../../spec/status';

type ConfigMap = Kinds['ConfigMap'];
type Stored = LedgerHead & { version: number } & { [List in keyof LedgerLists]?: Record<string, LedgerLists[List]> };

/** Version 1 is read as it is. Its program would drop the marks and the conversions' orders, so it must refuse this one. */
const LEDGER_VERSION = 2;
export const CHECKSUM_KEY = 'checksum';
const MAX_PLAIN_BYTES = 200_000;

export function encodeLedger(ledger: Ledger): Omit<ConfigMap, 'metadata'> {
  const lists = Object.fromEntries(LISTS.map((list) => [list, Object.fromEntries<unknown>(ledger[list])]));
  const text = JSON.stringify({ version: LEDGER_VERSION, ...ledger, ...lists });
  const data = { [CHECKSUM_KEY]: hashOf(text), ...ordersOf(ledger) };
  return text.length > MAX_PLAIN_BYTES
    ? { data, binaryData: { [LEDGER_FILES.packed]: gzipSync(text).toString('base64') } }
    : { data: { ...data, [LEDGER_FILES.plain]: text } };
}

/** What starting pods read. In the same object, so that the ledger and its orders never differ. */
function ordersOf({ topology, factorChange, engineChange, rebuild }: Ledger): Record<string, string> {
  const factor: FactorState | undefined = factorChange && {
    replicationFactor: factorChange.replicationFactor,
    closed: factorChange.phase === 'closed',
  };
  const engine: EngineOrder | undefined = engineChange && {
    engine: engineChange.engine,
    node: engineChange.failure ? undefined : engineChange.node,
    proven: engineChange.proven,
  };
  const storesFactor = (factorChange ?? topology?.server)?.replicationFactor;
  return {
    ...(storesFactor && { [STORES_FACTOR_KEY]: `${storesFactor}` }),
    ...(factor && { [ORDER_KEY.factor]: JSON.stringify(factor) }),
    ...(engine && { [ORDER_KEY.engine]: JSON.stringify(engine) }),
    ...(rebuild && { [ORDER_KEY.rebuild]: rebuild }),
  };
}

/** Undefined if it is damaged. */
export function decodeLedger(configMap: ConfigMap): Ledger | undefined {
  const texts = [configMap.data?.[LEDGER_FILES.plain], unpack(configMap)];
  const sound = texts.find((text) => text && hashOf(text) === configMap.data?.[CHECKSUM_KEY]);
  const stored = parseJson<Stored>(sound ?? texts.find(Boolean) ?? '');
  if ((stored?.version ?? 0) > LEDGER_VERSION) {
    const problem = `the ledger ${configMap.metadata.name} has format ${stored?.version}, from a newer release`;
    throw new Failure(problem, 'Upgrade cdk8s-garage.');
  }
  return sound ? fromStored(stored!) : undefined;
}

/** For a store whose ledger is damaged or gone, or that has none yet. Garage does not know whose a bucket is, but a status does. */
export function ledgerFromStatus(status: Partial<Status> | undefined, isDamaged: boolean): Ledger {
  const listed = [...(status?.buckets ?? []), ...(status?.retainedBuckets ?? [])].filter(({ id }) => id);
  // A first run that failed leaves a status too, and has made nothing.
  const hasMadeThings = status?.ledger?.searched ?? (status?.outcome === 'succeeded' || listed.length > 0);
  return fromStored({
    version: LEDGER_VERSION,
    unsearched: isDamaged || hasMadeThings ? 'lost' : 'new',
    mark: status?.ledger?.mark,
    buckets: Object.fromEntries(
      listed.map(({ name, id, namespace, origin, adopted, handovers, undeclared, website }) => [
        name,
        { id, namespace, origin, adopted, handovers, undeclared, managed: website ? ['website'] : [] },
      ]),
    ),
    tasks: status?.tasks,
  });
}

function fromStored({ version, ...stored }: Stored): Ledger {
  const lists = LISTS.map((list) => [list, new Map(Object.entries<unknown>(stored[list] ?? {}))]);
  return { ...stored, ...Object.fromEntries(lists) };
}

function unpack({ binaryData }: ConfigMap): string | undefined {
  try {
    return gunzipSync(Buffer.from(binaryData?.[LEDGER_FILES.packed] ?? '', 'base64')).toString();
  } catch {
    return undefined;
  }
}
