import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { Duration, Size } from 'cdk8s';
import { Disk, IMPATIENT, powerOff, powerOn } from './hardware';
import { commandsIn, saying } from '../cluster/cli';
import { Namespace, testInLab } from '../cluster/namespace';
import { HOUR, sideBySide } from '../cluster/side-by-side';
import { data, loneStore, newStore, withMedia } from '../support/app';
import { eventually } from '../support/eventually';

const provisioner = { suspendSchedule: true };

/** Of 40 writes, for which the disk has room for about half. */
async function overfill(image: string) {
  const namespace = await Namespace.withVolumes('ext4');
  const garage = withMedia(loneStore({ image, provisioner }, namespace.chart()));
  const warnings = garage.findings().map(({ rule }) => rule);
  garage.acknowledge('garage-loses-data', 'a test');
  await namespace.deploy(garage);
  const s3 = await namespace.s3('garage-key-app', IMPATIENT);
  await (await Disk.of(namespace, 'garage-storage-0', 'data')).fill(1_200_000);
  const counts = { refused: 0, stored: 0, lost: 0 };
  for (let n = 0; n < 40; n++) {
    const body = randomBytes(50_000).toString('hex');
    if (await s3.put(`${n}`, body).catch(() => 'refused')) counts.refused++;
    else if ((await s3.get(`${n}`).catch(String)) === body) counts.stored++;
    else counts.lost++;
  }
  process.stderr.write(`${image} on a full disk: ${JSON.stringify(counts)}\n`);
  return { ...counts, warnings, seen: (await namespace.status()).findings.map(({ id }) => id) };
}

testInLab('the Garage that acknowledges writes to a full disk is the one that gets a warning', async () => {
  const old = await overfill('dxflrs/garage:v2.2.0');
  expect(old).toMatchObject({ warnings: ['garage-loses-data'], seen: ['garage-loses-data'] });
  expect(old.lost).toBeGreaterThan(0);
  const current = await overfill('dxflrs/garage:v2.5.0');
  expect(current).toMatchObject({ lost: 0, warnings: [], seen: [] });
  expect(Math.min(current.refused, current.stored)).toBeGreaterThan(5);
});

async function failSnapshots() {
  const namespace = await Namespace.withVolumes('ext4');
  // The first comes after half of that.
  await namespace.deploy(
    withMedia(newStore({ snapshotInterval: Duration.minutes(10), provisioner }, namespace.chart())),
  );
  const [full, sound] = await Promise.all([0, 1].map((n) => Disk.of(namespace, `garage-storage-${n}`, 'data')));
  const metadata = await Disk.of(namespace, 'garage-storage-0', 'meta');
  await full.fill();
  await eventually(async () => expect(readdirSync(await sound.path('snapshots'))).toHaveLength(1), 420, 5000);
  await eventually(
    async () =>
      expect(await namespace.runScheduled()).toMatch(
        /member garage-storage-0 cannot snapshot its metadata: .*No space left/,
      ),
    120,
  );
  expect(await commandsIn(namespace)('status')).toMatchObject(saying(1, /Warning, snapshots-fail/));
  expect(readdirSync(await metadata.path())).not.toContain('snapshots');
  await namespace.expectS3();

  await full.unfill();
  const statusAfterRun = () => namespace.runScheduled().then(() => commandsIn(namespace)('status'));
  const missedWrites = saying(1, /1 finding\.\s+Warning, degraded: .* has fetched what it missed/);
  await eventually(async () => expect(await statusAfterRun()).toMatchObject(missedWrites), 300, 10_000);
  // Garage fetches those only ten minutes later.
  await eventually(async () => expect(await statusAfterRun()).toMatchObject(saying(0, /is well/)), 900, 30_000);
}

async function growFullDisk(kind: 'ext4' | 'xfs') {
  const namespace = await Namespace.withVolumes(kind);
  const store = (expandTo?: Size) =>
    withMedia(loneStore({ storage: { data: { ...data, expandTo } }, provisioner }, namespace.chart()));
  await namespace.deploy(store());
  const disk = await Disk.of(namespace, 'garage-storage-0', 'data');
  await disk.fill();
  const s3 = await namespace.s3('garage-key-app', IMPATIENT);
  await expect(s3.put('large', randomBytes(500_000).toString('hex'))).rejects.toThrow();

  const grown = store(Size.gibibytes(2));
  await namespace.apply(grown);
  if (kind === 'ext4') {
    await namespace.kubectl(
      'wait',
      '--for=jsonpath={.spec.resources.requests.storage}=2Gi',
      '--timeout=120s',
      'pvc/data-garage-storage-0-0',
    );
    await powerOff(disk.node);
    await powerOn(disk.node);
  }
  await namespace.expectJob(grown.provisioner.jobName);
  expect(await disk.freeBytes()).toBeGreaterThan(0.9 * 2 ** 30);
  await eventually(() => s3.put('large', randomBytes(500_000).toString('hex')));
}

testInLab(
  'snapshots go to the data volume, and fail in plain sight when it is full; a full disk grows',
  () => sideBySide(failSnapshots, () => growFullDisk('xfs')),
  HOUR,
);

testInLab('a full ext4 volume has grown once its Node has restarted', () => growFullDisk('ext4'));
