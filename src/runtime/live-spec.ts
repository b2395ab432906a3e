// Reads the spec that is applied now, and notices when another takes its place.
import { NotYet } from '../clients/errors';
import type { Kubernetes } from '../clients/kubernetes';
import { objectNames, specPartName } from '../spec/names';
import { DamagedSpec, decodeIndex, decodeSpec, INDEX_KEY, PART_KEY, type SpecIndex } from '../spec/published';
import type { StoreSpec } from '../spec/store';
import { Tenancy } from '../spec/tenancy';

export interface Live {
  index: SpecIndex;
  spec: StoreSpec;
  /** Throws once another revision is live. */
  assertLive(): Promise<void>;
}

/** A newer spec is live. */
export class Superseded extends Error {}

// Far less than a write can be in flight, and it spares the API server most requests of a large run.
const CONFIRMED_FOR_MS = 100;

/** @param revision that which it must be, if any */
export async function readLive(kubernetes: Kubernetes, store: string, revision?: string): Promise<Live> {
  const index = await readIndex(kubernetes, store);
  if (revision && index.revision !== revision) {
    throw new NotYet(`the live spec is ${index.revision}, not this Job's ${revision}`, 'Apply all of the manifests.');
  }
  let confirmedAt = -Infinity;
  const assertLive = async (): Promise<void> => {
    const now = performance.now();
    if (now - confirmedAt < CONFIRMED_FOR_MS) return;
    if ((await readIndex(kubernetes, store)).revision !== index.revision) throw new Superseded();
    confirmedAt = now;
  };
  return { index, spec: await readSpec(kubernetes, store, index), assertLive };
}

async function readIndex(kubernetes: Kubernetes, store: string): Promise<SpecIndex> {
  const text = (await kubernetes.get('ConfigMap', objectNames(store).specIndex))?.data?.[INDEX_KEY];
  return decoding(store, () => decodeIndex(text));
}

/** Through the API, since a mounted ConfigMap can lag by a minute. */
async function readSpec(kubernetes: Kubernetes, store: string, index: SpecIndex): Promise<StoreSpec> {
  const parts: string[] = [];
  for (let n = 0; n < index.parts; n++) {
    parts.push((await kubernetes.get('ConfigMap', specPartName(store, n)))?.data?.[PART_KEY] ?? '');
  }
  return new Tenancy({
    ...decoding(store, () => decodeSpec(index, parts)),
    namespace: kubernetes.namespace,
  }).admitted();
}

/** A spec that is half applied looks the same as a damaged one. */
function decoding<Value>(store: string, decode: () => Value): Value {
  try {
    return decode();
  } catch (error) {
    if (!(error instanceof DamagedSpec)) throw error;
    const problem = `the spec in ConfigMap ${objectNames(store).specIndex} cannot be read: ${error.message}`;
    throw new NotYet(problem, 'Synthesize again and apply all of the output, unedited.');
  }
}
