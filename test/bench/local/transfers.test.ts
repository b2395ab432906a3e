// The programs take turns at the same work, on the same machine.
import { Duration } from 'cdk8s';
import { largeBucket } from './large-bucket';
import { edited, loneStore } from '../../support/app';
import { bytes, MIB, type Bucket } from '../../transfers/bucket';
import { Nights } from '../../transfers/nights';
import { Proxy } from '../../transfers/proxy';
import { newIdentity } from '../../transfers/recipe';
import { releasedProgram } from '../../transfers/released';
import { backUp, newSite, rehearse, restore } from '../../transfers/site';
import { rclone } from '../rclone';
import { median, report, secondsOf } from '../report';

const HOUR = 3600_000;

const keys = (count: number) => Array.from({ length: count }, (_, n) => `photos/${n % 100}/${n}.jpg`);

function* parts(count: number, size: number, seed: unknown) {
  for (let n = 0; n < count; n++) yield bytes(size, [seed, n]);
}

/** Only to be done sooner. */
const hasty = () =>
  edited(loneStore({ metadataFsync: false, dataFsync: false }), (garage) =>
    ['metadata-fsync-on', 'data-fsync-on'].forEach((rule) => garage.acknowledge(rule, 'a test')),
  );

/** Each backup goes to a Garage of its own, since one that has the blocks already would skip them. */
async function race(work: string, media: Bucket, amount: number, unit: string, rounds: number) {
  const seconds: Record<string, number[]> = {};
  const timed = async (name: string, action: () => Promise<unknown>) =>
    (seconds[name] ??= []).push(await secondsOf(action));
  for (let round = 0; round < rounds; round++) {
    for (const [name, program, identity] of [
      ['1.1', releasedProgram()],
      ['plain'],
      ['encrypted', undefined, newIdentity()],
    ]) {
      const { vault, restored, loopback } = await newSite();
      await timed(`backup ${name}`, () => backUp(media, { bucket: vault, identity }, {}, { program }));
      await timed(`restore ${name}`, () => restore({ bucket: vault, identity }, restored, {}, { program }));
      await loopback.close();
    }
    const { vault, loopback } = await newSite();
    await timed('rclone', () => rclone('copy', [media], [vault], '--checksum'));
    await loopback.close();
  }
  const rate = (name: string) => amount / median(seconds[name]);
  for (const step of ['backup', 'restore']) {
    report(`${step} of ${work}, against release 1.1`, rate(`${step} plain`), rate(`${step} 1.1`), unit);
    report(`encrypted ${step} of ${work}, against a plain one`, rate(`${step} encrypted`), rate(`${step} plain`), unit);
  }
  report(`backup of ${work}, against rclone`, rate('backup plain'), rate('rclone'), unit);
}

test(
  'first backup of 5,000 objects of 4 KB',
  async () => {
    const { media } = await newSite(hasty());
    await media.putAll(keys(5000), (key) => bytes(4000, key));
    await race('5,000 objects of 4 KB', media, 5000, 'objects/s', 1);
  },
  HOUR,
);

test(
  'first backup of 1 GiB in large objects',
  async () => {
    const { media } = await newSite(hasty());
    for (const n of [1, 2]) await media.put(`whole-${n}`, bytes(128 * MIB, n));
    for (const n of [1, 2, 3]) await media.putParts(`parts-${n}`, parts(32, 8 * MIB, n));
    await race('1 GiB in 5 objects', media, 1024, 'MiB/s', 3);
  },
  HOUR,
);

