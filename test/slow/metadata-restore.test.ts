import { GarageTask } from '../../src';
import { commandsIn } from '../cluster/cli';
import { clientsOf, fill, NO_KEEP_ALIVE } from '../cluster/load';
import { Namespace, testInLab } from '../cluster/namespace';
import { HOUR } from '../cluster/side-by-side';
import { onVolumesOf } from '../cluster/volumes';
import { newStore, withMedia } from '../support/app';
import { eventually, sleep } from '../support/eventually';
import { Readers } from '../support/readers';
import { S3 } from '../support/s3';

testInLab(
  'two of three members go back to a snapshot, and get the newer bucket and objects from the third',
  async () => {
    const namespace = await Namespace.create();
    const store = (step: number) => {
      const garage = withMedia(newStore({ provisioner: { suspendSchedule: true } }, namespace.chart()));
      garage.runTask('before', GarageTask.SNAPSHOT);
      if (step > 0) garage.addBucket('later').grantReadWrite(garage.addKey('later'));
      if (step > 1) [0, 1].forEach((n) => garage.restoreMetadata(`garage-storage-${n}`, { id: 'back' }));
      return garage;
    };
    await namespace.deploy(store(0));
    await sleep(3000); // the snapshot is written after the call
    await namespace.deploy(store(1));
    const objects = await fill(await namespace.s3('garage-key-later'), 30);

    // The snapshots lack this key. What they hold of objects can be old until the repair, so only a denial counts.
    const fresh = await namespace.s3('garage-key-later', NO_KEEP_ALIVE);
    const readers = new Readers([fresh], [...objects.written.keys()], 100);
    await namespace.apply(store(2));
    const log = await namespace.expectJob(store(2).provisioner.jobName, 1000);
    await readers.stop();
    const statuses = new Set(readers.answers.map(({ status }) => status));
    expect([statuses.has(200), statuses.has(403)]).toEqual([true, false]);
    expect(log).toMatch(
      /ran the task back tables of garage-storage-1[^]*started a repair of blocks[^]*ran the task back blocks/,
    );
    expect(log).not.toContain('created');
    expect((await commandsIn(namespace)('access')).status).toBe(0);

    await namespace.kubectl('delete', 'statefulset', 'garage-storage-2', '--cascade=foreground');
    await objects.expectAllObjects(await namespace.s3('garage-key-later'));
  },
  HOUR,
);

testInLab(
  "a member's corrupt database is rebuilt from its peers, with its id and its blocks, while the store serves",
  async () => {
    const namespace = await Namespace.create();
    const member = 'garage-storage-0';
    const store = (rebuilds: boolean, paused = false) => {
      const garage = withMedia(newStore({ provisioner: { suspendSchedule: true, paused } }, namespace.chart()));
      if (rebuilds) garage.rebuildMetadata(member, 'corrupt');
      return garage;
    };
    await namespace.deploy(store(false));
    const s3 = await namespace.s3('garage-key-app');
    const objects = await fill(s3, 60);
    const { id } = (await namespace.roles())[member];
    const listBlocks = `cd /mnt/data; find . -type f -path './??/??/*' -exec stat -c '%i %n' {} +`;
    const garble = `for file in $(find /mnt/meta/db.* -type f); do rm $file; yes garbage | head -c 99999 > $file; done`;
    const blocks = (await onVolumesOf(namespace, `${listBlocks}; ${garble}`)).trim().split('\n');
    expect(blocks.length).toBeGreaterThanOrEqual(60);
    await namespace.kubectl('delete', 'pod', `${member}-0`, '--grace-period=1');
    await eventually(async () => {
      const { status } = await namespace.get('pod', `${member}-0`);
      expect(status.containerStatuses.find(({ name }) => name === 'garage').restartCount).toBeGreaterThan(0);
    });
    await eventually(() => s3.expectRoundTrip(), 120);

    // A pod that starts before the Job has checked the peers keeps its database.
    await namespace.deploy(store(true, true));
    await namespace.kubectl('delete', 'pod', `${member}-0`, '--grace-period=1');
    await eventually(async () =>
      expect(await namespace.kubectl('logs', `${member}-0`, '-c', 'restore-metadata')).toContain('the database stays'),
    );

    const clients = await clientsOf(namespace, 'garage-key-app', 1000);
    await namespace.apply(store(true));
    const log = await namespace.expectJob(store(true).provisioner.jobName, 1000);
    await clients.expectServed();
    expect(log).toMatch(/ran the task corrupt tables[^]*storage-0 now gets S3 requests[^]*ran the task corrupt blocks/);
    expect(log).not.toContain('created');
    expect((await namespace.roles())[member].id).toBe(id);
    expect((await onVolumesOf(namespace, listBlocks)).split('\n')).toEqual(expect.arrayContaining(blocks));

    // It has every table, and answers for all with one peer gone.
    const { success } = await namespace.admin('GetNodeStatistics?node=*');
    const counts = Object.values<any>(success).map(({ freeform }) =>
      freeform.match(/^\s*(bucket\w*|key|object) +\d+/gm).map((row) => row.trim().split(/ +/)),
    );
    expect(counts).toEqual([counts[0], counts[0], counts[0]]);
    await namespace.kubectl('delete', 'statefulset', 'garage-storage-2', '--cascade=foreground');
    const { status } = await namespace.get('pod', `${member}-0`);
    await objects.expectAllObjects(new S3(s3.entries, `http://${status.podIP}:3900`));
  },
  HOUR,
);
