// What a run knows of each body. It is a hash table in a file, since a million bodies would not fit in memory.
import { closeSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { bodyName, parseBodyName, type BodyName } from '../format/names';

const FLAGS = [
  /** The run's claim keeps it, so the run may name it. */
  'isUsable',
  /** It is missing, cannot be read, or is not what its name says. */
  'isBad',
  /** The listing does not have it. */
  'isMissing',
  /** It must be read back, whatever its share. */
  'isSuspect',
  /** An expiry rule could take it too soon. */
  'isOld',
  /** This run has sent it, or has done all that was due. */
  'isSeenTo',
  /** This run has sent it, and no listing has shown it yet. */
  'isUnconfirmed',
  /** A backup or a claim names it. */
  'isNamed',
] as const;

export type Flags = Partial<Record<(typeof FLAGS)[number], boolean>>;

export interface Body extends Flags {
  name: string;
  /** As it is stored. */
  size: number;
}

// A slot has the hash, the number of its folder (0 if the slot is free), the size and the flags.
const FOLDER_AT = 32;
const SIZE_AT = 36;
const FLAGS_AT = 40;
const SLOT_BYTES = 41;
const SLOTS_IN_A_READ = 8;
const SLOTS_IN_A_SCAN = 4096;
const FIRST_CAPACITY = 2 ** 18;

export class BodyTable {
  /** A run with a suffix is a folder here. They are few. */
  private readonly folders: Omit<BodyName, 'hash'>[] = [{ run: '', suffix: '' }];
  private readonly folderNumbers = new Map<string, number>();
  private readonly window = Buffer.alloc(SLOTS_IN_A_READ * SLOT_BYTES);
  private capacity = FIRST_CAPACITY;
  private count = 0;
  private file: number;

  constructor(private readonly dir: string) {
    this.file = this.newFile();
  }

  public get(name: string): Body | undefined {
    const hash = parseBodyName(name)?.hash;
    return hash ? this.withHash(hash).find((body) => body.name === name) : undefined;
  }

  public withHash(hash: string): Body[] {
    return this.probe(hash).found.map(({ body }) => body);
  }

  /** Adds it, or replaces the one of its name. A name that is none of ours is left out. */
  public set(body: Body): void {
    const parsed = parseBodyName(body.name);
    if (!parsed) return;
    const { found, free } = this.probe(parsed.hash);
    const position = found.find((each) => each.body.name === body.name)?.position ?? free;
    writeSync(this.file, this.encode(parsed, body), 0, SLOT_BYTES, position * SLOT_BYTES);
    if (position === free && ++this.count * 2 > this.capacity) this.grow();
  }

  public mark(name: string, flags: Flags): void {
    const body = this.get(name) ?? { name, size: 0, isMissing: true, isBad: true };
    this.set({ ...body, ...flags });
  }

  public *all(file = this.file): Generator<Body> {
    const slots = Buffer.alloc(SLOTS_IN_A_SCAN * SLOT_BYTES);
    for (let start = 0, length; (length = readSync(file, slots, 0, slots.length, start)) > 0; start += length) {
      for (let at = 0; at < length; at += SLOT_BYTES) {
        if (slots.readUInt32LE(at + FOLDER_AT) !== 0) yield this.decode(slots, at);
      }
    }
  }

  public close(): void {
    closeSync(this.file);
  }

  /** Goes from the hash's own slot to the first free one. That may be past the capacity, since a file just grows. */
  private probe(hash: string): { found: { body: Body; position: number }[]; free: number } {
    const { window } = this;
    const wanted = Buffer.from(hash, 'hex');
    const found: { body: Body; position: number }[] = [];
    for (let first = wanted.readUIntLE(26, 6) % this.capacity; ; first += SLOTS_IN_A_READ) {
      window.fill(0, readSync(this.file, window, 0, window.length, first * SLOT_BYTES));
      for (let n = 0; n < SLOTS_IN_A_READ; n++) {
        const at = n * SLOT_BYTES;
        if (window.readUInt32LE(at + FOLDER_AT) === 0) return { found, free: first + n };
        const isSame = wanted.compare(window, at, at + FOLDER_AT) === 0;
        if (isSame) found.push({ body: this.decode(window, at), position: first + n });
      }
    }
  }

  private encode({ run, hash, suffix }: BodyName, body: Body): Buffer {
    if (!this.folderNumbers.has(run + suffix)) {
      // A copy, since a slice of a name would keep a whole page of a listing in memory.
      const own = Buffer.from(run).toString();
      this.folderNumbers.set(own + suffix, this.folders.push({ run: own, suffix }) - 1);
    }
    const slot = Buffer.allocUnsafe(SLOT_BYTES);
    slot.write(hash, 'hex');
    slot.writeUInt32LE(this.folderNumbers.get(run + suffix)!, FOLDER_AT);
    slot.writeUInt32LE(Math.min(body.size, 2 ** 32 - 1), SIZE_AT);
    slot[FLAGS_AT] = FLAGS.reduce((bits, flag, n) => (body[flag] ? bits + 2 ** n : bits), 0);
    return slot;
  }

  private decode(slots: Buffer, at: number): Body {
    const { run, suffix } = this.folders[slots.readUInt32LE(at + FOLDER_AT)];
    const name = bodyName({ run, suffix, hash: slots.toString('hex', at, at + FOLDER_AT) });
    const body: Body = { name, size: slots.readUInt32LE(at + SIZE_AT) };
    FLAGS.forEach((flag, n) => (body[flag] = Math.floor(slots[at + FLAGS_AT] / 2 ** n) % 2 === 1));
    return body;
  }

  private grow(): void {
    const old = this.file;
    this.file = this.newFile();
    this.capacity *= 4;
    this.count = 0;
    for (const body of this.all(old)) this.set(body);
    closeSync(old);
  }

  /** It has no name, so it is gone once it is closed. */
  private newFile(): number {
    const path = join(this.dir, 'bodies');
    const file = openSync(path, 'w+');
    rmSync(path);
    return file;
  }
}
