// The names of our keys and tokens in Garage. They hold what must be known when the ledger is lost or out of date.
import { RIGHTS, type Right } from './access';
import { garagePrefix } from './names';
import type { Topology } from './store';

/** Stands between the store's prefix and the name. Release 1.0 wrote none. */
export interface Notes {
  /** The ledger's. */
  mark: string;
  /** The start of the id of each bucket on which the code gives rights. */
  granted: string[];
  /** Those of them that the code declares, in the key's own namespace. */
  owned: string[];
  allBuckets: Right[];
}

export interface GarageName {
  notes?: Notes;
  name: string;
  /** Absent in a token's. */
  generation?: number;
  imported?: boolean;
}

/** The Job's own key. No key of the code can have this name. */
export const JOB_KEY = '(provisioner)';

export const shortId = (bucketId: string): string => bucketId.slice(0, 8);

/** Such as `cdk8s-garage:storage/garage:5c0ffee5 9be01c44 17d2aa0b!:shop/web#2`. */
export function formatName(store: Topology, { notes, name, generation, imported }: GarageName): string {
  const { mark, granted = [], owned = [], allBuckets = [] } = notes ?? {};
  const words = [mark, ...[...granted].sort().map((id) => (owned.includes(id) ? `${id}!` : id)), ...allBuckets];
  return `${garagePrefix(store)}${notes ? `${words.join(' ')}:` : ''}${name}${generation ? `#${generation}` : ''}${imported ? ' imported' : ''}`;
}

/** Whose a name is, if any app that uses this library gave it. */
export const ownerIn = (text: string): string | undefined => /^cdk8s-garage:([^:]+):/.exec(text)?.[1];

/** Undefined for a name that this store did not give. */
export function parseName(store: Topology, text: string): GarageName | undefined {
  const prefix = garagePrefix(store);
  const form = /^(?:([\da-f]{8})((?: [\w!]+)*):)?([^:#]+)(?:#(\d+)( imported)?)?$/;
  const [, mark, rest = '', name, generation, imported] =
    (text.startsWith(prefix) && form.exec(text.slice(prefix.length))) || [];
  if (!name) return undefined;
  const words = rest.split(' ');
  const ids = words.filter((word) => /^[\da-f]{8}!?$/.test(word));
  const notes = {
    mark,
    granted: ids.map(shortId),
    owned: ids.filter((word) => word.endsWith('!')).map(shortId),
    allBuckets: RIGHTS.filter((right) => words.includes(right)),
  };
  return {
    notes: mark ? notes : undefined,
    name,
    generation: Number(generation) || undefined,
    imported: !!imported || undefined,
  };
}

/** From a key's name in the ledger, which is `web`, `shop/web`, or for a request `shop/<origin>/web`. */
export function homeOfKey(key: string): { namespace?: string; origin?: string } {
  const [namespace, origin] = key.split('/').slice(0, -1);
  return { namespace, origin };
}
