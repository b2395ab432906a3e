import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments, type Document } from 'yaml';
import { decodeText } from './text';
import { PREFIX } from '../../spec/names';
import { formatBytes } from '../../spec/quantity';
import { at, listAt, type Rendered } from '../../spec/rendered';
import { UsageError } from '../command';

export interface Manifest extends Rendered {
  file: string;
}

export interface Source {
  file: string;
  bytes: number;
  read(): Buffer;
}

const MAX_FILE_BYTES = 20 * 2 ** 20;
const MAX_TOTAL_BYTES = 100 * 2 ** 20;

export const isSkipped = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** A file, or every file below a folder. */
export function sourcesIn(path: string): Source[] {
  if (!existsSync(path)) throw new UsageError(`'${path}' does not exist; give the folder that cdk8s synth wrote`);
  const stats = statSync(path);
  if (!stats.isDirectory()) return [{ file: path, bytes: stats.size, read: () => readFileSync(path) }];
  return readdirSync(path, { withFileTypes: true })
    .filter(
      (entry) =>
        !isSkipped(entry.name) &&
        (entry.isDirectory() || statSync(join(path, entry.name), { throwIfNoEntry: false })?.isFile()),
    )
    .flatMap(({ name }) => sourcesIn(join(path, name)));
}

export const readFolder = (path: string): Manifest[] => readSources(sourcesIn(path));

/** Every Kubernetes object in them. Files are told by their content, since cdk8s lets the extension be anything. */
export function readSources(sources: Source[]): Manifest[] {
  const advice = 'give a folder that holds only the manifests';
  const large = sources.find(({ bytes }) => bytes > MAX_FILE_BYTES);
  if (large) {
    throw new UsageError(
      `${large.file} has ${formatBytes(large.bytes)}, and the limit for one file is ${formatBytes(MAX_FILE_BYTES)}; ${advice}`,
    );
  }
  const total = sources.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total > MAX_TOTAL_BYTES) {
    throw new UsageError(
      `the files have ${formatBytes(total)} together, and the limit is ${formatBytes(MAX_TOTAL_BYTES)}; ${advice}`,
    );
  }
  return sources.flatMap(({ file, read }) => parseManifests(file, read()));
}

function parseManifests(file: string, bytes: Buffer): Manifest[] {
  const text = decodeText(bytes);
  if (text.includes('\0')) return [];
  return parseAllDocuments(text, { version: '1.1', prettyErrors: false })
    .flatMap((document) => {
      const value = valueOf(document);
      if (!(value instanceof Error)) return at(value, 'items') ? listAt(value, 'items') : [value];
      // Others' documents may be templates that no parser reads, and a page of text may speak of our labels.
      const isOurs = text.slice(document.range[0], document.range[2]).includes(PREFIX);
      if (!isOurs || !(/\.(ya?ml|json)$/i.test(file) || document.has('apiVersion'))) return [];
      throw new UsageError(
        `${file} has a Garage object that is not valid YAML (${value.message}); synthesize it again`,
      );
    })
    .filter((value) => typeof at(value, 'kind') === 'string' && typeof at(value, 'metadata.name') === 'string')
    .map((value) => ({ ...(value as Rendered), file }));
}

function valueOf(document: Document): unknown {
  try {
    return document.errors[0] ?? JSON.parse(JSON.stringify(document.toJS()));
  } catch (error) {
    return error;
  }
}
