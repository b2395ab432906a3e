// Commits are applied in any order, while the ledger and the status are kept, lost or put back from an earlier day.
import fc from 'fast-check';
import { commit, storeAt } from './commits';
import { Judge } from './judge';
import { campaign, HOURS } from '../faults/campaign';
import { draw, isFullRun } from '../faults/faults';
import { Loopback } from '../garage/loopback';
import { loneStore } from '../support/app';
import { describeWithGarage } from '../support/garage-process';

const COMMITS = 6;
const STEPS = 12;

const fate = fc.constantFrom('kept', 'kept', 'lost', 'old');
const history = fc.record({
  commits: fc.array(commit, { minLength: COMMITS, maxLength: COMMITS }),
  steps: fc.array(
    fc.record({
      commit: fc.nat(COMMITS - 1),
      ledger: fate,
      status: fate,
      secrets: fc.constantFrom('kept', 'kept', 'kept', 'old'),
      /** The step whose backup is put back. */
      backup: fc.nat(STEPS),
      fills: fc.constantFrom(false, false, true),
    }),
    { minLength: STEPS, maxLength: STEPS },
  ),
});

async function live(seed: number) {
  const { commits, steps } = draw(history, seed);
  const loopback = await Loopback.deployed(loneStore());
  const { objects } = loopback;
  const judge = new Judge(loopback);
  await judge.addOthers();
  const backups: any[][] = [];
  for (const [n, step] of steps.entries()) {
    const [ledger, status] = ['ledger', 'status'].map((name) => objects.get('ConfigMap', `garage-${name}`));
    backups.push(structuredClone([ledger, status, ...objects.all('Secret')]));
    const [oldLedger, oldStatus, ...oldSecrets] = structuredClone(backups[step.backup % backups.length]);
    for (const [what, old] of [
      [step.ledger, oldLedger],
      [step.status, oldStatus],
    ]) {
      if (what === 'lost') objects.delete('ConfigMap', old.metadata.name);
      if (what === 'old') objects.set(old);
    }
    if (step.secrets === 'old') oldSecrets.forEach((secret) => objects.set(secret));

    const [state, garage] = [commits[step.commit], storeAt(commits[step.commit])];
    await judge.before(state, step.ledger === 'kept' || step.status === 'kept');
    await loopback.apply(garage);
    const deletionTimestamp = state.tenantLeaves ? new Date().toISOString() : undefined;
    objects.set({ kind: 'Namespace', metadata: { name: 'shop', deletionTimestamp } }, '');
    // Secrets that go back by themselves are drift, which a deploy's run does not look for.
    const [held, noted] = ['ledger', 'status'].map((name) => objects.get('ConfigMap', `garage-${name}`));
    const isVouchedFor = held && noted && loopback.status.ledger.resourceVersion === held.metadata.resourceVersion;
    const run = await loopback.run({ scheduled: step.secrets === 'old' && !!isVouchedFor });
    const revision = garage.provisioner.jobName.split('-').at(-1)!;
    await judge.after(state, revision, run, step.fills).catch((error) => {
      const told = steps.slice(0, n + 1).map((each) => JSON.stringify({ ...each, commit: commits[each.commit] }));
      throw new Error(`${error.stack}\nafter:\n${told.join('\n')}\n${loopback.logs}`);
    });
  }
  await loopback.close();
}

describeWithGarage('after any history', () => {
  test(
    'no bucket is lost, no ended credential works, the rights and websites are as declared, nothing else is changed, and the status is true',
    () =>
      campaign(
        'Histories',
        [...Array(isFullRun ? 40 : 4).keys()].map((n) => n + 1),
        async () => true,
        (_, seed) => live(seed),
      ),
    HOURS,
  );
});
