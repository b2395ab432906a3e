// The init container of a restore, on snapshots that a real Garage wrote.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { Filled, memberName, store } from './converting';
import { GarageEngine } from '../../src';
import { snapshotsIn } from '../../src/transfer/objects/snapshots';
import { edited, find, synth } from '../support/app';
import { eventually } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';

const MEMBER = memberName(0);
const LATER = '2099-01-01T00:00:00Z';
/** The image has BusyBox. Set this to a folder of its applets to run the script on them. */
const SHELL_PATH = process.env.BUSYBOX_PATH ?? process.env.PATH;

function restore(engine: GarageEngine, dir: string, asOf?: string, source = {}) {
  const options = { id: 'back', asOf: asOf ? new Date(asOf) : undefined };
  const code = edited(store(1, 1, {}, { engine }), (garage) => garage.restoreMetadata(MEMBER, options));
  const { command, env } = find(synth(code), 'StatefulSet', MEMBER).spec.template.spec.initContainers.find(
    ({ name }) => name === 'restore-metadata',
  );
  const variables = Object.fromEntries(env.map(({ name, value }) => [name, value.replace('/mnt/', `${dir}/`)]));
  const PATH = [SHELL_PATH, process.env.CLIENTS_PATH].join(delimiter);
  return spawnSync(command[0], command.slice(1), { env: { ...variables, ...source, PATH }, encoding: 'utf8' });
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
        expect(restore(engine, dir)).toMatchObject({
          status: 1,
          stderr: expect.stringMatching(`${LATER}/${file} is cut off.*nothing was changed, and set asOf to ${taken}`),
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
      expect(restore(engine, dir).status).toBe(1);
      loopback.held.clear();
      await loopback.deletePod(MEMBER);
      expect(await eventually(() => loopback.s3('garage-key-app').get(newer.key))).toBe(newer.body);

      await loopback.stopMember(MEMBER);
      expect(restore(engine, dir, taken)).toMatchObject({ status: 0, stdout: expect.stringContaining(taken) });
      loopback.held.clear();
      await loopback.deletePod(MEMBER);
      await eventually(() => filled.expectAllObjects());
      await expect(loopback.s3('garage-key-app').get(newer.key)).rejects.toMatchObject({ name: 'NoSuchKey' });
    },
  );

  test('judges a snapshot in a bucket in the same way', async () => {
    const { loopback } = await Filled.of(store(1, 1, {}, { engine: GarageEngine.LMDB }), 5);
    const { dir, ip } = loopback.members.get(MEMBER)!;
    await loopback.admin('CreateMetadataSnapshot?node=self', {});
    const snapshots = join(dir, 'snapshots', 'snapshots');
    const [taken] = readdirSync(snapshots);
    const whole = readFileSync(join(snapshots, taken, 'db.lmdb'));
    const { client, entries } = loopback.s3('garage-key-app');
    for (const [time, Body] of [
      [taken, whole],
      [LATER, whole.subarray(0, whole.length / 2)],
    ] as const) {
      await client.send(new PutObjectCommand({ Bucket: 'media', Key: `a backup/${time}/db.lmdb`, Body }));
    }
    const bucket = {
      FROM: 'from:media',
      RCLONE_CONFIG_FROM_TYPE: 's3',
      RCLONE_CONFIG_FROM_PROVIDER: 'Other',
      RCLONE_CONFIG_FROM_ENDPOINT: `http://${ip}:3900`,
      RCLONE_CONFIG_FROM_REGION: entries.AWS_REGION,
      RCLONE_CONFIG_FROM_ACCESS_KEY_ID: entries.AWS_ACCESS_KEY_ID,
      RCLONE_CONFIG_FROM_SECRET_ACCESS_KEY: entries.AWS_SECRET_ACCESS_KEY,
      AWS_EC2_METADATA_DISABLED: 'true',
    };
    const other = join(dir, 'other');
    mkdirSync(join(other, 'meta'), { recursive: true });
    expect(restore(GarageEngine.LMDB, other, undefined, bucket).stderr).toMatch(`set asOf to ${taken}`);
    expect(readdirSync(join(other, 'meta'))).toEqual([]);
    expect(restore(GarageEngine.LMDB, other, taken, bucket).status).toBe(0);
    expect(readFileSync(join(other, 'meta', 'db.lmdb', 'data.mdb')).equals(whole)).toBe(true);
  });
});
