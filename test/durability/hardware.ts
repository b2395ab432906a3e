// The lab's Nodes and disks. These tests switch every Node off, so they run one at a time, in a lab of their own.
import { readdirSync, rmSync } from 'node:fs';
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
    const length = `--length=${(await this.freeBytes()) - leftBytes}`;
    // The last blocks can go to the file system's own records, and the file then keeps what it has got.
    await exec('fallocate', [length, await this.path('filler')]).catch(() => {});
    expect(await this.freeBytes()).toBeLessThan(leftBytes + 100_000);
  }

  async unfill() {
    rmSync(await this.path('filler'));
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
