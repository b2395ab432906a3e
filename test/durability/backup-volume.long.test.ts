// Backups on a claim with a file system of its own, which loses its power and fills up.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { Size } from 'cdk8s';
import { PersistentVolumeAccessMode, PersistentVolumeClaim, Volume } from 'cdk8s-plus-28';
import { powerOff, powerOn } from './hardware';
import { GarageAccess, GarageBackup, GarageLocation, GarageRestore } from '../../src';
import { exec, Namespace, ON_NODE_4, testInLab } from '../cluster/namespace';
import { loneStore } from '../support/app';
import { eventually } from '../support/eventually';
import { Bucket, bytes, MIB } from '../transfers/bucket';

testInLab(
  'a backup on a volume outlives a power cut just after its marker, and a run that fills the volume',
  async () => {
    const namespace = await Namespace.withVolumes('ext4');
    const store = (restoring = false) => {
      const garage = loneStore({}, namespace.chart());
      const [from, to] = ['media', 'restored'].map((name) => GarageLocation.bucket(garage.addBucket(name)));
      garage.addKey('app', { allBuckets: GarageAccess.READ_WRITE });
      const claim = new PersistentVolumeClaim(garage, 'Claim', {
        metadata: { name: 'nas' },
        accessModes: [PersistentVolumeAccessMode.READ_WRITE_ONCE],
        storage: Size.gibibytes(1),
      });
      const nas = GarageLocation.volume(Volume.fromPersistentVolumeClaim(garage, 'Nas', claim));
      new GarageBackup(garage, 'Nightly', { from, to: nas, suspendSchedule: true, pod: ON_NODE_4 });
      return {
        garage,
        restore: restoring ? new GarageRestore(garage, 'Back', { from: nas, to, pod: ON_NODE_4 }) : undefined,
      };
    };
    const backUp = async (name: string) => {
      await namespace.kubectl('create', 'job', name, '--from=cronjob/nightly');
      return namespace.awaitJob(name);
    };
    await namespace.deploy(store().garage);
    const s3 = await namespace.s3('garage-key-app');
    const [media, restored] = ['media', 'restored'].map((name) => new Bucket(s3, name));
    await media.putAll(
      Array.from({ length: 50 }, (_, n) => `k${n}`),
      (key) => bytes(100_000, key),
    );
    const before = await media.contents();
    expect((await backUp('first')).outcome).toBe('Complete');

    const { volumeName } = (await namespace.get('pvc', 'nas')).spec;
    const onVolume = async (name: string) =>
      `${(await eventually(() => exec('lab', ['volume', 'path', volumeName]))).trim()}/${name}`;
    writeFileSync(await onVolume('unflushed'), bytes(MIB));
    await powerOff('node-4');
    await powerOn('node-4');
    const control = await onVolume('unflushed');
    expect(existsSync(control) ? statSync(control).size : 0).toBeLessThan(MIB);

    const [blocks, size] = (await exec('stat', ['--file-system', '--format=%a %S', await onVolume('')])).split(' ');
    await exec('fallocate', [`--length=${Number(blocks) * Number(size) - 4 * MIB}`, await onVolume('filler')]);
    await media.putAll(['large 1', 'large 2', 'large 3'], (key) => bytes(3 * MIB, key));
    expect(await backUp('second')).toMatchObject({
      outcome: 'Failed',
      lastLine: expect.stringMatching(/is full .*'keepLast'/),
    });

    const { garage, restore } = store(true);
    await namespace.deploy(garage);
    await namespace.expectJob(restore!.workload.toJson().metadata.name);
    expect(await restored.contents()).toEqual(before);
  },
);
