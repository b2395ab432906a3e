// What the program does for each of its actions.
import { backUp } from './backup/back-up';
import type { HeldClaim } from './backup/claim';
import { hold } from './backup/hold';
import { lookBeforeWriting } from './backup/own-backups';
import { rehearse } from './backup/rehearse';
import { MAX_NAMED } from './buckets';
import { originOf } from './format/origin';
import { readLastCheck, writeLastCheck } from './last-check';
import { copy, mirror } from './mirror';
import type { Notes } from './once';
import { choose, type Choice } from './restore/choice';
import { restoreMetadata } from './restore/metadata';
import { bucketsLeftOut, restore } from './restore/restore';
import { formerNameOf, openBackups, openBuckets, openSubjects } from './sides';
import type { Task } from './task';
import { attempt, Failure, NotYet } from '../clients/errors';
import type { TransferSettings } from '../spec/transfer-job';

/** Each call is for one of many buckets or, without a name, for the only one. */
export interface Action {
  /** Called for every bucket before the first is run. Resolves to when its last run started, if that did not finish. */
  prepare?(bucket?: string): Promise<number | undefined>;
  run(task: Task, bucket?: string): Promise<string>;
  /** Called once all has succeeded. */
  end?(): Promise<void>;
  /** Those of the whole run. */
  caveats?(buckets: string[]): Promise<string[]>;
}

export const ACTIONS: Record<
  TransferSettings['action'],
  (settings: TransferSettings, notes?: Notes) => Promise<Action>
> = {
  async backup(settings) {
    const open = await openSubjects(settings);
    return {
      prepare: async (bucket) => lookBeforeWriting((await open(bucket)).subject),
      async run(task, bucket) {
        const { source, subject } = await open(bucket);
        return backUp(task, source, subject);
      },
    };
  },

  async rehearse(settings) {
    const open = await openSubjects(settings);
    return { run: async (task, bucket) => rehearse(task, (await open(bucket)).subject) };
  },

  async restore(settings, notes) {
    const location = await openBackups('FROM', settings.from!);
    const targets = openBuckets('TO', settings.to);
    const chosen = new Map<string | undefined, Choice & { held?: HeldClaim }>();
    return {
      // Every backup is held from the start, or a late bucket's could be pruned before its turn.
      async prepare(bucket) {
        const formerName = formerNameOf(settings, bucket);
        const folder = targets(bucket);
        const target = { ...(await originOf(folder, settings.to.isInStore, formerName)), name: folder.bucket };
        // A backup that was made since an earlier pod was at work has only what that pod had restored.
        const note = bucket ? `backup.${bucket}` : 'backup';
        const choice = await choose(settings, location, { bucket, formerName, target }, notes?.get(note));
        await notes?.set(note, choice.backup.stamp);
        chosen.set(bucket, { ...choice, held: await hold(choice.backup) });
        return undefined;
      },
      async run(task, bucket) {
        const choice = chosen.get(bucket)!;
        const summary = await attempt(restore(task, choice, targets(bucket)));
        // If the Job's next pod will try again, the hold stays for it until it lapses.
        if (choice.held && !(summary instanceof NotYet)) await attempt(choice.held.drop());
        if (summary instanceof Failure) throw summary;
        return summary;
      },
      async caveats(buckets) {
        const left = await bucketsLeftOut(location, [...buckets, ...Object.values(settings.renamedFrom ?? {})]);
        return left.length > 0
          ? [`'to' lacks ${left.slice(0, MAX_NAMED).join(', ')}, whose backups were not restored`]
          : [];
      },
    };
  },

  async 'restore-metadata'({ from }) {
    const location = from && (await openBackups('FROM', from));
    return { run: (task) => restoreMetadata(task, location) };
  },

  copy: (settings) => copying(settings, copy),
  sync: (settings) => copying(settings, mirror),
};

async function copying(settings: TransferSettings, act: typeof copy): Promise<Action> {
  const from = openBuckets('FROM', settings.from!);
  const to = openBuckets('TO', settings.to);
  const record = settings.record?.isOnce ? undefined : settings.record;
  const startedAt = Date.now();
  const last = record && (await readLastCheck(record));
  return {
    run: (task, bucket) => act(task, from(bucket), to(bucket), last),
    async end() {
      const [source, target] = [from, to].map((side) => side('').clockAheadMs);
      if (!record || source === undefined || target === undefined) return;
      await writeLastCheck(record, { source: startedAt + source, target: Date.now() + target });
    },
  };
}
