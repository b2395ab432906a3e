// The init container of a restore, on snapshots that a real Garage wrote.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Secret } from 'cdk8s-plus-28';
import { Filled, impatient, memberName, store } from './converting';
import { GarageEngine, GarageLocation, GarageMetadataBackup, type GarageCluster } from '../../src';
import { snapshotsIn } from '../../src/transfer/objects/snapshots';
import { edited, find, synth } from '../support/app';
import { eventually } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';
import { Bucket } from '../transfers/bucket';
import { runPod } from '../transfers/pod';
import { releasedProgram } from '../transfers/released';
import { succeeded } from '../transfers/site';

const MEMBER = memberName(0);
const LATER = '2099-01-01T00:00:00Z';

interface Source {
  at(garage: GarageCluster): GarageLocation;
  entries: Record<string, string>;
}

function restore(engine: GarageEngine, dir: string, asOf?: string, source?: Source) {
  const code = edited(store(1, 1, {}, { engine }), (garage) =>
    garage.restoreMetadata(MEMBER, { id: 'back', asOf: asOf ? new Date(asOf) : undefined, from: source?.at(garage) }),
  );
  const objects = synth(code);
  const { metadata, spec } = find(objects, 'StatefulSet', MEMBER);
  const { initContainers, volumes } = spec.template.spec;
  const containers = initContainers.filter(({ name }) => name === 'restore-metadata');
  const mounts = { '/mnt/meta': join(dir, 'meta'), '/mnt/snapshots': join(dir, 'snapshots') };
  const pod = { metadata, spec: { template: { spec: { containers, volumes } } } };
  return runPod(pod, objects, { secret: () => source!.entries, mounts });
}

/** What a `GarageMetadataBackup` takes, once the files are old enough. */
async function backedUp(snapshots: string) {
  for (const file of readdirSync(snapshots, { recursive: true, encoding: 'utf8' })) {
    utimesSync(join(snapshots, file), 0, 0);
  }
  const keys: string[] = [];
  for await (const { key } of snapshotsIn(snapshots).list()) keys.push(key);
  return keys;
}

