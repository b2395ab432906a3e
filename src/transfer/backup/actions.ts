// A backup or a rehearsal, of one source or of many buckets.
import { backUp } from './back-up';
import { lookBeforeWriting, type Subject } from './own-backups';
import { Predecessors } from './predecessors';
import { rehearse } from './rehearse';
import { attempt } from '../../clients/errors';
import type { S3Folder } from '../../clients/s3/folder';
import { lossLimitOf, type TransferSettings } from '../../spec/transfer-job';
import { originOf } from '../format/origin';
import { writeStoreRecord } from '../format/store-record';
import { snapshotOrigin, snapshotsIn } from '../objects/snapshots';
import type { Source } from '../objects/source';
import type { Action } from '../run';
import { formerNameOf, openBackups, openBuckets } from '../sides';
import { AllBuckets } from '../store/all-buckets';
import { Ledgers } from '../store/ledgers';
import { surveyStore } from '../store/survey';

interface Subjects {
  open(bucket?: string): Promise<{ source: Source; subject: Subject }>;
  /** Absent for a member's snapshots. */
  sources?: (bucket?: string) => S3Folder;
}

async function openSubjects(settings: TransferSettings): Promise<Subjects> {
  const { from, to, snapshotDir } = settings;
  if (snapshotDir) {
    const origin = await snapshotOrigin(settings, { mayCreate: true });
    const subject = { location: await openBackups('TO', to), origin };
    return { open: async () => ({ source: snapshotsIn(snapshotDir), subject }) };
  }
  const sources = openBuckets('FROM', from!);
  // A volume has no clock, so the source's must do.
  const location = await openBackups('TO', to, () => sources('').clockAheadMs);
  const open: Subjects['open'] = async (bucket) => {
    const source = sources(bucket);
    const formerName = formerNameOf(settings, bucket);
    const origin = await originOf(source, from!.isInStore, formerName);
    const notBefore = from!.isInStore ? origin.bornAt : undefined;
    return { source, subject: { location, origin, bucket, formerName, notBefore } };
  };
  return { open, sources };
}

export async function backupAction(settings: TransferSettings): Promise<Action> {
  const { open, sources } = await openSubjects(settings);
  const all = new AllBuckets(settings, sources!);
  const predecessors = new Predecessors(settings.name);
  // A tenant may empty its bucket, and that must not fail the owner's backup. The earlier backups stay all the same.
  const ofUndeclared = { ...settings, allowEmpty: true, maxLossPercent: lossLimitOf(settings) };
  const saveStore = async (bucket: string): Promise<void> => {
    const { location, origin } = (await open(bucket)).subject;
    const { store, encryption } = await location.archive.seriesFor(origin);
    await writeStoreRecord(
      location.archive.folderOf(store),
      await surveyStore(settings, all.found, sources!, !!encryption),
    );
  };
  return {
    buckets: (declared) => all.list(declared),
    prepare: async (bucket) => lookBeforeWriting((await open(bucket)).subject),
    // First, so that whatever buckets this run gets through can be given back to their owners.
    async begin([bucket]) {
      if (bucket && all.found.length > 0) all.failure = (await attempt(saveStore(bucket))) || undefined;
    },
    async run(task, bucket) {
      const { source, subject } = await open(bucket);
      return backUp(all.undeclared.has(bucket!) ? { ...task, settings: ofUndeclared } : task, source, {
        ...subject,
        predecessors,
      });
    },
    async end() {
      all.assertNoFailure();
      return [...all.caveats, ...predecessors.caveats(new Ledgers(settings.ledgersDir).wasRestored)];
    },
  };
}

export async function rehearsalAction(settings: TransferSettings): Promise<Action> {
  const { open, sources } = await openSubjects(settings);
  const all = new AllBuckets(settings, sources!);
  return {
    buckets: (declared) => all.list(declared),
    async run(task, bucket) {
      const { subject } = await open(bucket);
      const isNew = all.undeclared.has(bucket!) && !(await subject.location.archive.find(subject.origin));
      return isNew ? 'it has had no backup yet' : rehearse(task, subject);
    },
    async end() {
      all.assertNoFailure();
      return all.caveats;
    },
  };
}
