// Where backups are kept: a folder in S3, or on a volume.
import type { Child } from '../s3/objects';

export interface StoredFile {
  name: string;
  size: number;
  /** By the location's clock. */
  writtenAt?: number;
  /** It is in cold storage, and cannot be read. */
  isArchived?: boolean;
}

/** Gives bytes no faster than they may be sent. */
export type Pace = (bytes: Buffer) => AsyncIterable<Buffer>;

export interface Sending {
  pace?: Pace;
  /** That of the bytes, in hex, if the sender has it already. */
  md5?: string;
}

/** What the location does to files by itself. */
export interface Rules {
  /** After how many days it deletes a file: Infinity if it does not, and undefined if it does not tell. */
  expiryDays?: number;
  /** It clears the earlier versions that a delete leaves. */
  clearsVersions?: boolean;
}

export interface Location {
  /** How far its clock is ahead of this machine's. Undefined if that is not known. */
  readonly clockAheadMs: number | undefined;
  /** A delete was seen to hide a file, and not to free its room. */
  readonly hidesDeletes: boolean;
  toString(): string;
  folder(name: string): Location;
  /** Every file below it, in no order. */
  list(): AsyncIterable<StoredFile>;
  /** The files at its top, and the folders there, which end in a slash. */
  children(): AsyncIterable<Child>;
  /** One try. It throws `Missing` or `Archived` for such a file. */
  read(name: string): AsyncIterable<Buffer>;
  /** Writes the file whole or not at all. It throws `Full` if there is no room. */
  put(name: string, bytes: Buffer, sending?: Sending): Promise<void>;
  delete(name: string): Promise<void>;
  rules(): Promise<Rules>;
  /** Makes a file count as just written, without sending it. Resolves to false if that cannot be done. */
  renew(file: StoredFile): Promise<boolean>;
}
