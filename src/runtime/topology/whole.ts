import { connectAll } from './connect';
import { replaceBrokenPods } from './health';
import { ensureLayout } from './layout';
import { repair } from './recovery';
import { readViews } from './views';
import { NotYet } from '../errors';
import { observeMembers, requireUp, type UpMember } from '../members';
import type { Run } from '../run';

/** Throws unless every member, external node and site is up, known and connected. */
export async function requireWhole(run: Run): Promise<UpMember[]> {
  const observed = await observeMembers(run);
  await replaceBrokenPods(run, observed);
  const members = requireUp(observed);
  // One that was away may be back as another node, which would answer 403 once connected.
  const changed = members.find(({ name, id, leaving }) => {
    const record = run.ledger.members.get(name);
    // A removed member's pod outlives its record for a moment.
    return record ? record.id !== id : !leaving;
  });
  if (changed) {
    await ensureLayout(run, 'serve');
    // An ephemeral member is back without its copies, and the next restart would take another.
    if (run.ledger.recovery?.repair) await repair(run, 'tables');
    if (run.ledger.recovery) await repair(run, 'blocks');
    throw new NotYet(`member ${changed.name} has just joined as ${changed.id}`, 'Run the Job again.');
  }
  const { views, problems } = await readViews(run, members);
  const [problem] = [...problems, ...(await connectAll(run, members, views))];
  if (problem) throw problem;
  return members;
}
