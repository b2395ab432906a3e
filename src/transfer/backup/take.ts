// Takes one object into a backup: it finds that the location has it already, or reads it and stores its bodies.
import { LocationFailed, type Bodies } from './bodies';
import { attempt, Failure, Unavailable } from '../../clients/errors';
import { Changed, retrying } from '../../clients/s3/errors';
import type { Headers, Listed, ObjectInfo, Range } from '../../clients/s3/objects';
import { Checksum, type PartSizes } from '../format/checksum';
import { bodyRanges, MAX_BODY_BYTES, type Entry } from '../format/manifest';
import { layoutsOf, mismatch } from '../objects/content';
import { withOriginal, type Original, type Source } from '../objects/source';
import { collect, mapInOrder } from '../objects/streams';
import type { Task } from '../task';

export interface Taking {
  task: Task;
  source: Source;
  bodies: Bodies;
  run: string;
}

export interface Taken {
  entry: Entry;
  outcome: 'copied' | 'unchanged';
}

/** Some services give times in whole seconds, and so does the Date by which their clock is known. */
const SAME_WRITE_TIME_MS = 3000;
const BODIES_AT_ONCE = 4;

export const isAsListed = (entry: Entry, { size, etag, modifiedAt }: Listed): boolean =>
  entry.size === size && entry.etag === etag && entry.modifiedAt === modifiedAt;

const areSame = (one: Headers, other: Headers): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Undefined if the object is gone. */
export async function take(taking: Taking, listed: Listed, earlier?: Entry): Promise<Taken | undefined> {
  const { source } = taking;
  const { key, modifiedAt } = listed;
  const isRecent =
    !modifiedAt || Date.now() + (source.clockAheadMs ?? 0) - modifiedAt < SAME_WRITE_TIME_MS || undefined;
  if (earlier && (await isUnchanged(source, listed, earlier)) && (await hasSoundBodies(taking, earlier))) {
    return { entry: { ...earlier, isRecent }, outcome: 'unchanged' };
  }
  const stored =
    (await storeAtOnce(taking, listed)) ?? (await withOriginal(source, key, (each) => store(taking, each)));
  if (!stored) return undefined;
  const entry = { ...stored.entry, modifiedAt, isRecent };
  const isNews = earlier ? !areSame(earlier.headers, entry.headers) || earlier.etag !== entry.etag : entry.size === 0;
  return { entry, outcome: isNews ? 'copied' : stored.outcome };
}

async function isUnchanged(source: Source, listed: Listed, earlier: Entry): Promise<boolean> {
  if (earlier.missed || !isAsListed(earlier, listed)) return false;
  if (!earlier.isRecent) return true;
  const object = await source.head(listed.key);
  return object?.etag === earlier.etag && areSame(object.headers, earlier.headers);
}

export async function hasSoundBodies({ bodies }: Taking, entry: Entry): Promise<boolean> {
  if (entry.bodies?.length === 1) return bodies.mayName(entry.bodies[0], entry.size);
  if (!entry.bodies) return false;
  const mayName = ([n, { length }]: [number, Range]): Promise<boolean> => bodies.mayName(entry.bodies![n], length);
  return (await collect(mapInOrder(bodyRanges(entry).entries(), mayName, BODIES_AT_ONCE))).every(Boolean);
}

/** The usual case, in one request: a small object that is still as it was listed. Anything else is left to `store`. */
async function storeAtOnce(taking: Taking, listed: Listed): Promise<Taken | undefined> {
  const { task, source } = taking;
  if (!source.open || listed.size > MAX_BODY_BYTES || listed.etag.includes('-')) return undefined;
  const readAndStore = async (buffer: Buffer): Promise<Taken | undefined> => {
    const opened = await source.open!(listed.key);
    if (!opened) return undefined;
    const { object, chunks } = opened;
    const bytes = await exactly(buffer, task.link.metered(chunks));
    if (object.etag !== listed.etag) return undefined;
    const { layout, vouched } = await layoutsOf({ source, object });
    const checksum = new Checksum(layout);
    const md5 = checksum.update(bytes);
    const digest = checksum.finish();
    if (vouched && digest !== vouched.checksum) throw mismatch({ source, object });
    return takenOf(object, layout, digest, bytes.length > 0 ? [await taking.bodies.store(taking.run, bytes, md5)] : []);
  };
  const taken = await attempt(task.link.inTurn(listed.size, () => withBuffer(listed.size, readAndStore)));
  if (!(taken instanceof Failure)) return taken;
  if (taken instanceof Unavailable || taken instanceof Changed) return undefined;
  throw taken;
}

