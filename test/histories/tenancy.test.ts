// The owner's commits and its tenants' requests come in any order, with runs that fail or are killed, and records that are lost or old.
import { ListBucketsCommand } from '@aws-sdk/client-s3';
import { Duration } from 'cdk8s';
import fc from 'fast-check';
import { killAtWrite, Records, type Fate } from './records';
import { GarageBucket, GarageKey, GarageReferenceGrant } from '../../src';
import { campaign, HOURS } from '../faults/campaign';
import { draw, isFullRun } from '../faults/faults';
import { mib, Teams, withUploads } from '../garage/teams';
import { appOf, loneStore, newChart } from '../support/app';
import { describeWithGarage, isNewGarage } from '../support/garage-process';
import { S3, statusOf } from '../support/s3';

const STEPS = 10;
const rarely = fc.constantFrom(false, false, false, true);
const step = fc.record({
  // The owner's commit.
  days: fc.constantFrom(365, 365, 1),
  takesOver: rarely,
  withdraws: fc.constantFrom(false, false, false, false, false, true),
  /** The key of the tenant that the app declares, or of the one that sends a request. */
  retires: fc.constantFrom(undefined, 'lab', 'shop'),
  request: fc.constantFrom('sound', 'sound', 'sound', 'beyond its grant', 'deleted'),
  // What goes wrong.
  trouble: fc.constantFrom('none', 'none', 'a Role is gone', 'rules are refused', 'a Secret is taken', 'a kill'),
  nth: fc.integer({ min: 1, max: 8 }),
  record: fc.constantFrom('ledger', 'status', 'requests-ledger', 'requests-status'),
  fate: fc.constantFrom<Fate>('kept', 'kept', 'kept', 'lost', 'old'),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

const rotation = (generation: number) => ({ generation, retiredGeneration: generation - 1 || undefined });

function ownersApp({ days, withdraws }: Pick<Step, 'days' | 'withdraws'>, generation: number, bucketId?: string) {
  const cluster = loneStore({ provisioner: { timeout: Duration.seconds(3) } });
  const lifecycleRules = [{ id: 'old', expireAfter: Duration.days(days) }];
  const corsRules = [{ allowedOrigins: [`https://${days}.example`], allowedMethods: ['GET'] }];
  cluster.addBucket('media', { lifecycleRules, corsRules }).grantOwner(cluster.addKey('app'));
  if (bucketId) cluster.addBucket('shop-uploads', { bucketId }).grantReadWrite(cluster.addKey('heir'));
  const lab = newChart('lab', appOf(cluster));
  new GarageReferenceGrant(cluster, 'Lab', { cluster, namespaces: ['lab'] });
  new GarageBucket(lab, 'lab-files', { cluster }).grantReadWrite(
    new GarageKey(lab, 'web', { cluster, ...rotation(generation) }),
  );
  const terms = { bucketPrefix: '{namespace}-', maxSize: mib(10), selfService: true, withdrawn: withdraws };
  new GarageReferenceGrant(cluster, 'Teams', { cluster, namespaces: ['shop'], ...terms });
  return cluster;
}

class History {
  private readonly generations = { lab: 1, shop: 1 };
  /** Every key that was ever in a Secret, with the generation that Garage has in its name. */
  private readonly keys = new Map<string, { s3: S3; holder: string; generation: number; hasEnded?: boolean }>();
  private readonly objects: { bucket: string; key: string; body: string; holder: string }[] = [];
  private readonly records: Records;
  private bucketId?: string;

  constructor(private readonly teams: Teams) {
    this.records = new Records(teams.loopback);
  }

  async take(given: Step) {
    const { loopback } = this.teams;
    this.records.backUp();
    this.records.meet(given.record, given.fate, given.nth);
    if (given.retires) this.generations[given.retires]++;
    if (given.trouble === 'a Secret is taken') {
      loopback.setSecret('garage-key-app', { AWS_ACCESS_KEY_ID: 'theirs', AWS_SECRET_ACCESS_KEY: 'theirs' });
      await loopback.run({ scheduled: true });
    }
    this.request(given);
    await loopback.apply(ownersApp(given, this.generations.lab, given.takesOver ? this.bucketId : undefined));
    this.cause(given);
    const { code } = await loopback.run();
    loopback.fault = () => undefined;

    if (code !== null) await this.judgeKeys(given);
    if (code === 0) await this.judgeSuccess(given);
    if (given.trouble === 'none' || given.trouble === 'a Role is gone') expect(code).toBe(0);
    if (given.trouble === 'a Secret is taken') {
      loopback.objects.delete('Secret', 'garage-key-app');
      await loopback.expectSuccess({ scheduled: true });
    }
    if (code === 0) await this.write(given);
  }

  private request({ request }: Step) {
    if (request === 'deleted') return this.teams.loopback.objects.delete('ConfigMap', 'app', 'shop');
    this.teams.apply('shop', (store) => {
      withUploads(store, 'shop', rotation(this.generations.shop));
      if (request === 'beyond its grant') store.addBucket('elsewhere');
    });
  }

  private cause({ trouble, nth }: Step) {
    const { loopback } = this.teams;
    loopback.fault = ({ name, namespace, body }) => {
      if (trouble === 'a Role is gone' && namespace === 'lab' && name.includes('secrets/')) {
        return { status: 403, body: {} };
      }
      if (trouble !== 'rules are refused') return undefined;
      if (name === 'PUT /media?cors') return { status: 400, body: 'refused' };
      return isNewGarage && body.includes('lifecycleRules') ? 'kill' : undefined;
    };
    if (trouble === 'a kill') killAtWrite(loopback, nth);
  }

  /** No ended key works, and no namespace reads another's data. */
  private async judgeKeys({ request, withdraws }: Step) {
    for (const [id, key] of this.keys) {
      const works = (await statusOf(key.s3.client.send(new ListBucketsCommand()))) === 200;
      const isRetired = key.generation < (this.generations[key.holder] ?? 0);
      const isDropped = key.holder === 'shop' && (withdraws || request === 'deleted');
      if (isRetired || isDropped || key.hasEnded) {
        expect({ id, holder: key.holder, works }).toMatchObject({ works: false });
      }
      key.hasEnded = !works;
    }
    const tenants = ['lab', 'shop'].filter((namespace) =>
      this.teams.loopback.objects.get('Secret', 'garage-key-web', namespace),
    );
    for (const namespace of tenants) {
      for (const { bucket, key } of this.objects.filter(({ holder }) => holder !== namespace)) {
        const status = await statusOf(this.teams.s3(namespace).get(key, bucket));
        expect({ namespace, bucket, status }).toMatchObject({ status: 403 });
      }
    }
  }

  /** Garage equals the code. */
  private async judgeSuccess({ days }: Step) {
    const { loopback } = this.teams;
    await loopback.s3('garage-key-app').expectRoundTrip();
    expect((await loopback.lifecycleRules('media', 'garage-key-app'))[0].Expiration.Days).toBe(days);
  }

  /** Each holder of a working key writes, and reads what it wrote before. */
  async write({ takesOver, trouble }: Pick<Step, 'takesOver' | 'trouble'>) {
    const { loopback } = this.teams;
    const isGranted = this.teams.tenant('shop')?.outcome === 'granted';
    const holders: [string, S3][] = [['store', loopback.s3('garage-key-app')]];
    if (trouble !== 'a Role is gone') holders.push(['lab', this.teams.s3('lab')]);
    if (isGranted) holders.push(['shop', this.teams.s3('shop')]);
    if (takesOver && this.bucketId) holders.push(['store', loopback.s3('garage-key-heir')]);
    for (const [holder, s3] of holders) {
      const { S3_BUCKET: bucket, AWS_ACCESS_KEY_ID: id } = s3.entries;
      for (const object of this.objects.filter((each) => each.bucket === bucket)) {
        expect(await s3.get(object.key)).toBe(object.body);
      }
      this.objects.push({ ...(await s3.expectRoundTrip()), bucket, holder });
      const { name } = await loopback.admin(`GetKeyInfo?id=${id}`);
      this.keys.set(id, { s3, holder, generation: Number(name.split('#')[1]) });
    }
    if (isGranted) this.bucketId = (await loopback.admin('GetBucketInfo?globalAlias=shop-uploads')).id;
  }
}

async function live(seed: number) {
  const steps = draw(fc.array(step, { minLength: STEPS, maxLength: STEPS }), seed);
  const teams = await Teams.on(ownersApp({ days: 365, withdraws: false }, 1));
  teams.apply('shop', withUploads);
  await teams.pickUp();
  const history = new History(teams);
  await history.write({ takesOver: false, trouble: 'none' });
  for (const [n, each] of steps.entries()) {
    await history.take(each).catch((error) => {
      const told = steps.slice(0, n + 1).map((taken) => JSON.stringify(taken));
      throw new Error(`${error.stack}\nafter:\n${told.join('\n')}\n${teams.loopback.logs}`);
    });
  }
  await teams.loopback.close();
}

describeWithGarage('after any history of tenants', () => {
  test(
    "no object is lost, no ended key works, no namespace reads another's data, and success means that Garage equals the code",
    () =>
      campaign(
        'Histories of tenants',
        [...Array(isFullRun ? 24 : 2).keys()].map((n) => n + 1),
        async () => true,
        (_, seed) => live(seed),
      ),
    HOURS,
  );
});
