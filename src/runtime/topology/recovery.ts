// What follows the removal of a dead node's role.
import { listWorkers } from './drain';
import { requireSettled } from './health';
import type { Admin } from '../clients/admin';
import { NotYet } from '../errors';
import { log } from '../log';
import { adminOfStore } from '../members';
import type { Run } from '../run';
import { reportProgress } from '../status';
import { until } from '../wait';

/** A dead node never acknowledges the layout that drops it. */
export async function skipDeadNodes({ ledger }: Run, admin: Admin): Promise<void> {
  const { recovery } = ledger;
  if (!recovery) return;
  const { roles } = await admin.read('GetClusterLayout');
  const { currentVersion: version, updateTrackers } = await admin.read('GetClusterLayoutHistory');
  const dead = recovery.ids.filter((id) => !roles.some((role) => role.id === id));
  const tracker = recovery.allowMissingData ? 'sync' : 'ack';
  if (dead.some((id) => (updateTrackers?.[id]?.[tracker] ?? version) < version)) {
    await admin.write('ClusterLayoutSkipDeadNodes', { version, allowMissingData: recovery.allowMissingData });
    log('change', `layout ${version} no longer waits for ${dead.join(', ')}`);
  }
  if (dead.length === 0 || !recovery.repair) ledger.recovery = undefined;
}

/** Garage would fetch the missing copies only after ten minutes, and some not at all. */
export async function restoreCopies(run: Run): Promise<void> {
  const patience = { ...run.patience, renewedByProgress: true };
  for (const repairType of ['tables', 'blocks']) {
    await until(patience, async () => {
      const admin = await adminOfStore(run);
      await requireSettled(admin);
      const [error] = Object.entries(
        (await admin.write('LaunchRepairOperation', { repairType }, { node: '*' })).error,
      ).filter(([id]) => !run.ledger.recovery?.ids.includes(id));
      if (error) throw new NotYet(`the node ${error[0]} cannot start its repair: ${error[1]}`, 'Bring it up.');
      log('change', `started a repair of ${repairType}`);
    });
    let quiet = 0;
    await until(patience, async () => {
      const workers = Object.values((await listWorkers(await adminOfStore(run), '*')).success).flat();
      const busy = workers.filter(
        ({ name, state }) => /repair| sync$|resync/i.test(name) && state !== 'idle' && state !== 'done',
      );
      // One look can fall between a repair and the work that it queues.
      quiet = busy.length > 0 ? 0 : quiet + 1;
      if (quiet >= 3) return;
      const progress = `restoring lost copies: ${busy.map((worker) => `${worker.name} ${worker.progress ?? worker.queueLength ?? ''}`).join(', ') || 'checking'}`;
      await reportProgress(run, progress);
      throw new NotYet(progress, 'The scheduled run goes on.');
    });
  }
  run.ledger.recovery = undefined;
  await until(run.patience, () => run.ledger.save());
}
