// What goes wrong on a bad day. Each fault is mended before the next, and none is more than factor 3 can survive.
import { readFileSync, writeFileSync } from 'node:fs';
import { Disk, nodeOf, NODES, powerOff, powerOn } from './hardware';
import type { Random } from './random';
import type { Namespace } from '../cluster/namespace';
import { eventually, sleep } from '../support/eventually';

export const FAULTS = [
  'power cut of one Node',
  'power cut of all Nodes',
  'full volume',
  'read-only volume',
  'damaged blocks',
  'kill of the Job',
] as const;
export type Fault = (typeof FAULTS)[number];

export class Faults {
  /** When Nodes lost their power. A volume that turns read-only loses what it had not flushed, too. */
  public readonly cuts: number[] = [];
  public readonly log: string[] = [];
  private readonly damaged = new Set<string>();

  /** @param members those that stay */
  constructor(
    private readonly namespace: Namespace,
    private readonly random: Random,
    private readonly members: string[],
  ) {}

  async inject(fault: Fault) {
    const member = this.random.oneOf(this.members);
    const volume = this.random.oneOf(['data', 'meta']);
    const seconds = 3 + this.random.below(8);
    this.log.push(`${new Date().toISOString()} ${fault} (${member}, ${volume}, ${seconds} s)`);
    switch (fault) {
      case 'power cut of one Node':
        return this.cutPower([await eventually(() => nodeOf(this.namespace, member))], seconds);
      case 'power cut of all Nodes':
        return this.cutPower(NODES, seconds);
      case 'full volume':
        return this.fill(await Disk.of(this.namespace, member, volume), seconds);
      case 'read-only volume':
        return this.makeReadOnly(await Disk.of(this.namespace, member, volume), seconds);
      case 'damaged blocks':
        return this.damageBlocks(member);
      case 'kill of the Job':
        return this.killJob();
    }
  }

  private async cutPower(nodes: string[], seconds: number) {
    this.cuts.push(await powerOff(...nodes));
    await sleep(seconds * 1000);
    await powerOn(...nodes);
  }

  private async fill(disk: Disk, seconds: number) {
    await disk.fill();
    await sleep(seconds * 1000);
    await disk.unfill();
  }

  private async makeReadOnly(disk: Disk, seconds: number) {
    await disk.makeReadOnly();
    this.cuts.push(Date.now());
    await sleep(seconds * 1000);
    await this.cutPower([disk.node], 0);
  }

  /** Only blocks that have all three copies, and each once, so that a replacement still leaves a good one. */
  private async damageBlocks(member: string) {
    const disks = await Promise.all(this.members.map((each) => Disk.of(this.namespace, each, 'data')));
    const held = await Promise.all(disks.map((disk) => disk.blocks()));
    const files = held[this.members.indexOf(member)];
    const whole = [...files.keys()].filter((hash) => !this.damaged.has(hash) && held.every((each) => each.has(hash)));
    expect(whole.length).toBeGreaterThan(0);
    for (const hash of this.random.shuffled(whole).slice(0, 10)) {
      const bytes = readFileSync(files.get(hash)!);
      const middle = Math.floor(bytes.length / 2);
      writeFileSync(files.get(hash)!, bytes.fill(0xff, middle, middle + 64));
      this.damaged.add(hash);
    }
  }

  /** Starts a run if none is at work. */
  private async killJob() {
    const running = ['pods', '-l', 'cdk8s-garage.io/component=provisioner', '--field-selector=status.phase=Running'];
    await eventually(async () => {
      if ((await this.namespace.get(...running)).items.length > 0) return;
      await this.namespace.kubectl('create', 'job', `victim-${Date.now()}`, '--from=cronjob/garage-provisioner');
      await this.namespace.kubectl('wait', '--for=create', '--timeout=20s', ...running);
    }, 120);
    await this.namespace.kubectl('delete', ...running, '--force', '--grace-period=0', '--wait=false');
  }
}
