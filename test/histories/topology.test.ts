// Members join, drain, go, are replaced and converted. A run is killed, records are lost or old, and a pod is Pending or gone.
// The objects are small enough to live in the tables, since Garage holds a leaver's blocks back for ten minutes.
import { Duration } from 'cdk8s';
import fc from 'fast-check';
import { killAtWrite, Records, type Fate } from './records';
import { GarageEngine } from '../../src';
import { campaign, HOURS } from '../faults/campaign';
import { draw, isFullRun } from '../faults/faults';
import { memberName, store } from '../garage/converting';
import { Loopback } from '../garage/loopback';
import { callAdmin } from '../support/admin';
import { eventually } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';
import { IMPATIENT } from '../support/readers';
import { S3 } from '../support/s3';

const STEPS = 4;
/** An even seed is at factor 2. In both a member dies half drained: in 4 the ledger is older than its replacement, and in 43 it is lost. */
const SEEDS = [4, 43];
/** A bucket's objects are all in one partition, so it takes several to have some on every member. */
const BUCKETS = [...Array(8).keys()].map((n) => `bucket-${n}`);
const step = fc.record({
  change: fc.constantFrom('remove', 'remove', 'remove', 'join', 'drain', 'replace', 'convert'),
  member: fc.nat(5),
  /** The first run is killed as it applies a layout, or at its write of that number. */
  killedAt: fc.constantFrom<'layout' | number>('layout', 'layout', 'layout', 'layout', 'layout', 1, 2, 4, 7),
  pod: fc.constantFrom<'Running' | 'Pending' | 'gone'>('Running', 'Pending', 'Pending', 'gone'),
  ledger: fc.constantFrom<Fate>('kept', 'lost', 'lost', 'old'),
  status: fc.constantFrom<Fate>('kept', 'kept', 'lost'),
  /** A drain is called off. */
  reverts: fc.constantFrom(false, false, true),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

function withBuckets(garage) {
  const key = garage.node.findChild('Key-app');
  for (const name of BUCKETS) garage.addBucket(name).grantReadWrite(key);
  return garage;
}

class History {
  private replicas: number;
  private readonly leavers = new Map<string, 'drain' | 'remove'>();
  private readonly replaced: [name: string, id: string][] = [];
  private engine?: GarageEngine;
  private readonly objects: { bucket: string; key: string }[] = [];
  private readonly records: Records;

  constructor(
    private readonly loopback: Loopback,
    private readonly factor: number,
  ) {
    this.replicas = factor + 1;
    this.records = new Records(loopback);
  }

  private get staying() {
    return [...Array(this.replicas).keys()].map(memberName).filter((name) => !this.leavers.has(name));
  }

  private app(seconds: number) {
    const provisioner = { timeout: Duration.seconds(seconds), waitForDrains: true };
    const garage = withBuckets(store(this.factor, this.replicas, { engine: this.engine }, { provisioner }));
    this.leavers.forEach((how, name) => garage[how](name));
    this.replaced.forEach(([name, id]) => (this.leavers.has(name) ? garage.forget(id) : garage.replace(name, id)));
    return garage;
  }

  async take(given: Step) {
    const { loopback } = this;
    this.records.backUp();
    const member = this.staying[given.member % this.staying.length];
    await this.change(given, member);
    const takeAway = async () => given.pod !== 'Running' && (await loopback.takeAway(member, given.pod));

    await loopback.apply(this.app(3));
    loopback.fault = async ({ name }) => {
      if (given.killedAt !== 'layout' || name !== 'ApplyClusterLayout') return undefined;
      await takeAway();
      return 'kill';
    };
    if (given.killedAt !== 'layout') killAtWrite(loopback, given.killedAt);
    await loopback.runAtMost(20);
    loopback.fault = () => undefined;

    await takeAway();
    this.records.meet('ledger', given.ledger, given.member);
    this.records.meet('status', given.status, given.member);
    if ((await loopback.runAtMost(8)).code === 0) await this.expectRolesOfCode();

    await loopback.giveBack(member);
    if (given.reverts && loopback.objects.get('StatefulSet', member)) this.leavers.delete(member);
    await loopback.deploy(this.app(90));
    await this.expectRolesOfCode();
    await this.readAndWrite();
  }

  private async change({ change }: Step, member: string) {
    const canLeave = this.staying.length > this.factor;
    if ((change === 'drain' || change === 'remove') && canLeave) {
      this.leavers.set(member, change);
    } else if (change === 'replace' && this.factor > 1) {
      this.replaced.push([member, this.loopback.idOf(member)]);
      await this.loopback.wipeMember(member);
    } else if (change === 'convert' && !this.engine) {
      this.engine = this.factor === 1 ? GarageEngine.LMDB : GarageEngine.SQLITE;
    } else {
      this.replicas++;
    }
  }

  private get ip() {
    return this.staying.map((name) => this.loopback.members.get(name)!).find(({ running }) => running)!.ip;
  }

  private async expectRolesOfCode() {
    const token = this.loopback.secret('garage-admin-token')['admin-token'];
    const { roles } = await callAdmin(`http://${this.ip}:3903`, token, 'GetClusterLayout');
    const holders = roles.map(({ tags }) => tags.find((tag) => tag.includes('member=')).split('=')[1]);
    expect(holders.sort()).toEqual(this.staying);
    const removed = [...this.leavers].filter(([, how]) => how === 'remove');
    expect(removed.filter(([name]) => this.loopback.objects.get('StatefulSet', name))).toEqual([]);
  }

  async readAndWrite() {
    const s3 = new S3(this.loopback.secret('garage-key-app'), `http://${this.ip}:3900`, IMPATIENT);
    await eventually(async () => {
      for (const { bucket, key } of this.objects) expect(await s3.get(key, bucket)).toBe(`object ${key}`);
    }, 30);
    for (const bucket of BUCKETS) {
      const key = `${this.objects.length}`;
      await eventually(() => s3.put(key, `object ${key}`, bucket), 30);
      this.objects.push({ bucket, key });
    }
  }
}

async function live(seed: number) {
  const steps = draw(fc.array(step, { minLength: STEPS, maxLength: STEPS }), seed);
  const factor = 2 - (seed % 2);
  const loopback = await Loopback.deployed(withBuckets(store(factor, factor + 1)));
  const history = new History(loopback, factor);
  await history.readAndWrite();
  for (const [n, each] of steps.entries()) {
    await history.take(each).catch((error) => {
      const told = steps.slice(0, n + 1).map((taken) => JSON.stringify(taken));
      throw new Error(`${error.stack}\nat factor ${factor}, after:\n${told.join('\n')}\n${loopback.logs}`);
    });
  }
  await loopback.close();
}

describeWithGarage('after any history of members', () => {
  test(
    'no acknowledged object is lost, and success means that the layout equals the code',
    () =>
      campaign(
        'Histories of members',
        isFullRun ? [...new Set([...SEEDS, ...[...Array(12).keys()].map((n) => n + 1)])] : SEEDS,
        async () => true,
        (_, seed) => live(seed),
      ),
    HOURS,
  );
});