test(
  'a night among 100,000 objects',
  async () => {
    const count = Number(process.env.BENCH_OBJECTS ?? 100_000);
    const { media, mirror } = await newSite(hasty());
    const { vault } = await newSite();
    const all = keys(count);
    await media.putAll(all, (key) => bytes(1000, key));
    const first = await secondsOf(() => backUp(media, vault));
    await rclone('copy', [media], [mirror], '--checksum', '--transfers=32', '--no-check-dest');
    const change = (night: number) =>
      media.putAll(
        all.filter((_, n) => n % 100 === (Math.floor(n / 100) + night) % 100),
        (key) => bytes(1000, [key, night]),
      );
    const ours: number[] = [];
    const theirs: number[] = [];
    for (const night of [1, 2, 3]) {
      await change(night);
      ours.push(await secondsOf(() => backUp(media, vault, { keepLast: 2 })));
      theirs.push(await secondsOf(() => rclone('sync', [media], [mirror], '--checksum')));
    }
    report('time of a night with 1% changed, against rclone sync --checksum', median(ours), median(theirs), 's');
    report('the same, against the first backup', median(ours), first, 's');

    await change(4);
    report(
      'the same, against rclone sync as it is by default',
      median(ours),
      await secondsOf(() => rclone('sync', [media], [mirror])),
      's',
    );
    const proxies = await Promise.all([media, vault].map(({ s3 }) => Proxy.before(s3.entries.AWS_ENDPOINT_URL_S3)));
    const [from, to] = [media, vault].map((bucket, n) => ({ bucket, endpoint: proxies[n].endpoint }));
    const { lastLine } = await backUp(from, to, { keepLast: 2 });
    const requests = proxies.flatMap((proxy) => proxy.requests);
    const listings = requests.filter(({ query }) => query.has('list-type')).length;
    const readBack = Number(/read back (\d+)/.exec(lastLine)![1]);
    const changed = Number(/(\d+) copied/.exec(lastLine)![1]);
    expect(changed).toBe(count / 100);
    report(
      `requests beside ${listings} listings and ${readBack} read back, against changed objects`,
      requests.length - listings - readBack,
      changed,
      'requests',
    );
  },
  2 * HOUR,
);

test(
  'stored after 30 nights',
  async () => {
    const { media, vault, endpoint } = await newSite(hasty());
    const all = keys(1000);
    await media.putAll(all, (key) => bytes(50_000, key));
    const nights = await Nights.at(vault, endpoint);
    for (let day = 0; day <= 30; day++) {
      await media.putAll(all.slice(day * 10, day * 10 + 10), (key) => bytes(50_000, [key, day]));
      await nights.backUpOn(day, media, { keepFor: Duration.days(31) });
    }
    expect(await vault.backups()).toHaveLength(31);
    report(
      'stored after 30 nights of 1% changed, against the bucket',
      (await vault.size()) / MIB,
      (await media.size()) / MIB,
      'MiB',
    );
  },
  HOUR,
);

test.each([100_000, 1_000_000])(
  'memory for %i objects',
  async (count) => {
    const { from, to, change, close } = await largeBucket(count);
    const first = await backUp(from, to);
    change();
    const next = await backUp(from, to, { keepLast: 1 });
    close();
    expect(Number(/(\d+) deleted/.exec(next.lastLine)![1])).toBeGreaterThan(count / 10);
    report(`peak memory, first backup of ${count} objects`, first.peakMib, 256, 'MiB');
    report(`peak memory, a night that changes and prunes a tenth of them`, next.peakMib, 256, 'MiB');
  },
  HOUR,
);

test(
  'memory for one object of 6 GiB',
  async () => {
    // Garage 2.2 can stop reading in the middle of this upload, and then never answers.
    process.env.GARAGE_BINARY = process.env.NEW_GARAGE;
    const { media, vault, restored } = await newSite(hasty());
    await media.putParts('huge', parts(96, 64 * MIB, 'huge'));
    const to = { bucket: vault, identity: newIdentity() };
    const runs = {
      backup: await backUp(media, to),
      rehearsal: await rehearse(media, to),
      restore: await restore(to, restored),
    };
    for (const [step, { peakMib }] of Object.entries(runs)) {
      report(`peak memory, encrypted ${step} of one object of 6 GiB`, peakMib, 256, 'MiB');
    }
    expect(await restored.contents()).toEqual(await media.contents());
  },
  HOUR,
);
