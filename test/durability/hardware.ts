// The lab's Nodes and disks. These tests switch every Node off, so they run one at a time, in a lab of their own.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { exec, type Namespace } from '../cluster/namespace';
import { eventually } from '../support/eventually';

export const isLong = process.env.DURABILITY === 'long';

export const NODES = ['node-1', 'node-2', 'node-3', 'node-4'];

/** A request to a Node without power gets no answer at all. */
export const IMPATIENT = {
  maxAttempts: 1,
  requestHandler: { connectionTimeout: 1000, requestTimeout: 5000, socketTimeout: 5000, throwOnRequestTimeout: true },
};

/** Resolves to the moment of the cut. */
export const powerOff = async (...nodes: string[]) => Number(await exec('lab', ['node', 'stop', ...nodes]));
export const powerOn = (...nodes: string[]) => exec('lab', ['node', 'start', ...nodes]);

if (process.env.LAB_HOME) afterEach(() => powerOn(...NODES));

export async function nodeOf(namespace: Namespace, member: string): Promise<string> {
  return (await namespace.get('pod', `${member}-0`)).spec.nodeName;
}

export class Disk {
  static async of(namespace: Namespace, member: string, volume: string) {
    const { metadata, spec } = await namespace.get('pvc', `${volume}-${member}-0`);
    return new Disk(spec.volumeName, metadata.annotations['volume.kubernetes.io/selected-node']);
  }

  private constructor(
    private readonly volume: string,
    public readonly node: string,
  ) {}

  /** It changes when the Node restarts. */
  async path(...inside: string[]) {
    const root = await eventually(() => exec('lab', ['volume', 'path', this.volume]));
    return join(root.trim(), ...inside);
  }

  async freeBytes() {
    const [blocks, size] = (await exec('stat', ['--file-system', '--format=%a %S', await this.path()])).split(' ');
    return Number(blocks) * Number(size);
  }

  async fill(leftBytes = 0) {
    const folder = await this.path('filler');
    mkdirSync(folder);
    // A file system needs some of its room for its own records, so the last of it goes in small files.
    for (const [n, spare] of [2 ** 24, 2 ** 20, 2 ** 18, 2 ** 16, 0].entries()) {
      const length = (await this.freeBytes()) - leftBytes - spare;
      if (length > 0) await exec('fallocate', [`--length=${length}`, join(folder, `${n}`)]).catch(() => {});
    }
    expect(await this.freeBytes()).toBeLessThan(leftBytes + 2 ** 19);
  }

  async unfill() {
    rmSync(await this.path('filler'), { recursive: true });
  }

  /** Until its Node restarts. */
  makeReadOnly() {
    return exec('lab', ['volume', 'read-only', this.volume]);
  }

  /** The files of its blocks, by hash. */
  async blocks() {
    const root = await this.path();
    const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => BLOCK.test(file));
    return new Map(files.map((file) => [BLOCK.exec(file)![1], join(root, file)]));
  }
}

const BLOCK = /([0-9a-f]{64})(\.zst)?$/;