/** Reads several bodies at a time, and works out the checksum in their order. */
async function store({ task: { link }, bodies, run }: Taking, original: Original<Source>): Promise<Taken> {
  const { layout, vouched } = await layoutsOf(original);
  const checksums = [layout, ...(vouched && vouched !== layout ? [vouched] : [])].map((each) => new Checksum(each));
  let summed: Promise<string | undefined> = Promise.resolve(undefined);
  const storeRange = async (range: Range, buffer: Buffer): Promise<{ name: string; isSent: boolean }> => {
    const reading = retrying(() => exactly(buffer, link.read(original, range)));
    summed = Promise.all([reading, summed]).then(() => checksums.map((sum) => sum.update(buffer)).find(Boolean));
    return bodies.store(run, buffer, await summed);
  };
  const inTurn = (range: Range): Promise<{ name: string; isSent: boolean }> =>
    link.inTurn(layout.size, () => withBuffer(range.length, (buffer) => storeRange(range, buffer)));
  const stored = await collect(mapInOrder(bodyRanges(layout), inTurn, BODIES_AT_ONCE));
  const digests = checksums.map((sum) => sum.finish());
  if (vouched && digests.at(-1) !== vouched.checksum) throw mismatch(original);
  return takenOf(original.object, layout, digests[0], stored);
}

function takenOf(
  { key, size, etag, headers }: ObjectInfo,
  { parts }: PartSizes,
  checksum: string,
  stored: { name: string; isSent: boolean }[],
): Taken {
  const entry = { key, size, etag, checksum, parts, headers, bodies: stored.map(({ name }) => name) };
  return { entry, outcome: stored.some(({ isSent }) => isSent) ? 'copied' : 'unchanged' };
}

/** A new buffer of this size costs more, in page faults and garbage collection, than to fill it. */
const spareBuffers: Buffer[] = [];

async function withBuffer<Value>(length: number, work: (buffer: Buffer) => Promise<Value>): Promise<Value> {
  if (length < MAX_BODY_BYTES / 2) return work(Buffer.allocUnsafe(length));
  const buffer = spareBuffers.pop() ?? Buffer.allocUnsafe(MAX_BODY_BYTES);
  const value = await work(buffer.subarray(0, length));
  // Not after a failure, when a request may still be using it.
  spareBuffers.push(buffer);
  return value;
}

async function exactly(bytes: Buffer, chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const { length } = bytes;
  let at = 0;
  for await (const chunk of chunks) {
    if (at + chunk.length > length) throw new Changed('the source');
    at += chunk.copy(bytes, at);
  }
  if (at < length) throw new Changed('the source');
  return bytes;
}

/** As `take`, but an object that cannot be read keeps what the last backup had of it, and the run goes on. */
export async function takeOrMiss(taking: Taking, listed: Listed, earlier?: Entry): Promise<Taken | undefined> {
  const { tally } = taking.task;
  const taken = await attempt(take(taking, listed, earlier));
  if (taken instanceof LocationFailed) throw taken;
  if (!(taken instanceof Failure)) return taken;
  // However many fail: a source that is down as a whole ends the run by its listing.
  tally.countFailed(listed.key, taken);
  const nothing = { key: listed.key, size: listed.size, etag: listed.etag, checksum: '', headers: {} };
  const kept = earlier && (await hasSoundBodies(taking, earlier)) ? earlier : nothing;
  return { entry: { ...kept, missed: taken.problem }, outcome: 'unchanged' };
}