describeWithGarage('a restore of metadata', () => {
  test.each([GarageEngine.LMDB, GarageEngine.SQLITE])(
    'refuses a snapshot of %s that is cut off, keeps the database, and names the last whole snapshot',
    async (engine) => {
      const filled = await Filled.of(store(1, 1, {}, { engine }), 20);
      const { loopback } = filled;
      const { dir } = loopback.members.get(MEMBER)!;
      await loopback.admin('CreateMetadataSnapshot?node=self', {});
      const newer = await loopback.s3('garage-key-app').expectRoundTrip();
      await loopback.stopMember(MEMBER);
      const snapshots = join(dir, 'snapshots', 'snapshots');
      const [taken] = readdirSync(snapshots);
      const file = `db.${engine.toLowerCase()}`;
      const whole = readFileSync(join(snapshots, taken, file));
      const { length } = whole;
      const zeroedFrom = (at: number) => Buffer.concat([whole.subarray(0, at), Buffer.alloc(length - at)]);
      const damaged = [
        ...[0, 100, 4096, 4200, 8192, Math.floor(length / 2), length - 4096, length - 1].map((at) =>
          whole.subarray(0, at),
        ),
        ...[0, 4096, 8192, length - 4096].map(zeroedFrom),
      ];
      const before = readdirSync(join(dir, 'meta'));
      mkdirSync(join(snapshots, LATER));
      for (const bytes of damaged) {
        writeFileSync(join(snapshots, LATER, file), bytes);
        expect(await restore(engine, dir)).toMatchObject({
          code: 2,
          lastLine: expect.stringMatching(`${LATER}/${file} is cut off.*nothing was changed. Set asOf to ${taken}`),
        });
        expect(readdirSync(join(dir, 'meta'))).toEqual(before);
        expect(await backedUp(snapshots)).toEqual([`${taken}/${file}`]);
      }

      // As if an earlier start had been cut off with the database moved away.
      const kept = join(dir, 'meta', 'replaced-back');
      mkdirSync(kept);
      for (const name of before.filter((each) => each.startsWith(file))) {
        renameSync(join(dir, 'meta', name), join(kept, name));
      }
      writeFileSync(join(kept, 'moved'), '');
      expect((await restore(engine, dir)).code).toBe(2);
      loopback.held.clear();
      await loopback.deletePod(MEMBER);
      expect(await eventually(() => loopback.s3('garage-key-app').get(newer.key))).toBe(newer.body);

      await loopback.stopMember(MEMBER);
      expect(await restore(engine, dir, taken)).toMatchObject({ code: 0, lastLine: expect.stringContaining(taken) });
      expect((await restore(engine, dir, taken)).lastLine).toContain('was done before');
      loopback.held.clear();
      await loopback.deletePod(MEMBER);
      await eventually(() => filled.expectAllObjects());
      await expect(loopback.s3('garage-key-app').get(newer.key)).rejects.toMatchObject({ name: 'NoSuchKey' });
    },
  );

  test.each(['encrypted', 'of release 1.1'])(
    'takes a snapshot from a backup that is %s, and checks it',
    async (kind) => {
      const engine = GarageEngine.LMDB;
      const { loopback } = await Filled.of(store(1, 1, {}, { engine }), 5);
      const { dir, ip } = loopback.members.get(MEMBER)!;
      await loopback.admin('CreateMetadataSnapshot?node=self', {});
      const snapshots = join(dir, 'snapshots', 'snapshots');
      const [taken] = readdirSync(snapshots);
      await eventually(async () => expect(await backedUp(snapshots)).toHaveLength(1));
      const whole = readFileSync(join(snapshots, taken, 'db.lmdb'));

      const vault = new Bucket(loopback.s3('garage-key-app'), 'media');
      const identity = `${execFileSync('age-keygen', { env: { PATH: process.env.CLIENTS_PATH }, stdio: 'pipe' })}`;
      const at = (garage: GarageCluster) => {
        const secret = Secret.fromSecretName(garage, 'Vault', 'vault');
        const plain = GarageLocation.s3({
          endpoint: `http://${ip}:3900`,
          bucket: 'media',
          prefix: 'meta',
          credentials: secret,
        });
        return kind === 'encrypted' ? plain.encryptedWith({ secret, key: 'identity' }) : plain;
      };
      const source = { at, entries: { ...vault.s3.entries, identity } };
      const cluster = store(1, 1, {}, { engine });
      const { workload } = new GarageMetadataBackup(cluster, 'Archive', { cluster, member: MEMBER, to: at(cluster) });
      const program = kind === 'encrypted' ? undefined : releasedProgram();
      const claim = join(dir, 'snapshots');
      succeeded(await runPod(workload.toJson(), synth(cluster), { secret: () => source.entries, claim, program }));

      // On new disks, which have neither a database nor snapshots.
      const [first, second] = ['first', 'second'].map((name) => join(dir, name));
      for (const disks of [first, second]) mkdirSync(join(disks, 'meta'), { recursive: true });
      succeeded(await restore(engine, first, undefined, source));
      expect(readFileSync(join(first, 'meta', 'db.lmdb', 'data.mdb')).equals(whole)).toBe(true);

      // Damage inside a snapshot, which its header does not show.
      const sizes = await Promise.all(
        (await vault.keys('meta/')).map(async (key) => ({ key, ...(await vault.head(key)) })),
      );
      const { key } = sizes.find(({ ContentLength }) => ContentLength >= whole.length);
      const stored = await vault.bytes(key);
      stored[Math.floor(stored.length / 2)]++;
      await vault.put(key, stored);
      expect((await restore(engine, second, undefined, source)).lastLine).toMatch(/is damaged .* nothing was changed/);
      expect(readdirSync(join(second, 'meta'))).toEqual([]);
    },
  );
});

describeWithGarage('a rebuild of metadata', () => {
  test('leaves the member alone while a peer is down, or has lost its own volume', async () => {
    const { loopback } = await Filled.of(store(3, 3), 1);
    await loopback.stopMember(MEMBER);
    await loopback.stopMember(memberName(1));
    const podUid = () => loopback.objects.get('Pod', `${MEMBER}-0`).metadata.uid;
    const before = podUid();
    await loopback.apply(edited(store(3, 3, {}, impatient), (garage) => garage.rebuildMetadata(MEMBER, 'x')));
    const refusal = (why: string) => ({
      code: 2,
      log: expect.stringMatching(`is not rebuilt, .*garage-storage-1 ${why}`),
    });
    expect(await loopback.run()).toMatchObject(refusal('is down'));
    await loopback.wipeMember(memberName(1));
    await eventually(async () => expect(await loopback.run()).toMatchObject(refusal('is new, or has lost its volume')));
    expect(podUid()).toBe(before);
  });

  test('waits for a peer whose own database was restored, though that line has left the code', async () => {
    const { loopback } = await Filled.of(store(3, 3), 1);
    const task = `monday tables of ${memberName(1)}`;
    loopback.editLedger((ledger) => {
      ledger.repairs = { tables: { name: `tables ${task}`, startedAt: Date.now(), processes: '' } };
    });
    await loopback.apply(edited(store(3, 3, {}, impatient), (garage) => garage.rebuildMetadata(MEMBER, 'x')));
    expect(await loopback.run()).toMatchObject({
      code: 2,
      log: expect.stringMatching(`is not rebuilt, .*'${task}' has not ended`),
    });
  });
});
