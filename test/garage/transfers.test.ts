import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import {
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectCommand,
  UploadPartCommand,
} from '@aws-sdk/client-s3';
import { Loopback } from './loopback';
import { GarageBackup, GarageCopy, GarageLocation, GarageRestore, type GarageTransfer } from '../../src';
import { loneStore } from '../support/app';
import { sleep } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';

/** Runs a transfer's script as its pod would. */
async function run(loopback: Loopback, { workload }: GarageTransfer) {
  const { spec } = workload.toJson();
  const [{ command, env }] = (spec.jobTemplate?.spec ?? spec).template.spec.containers;
  const variables: Record<string, string> = { PATH: `${process.env.CLIENTS_PATH}:${process.env.PATH}` };
  for (const { name, value, valueFrom } of env) {
    const text = value ?? loopback.secret(valueFrom.secretKeyRef.name)[valueFrom.secretKeyRef.key];
    variables[name] = name.endsWith('_ENDPOINT')
      ? `http://${loopback.ip}:3900`
      : text.replace(/\$\((\w+)\)/, (_, other) => variables[other]);
  }
  await sleep(1100); // backups are named by the second
  return (await promisify(execFile)(command[0], command.slice(1), { env: variables })).stdout;
}

describeWithGarage('transfers', () => {
  (process.env.CLIENTS_PATH ? test : test.skip)(
    'see a change that keeps size and time, and never follow an empty source',
    async () => {
      const garage = loneStore();
      const key = garage.addKey('app');
      const [from, vault, mirror, restored] = ['media', 'vault', 'mirror', 'restored'].map((name) => {
        const bucket = garage.addBucket(name);
        return (bucket.grantReadWrite(key), GarageLocation.bucket(bucket));
      });
      const backup = new GarageBackup(garage, 'Backup', { from, to: vault, keepLast: 1 });
      const copy = new GarageCopy(garage, 'Mirror', { from, to: mirror, deleteExtra: true });
      const restore = new GarageRestore(garage, 'Restore', { from: vault, to: restored, overwrite: true });
      const loopback = await Loopback.deployed(garage);
      const s3 = loopback.s3('garage-key-app');
      const object = { Bucket: 'media', Key: 'parts' };
      const uploadInParts = async (Body: string) => {
        const { UploadId } = await s3.client.send(
          new CreateMultipartUploadCommand({ ...object, Metadata: { mtime: '1' } }),
        );
        const { ETag } = await s3.client.send(new UploadPartCommand({ ...object, UploadId, PartNumber: 1, Body }));
        await s3.client.send(
          new CompleteMultipartUploadCommand({
            ...object,
            UploadId,
            MultipartUpload: { Parts: [{ ETag, PartNumber: 1 }] },
          }),
        );
      };
      const expectCopies = async (text: string) => {
        await run(loopback, restore);
        const copies = ['restored', 'mirror'].flatMap((bucket) =>
          ['parts', 'same'].map((name) => s3.get(name, bucket)),
        );
        expect(await Promise.all(copies)).toEqual([text, 'same', text, 'same']);
      };

      await expect(run(loopback, restore)).rejects.toThrow('there is no finished backup');
      await s3.put('same', 'same', 'media');
      for (const text of ['AAAA', 'BBBB']) {
        await uploadInParts(text);
        await Promise.all([run(loopback, backup), run(loopback, copy)]);
        await expectCopies(text);
      }

      for (const Key of ['parts', 'same']) await s3.client.send(new DeleteObjectCommand({ Bucket: 'media', Key }));
      for (const transfer of [backup, copy]) {
        await expect(run(loopback, transfer)).rejects.toThrow('from:media is empty but');
      }
      await s3.put('parts', 'CCCC', 'restored');
      await expectCopies('BBBB');
    },
  );
});
