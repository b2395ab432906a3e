// Makes the copies that a dead node took along or a new factor asks for, and proves that they are there. Garage by itself would never fetch some of them.
import { neededBlockErrors } from '../topology/block-errors';
import { requireSettled } from '../topology/health';
import { storeAdmins } from '../topology/members';
import type { AdminTarget } from '../../clients/admin';
import {
  BLOCK_REPAIR_WORKER,
  isAtWork,
  lacksSignal,
  repairsAtOnce,
  resyncOf,
  SETTLING_MS,
} from '../../clients/admin-signals';
import type { Worker } from '../../clients/admin-types';
import { NotYet } from '../../clients/errors';
import type { Topology } from '../../spec/store';
import { FINISH, write, type Action } from '../planning/actions';
import { all } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import type { Memory } from '../state/memory';
import { record } from '../state/transitions';

type Repair = NonNullable<Memory['repair']>;
export type RepairType = 'tables' | 'blocks';

const DEFAULT_RPC_TIMEOUT_MS = 300_000;
/** Garage puts off the check of a block that it has given up by this much. */
export const DELETION_DELAY_MS = 610_000;
const WITNESS: Record<RepairType, string> = { tables: 'block_ref sync', blocks: BLOCK_REPAIR_WORKER };

/** Copying blocks can take hours, which those who wait for the tables need not. */
const WORKERS: Record<RepairType, RegExp> = { tables: / sync$/, blocks: /repair| sync$|resync/i };

const remember = (repair?: Repair): Action => ({ do: 'remember', memory: { repair } });

export interface RepairOrder {
  repairType: RepairType;
  /** Tells it from the run's other repairs. */
  subject: string;
  /** Starts its messages. */
  doing: string;
  /** What follows once it is proven. */
  end: Action[];
  expectsLoss?: boolean;
  /** What to do if blocks are lost for good. */
  ifLost?: string;
  /** For how long it must be seen at rest. */
  restMs?: number;
}

export function planRecoveryRepair(run: RunState, repairType: RepairType): Action[] {
  const { spec, ledger } = run;
  const { ids, repair: lostStorage } = ledger.recovery!;
  const isLast = repairType === 'blocks' || lostStorage?.length === 0;
  return planRepair(run, {
    repairType,
    subject: `${ids}`,
    doing: 'restoring lost copies',
    end: [...(isLast ? record(ledger, 'endRecovery') : []), FINISH],
    expectsLoss: spec.lostNodes.some(({ id, acceptDataLoss }) => acceptDataLoss && ids.includes(id)),
  });
}

export function planRepair(run: RunState, order: RepairOrder): Action[] {
  const { snapshot, memory, now } = run;
  const { repairType, subject, doing, end, expectsLoss = false, ifLost = '', restMs = SETTLING_MS } = order;
  const wait = (progress: string, remedy: string): Action => ({
    do: 'fail',
    failure: new NotYet(`${doing}: ${progress}`, remedy),
  });
  const name = `${repairType} ${subject}`;
  const repair = memory.repair?.name === name ? memory.repair : undefined;
  const [admin] = storeAdmins(run);
  const storage = snapshot.admin(admin, 'GetClusterLayout').roles.flatMap(({ id, capacity }) => (capacity ? id : []));
  if (!repair) requireSettled(run, admin);

  const { success } = snapshot.admin(admin, 'ListWorkers', { node: '*' }, {});
  const silent = storage.find((id) => !Object.hasOwn(success, id));
  // A node that restarts forgets its repair.
  if (silent) return [remember(), wait(`the node ${silent} does not answer`, 'Bring it up.')];
  if (!repair) {
    const launch = {
      body: { repairType },
      query: { node: '*' },
      mustReach: storage,
      says: `started a repair of ${repairType}`,
    };
    return [write(admin, 'LaunchRepairOperation', launch), remember({ name, startedAt: now })];
  }
  const unaware = storage.find((id) => !success[id].some((worker) => worker.name === WITNESS[repairType]));
  if (unaware && now - repair.startedAt > SETTLING_MS) {
    const { problem, remedy } = lacksSignal(unaware, `of a repair of ${repairType}`);
    return [remember(), wait(problem, remedy)];
  }

  const nodes = new Map(storage.map((id) => [id, success[id]]));
  const work =
    workLeft(nodes, repairType) ||
    (repairType === 'blocks' && blocksLeft(run, admin, nodes, repair, expectsLoss));
  const quietSince = work || unaware ? undefined : (repair.quietSince ?? now);
  if (quietSince !== undefined && now - quietSince >= restMs) return [remember(), ...end];
  return [
    remember({ ...repair, quietSince }),
    wait(
      work || 'checking',
      `The scheduled run goes on; \`garage block list-errors\` names blocks that are lost. ${ifLost}`.trim(),
    ),
  ];
}

/** When every block that was in a node's queue at the start of a repair has had its turn. */
export function allDueAt({ server }: Topology, startedAt: number): number {
  const rpcTimeoutMs = Number(server.tuning.rpcTimeout ?? DEFAULT_RPC_TIMEOUT_MS);
  return startedAt + Math.max(2 * rpcTimeoutMs, DELETION_DELAY_MS) + SETTLING_MS;
}

function workLeft(nodes: Map<string, Worker[]>, repairType: RepairType): string {
  return [...nodes.values()]
    .flat()
    .filter((worker) => WORKERS[repairType].test(worker.name) && isAtWork(worker))
    .map((worker) => `${worker.name} ${worker.progress ?? worker.queueLength ?? ''}`)
    .join(', ');
}

/**
 * From 2.5 a node fetches a block only twice the RPC timeout after it learns of it, and is idle until then. So its queue
 * must be empty. Clients' writes keep it filled, and then it must be idle after all that the repair found has come due.
 */
function blocksLeft(
  run: RunState,
  admin: AdminTarget,
  nodes: Map<string, Worker[]>,
  { startedAt }: Repair,
  expectsLoss: boolean,
): string {
  const { spec, snapshot, now } = run;
  const resyncs = [...nodes].map(([id, workers]) => ({ id, workers, ...resyncOf(id, workers) }));
  const missing = expectsLoss ? [] : all(resyncs, (each) => neededBlockErrors(snapshot, admin, each));
  const errors = missing.reduce((sum, count) => sum + count, 0);
  if (errors > 0) return `${errors} block(s) cannot be fetched`;

  const untilDue = allDueAt(spec, startedAt) - now;
  const mayLackBlocks = resyncs.some(({ id, workers, queued, errors: stuck }) => {
    if (queued <= stuck || untilDue <= 0) return false;
    const statistics = snapshot.admin(admin, 'GetNodeStatistics', { node: id }).success[id];
    return !statistics || !repairsAtOnce(id, statistics, workers);
  });
  return mayLackBlocks
    ? `Garage has put off some blocks, for at most ${Math.ceil(untilDue / 60_000)} more minute(s)`
    : '';
}
