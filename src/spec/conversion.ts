// What the Job and the members' init containers agree on, for a change of the factor or the engine.
import type { Topology } from './store';

/** The Job's orders stand beside its ledger. A pod obeys one only if its own template asks for the same. */
export const ORDER_KEY = {
  factor: 'factor-order.json',
  engine: 'engine-order.json',
  rebuild: 'rebuild-order',
} as const;

/** Beside them: the factor that the store runs on, for a member whose own layout no longer tells. */
export const STORES_FACTOR_KEY = 'factor';

/** As an order, and as what a pod reports in the termination message of `CONTAINER.inForce`. */
export interface FactorState {
  replicationFactor: number;
  /** No client port is open. */
  closed: boolean;
}

export interface EngineOrder {
  engine: string;
  /** The id of the node that is to convert. */
  node?: string;
  /** The ids of those whose new database has all items, and whose old one may go. */
  proven: string[];
}

export const CONTAINER = { begin: 'begin-conversion', convert: 'convert-database', inForce: 'in-force' } as const;

/** On the metadata volume: the layout and the database that a conversion has replaced. */
export const KEPT_FOLDER = 'before-conversion';

export const CONVERTIBLE_ENGINES = ['lmdb', 'sqlite'];

/** Garage remembers five earlier layouts. A change of the factor needs one for each `factor` members, and leaves one spare. */
export const mostStorageAt = (factor: number): number => 4 * factor;

export const changesFactor = ({ server }: Topology): boolean => server.madeWith?.replicationFactor !== undefined;
export const changesEngine = ({ server }: Topology): boolean => server.madeWith?.engine !== undefined;

export const factorLine = (factor: number): string => `changeReplicationFactor(${factor})`;
export const engineLine = (engine: string): string => `changeEngine(GarageEngine.${engine.toUpperCase()})`;

/** The StatefulSets of the app's edges, whose pods stop with the store's. */
export const edgeWorkloads = ({ edgeGateways }: Topology): string[] => [
  ...new Set(edgeGateways.map(({ name }) => name.replace(/-\d+$/, ''))),
];
