// What `dataFsync` costs. NEW_GARAGE names the binary of Garage 2.5.
import { randomBytes } from 'node:crypto';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { Loopback } from '../../garage/loopback';
import { edited, newStore, withMedia } from '../../support/app';
import { median, report, secondsOf } from '../report';

const CLIENTS = 4;

async function timeWrites(loopback: Loopback, count: number, size: number) {
  const { client } = loopback.s3('garage-key-app');
  const bodies = [...Array(count)].map(() => randomBytes(size));
  const writeOn = async () => {
    for (let Body = bodies.pop(); Body; Body = bodies.pop()) {
      await client.send(new PutObjectCommand({ Bucket: 'media', Key: randomBytes(8).toString('hex'), Body }));
    }
  };
  return secondsOf(() => Promise.all([...Array(CLIENTS)].map(writeOn)));
}

test('writes with and without flushed blocks', async () => {
  process.env.GARAGE_BINARY = process.env.NEW_GARAGE;
  const flushed = await Loopback.deployed(withMedia(newStore()));
  const unflushed = await Loopback.deployed(
    edited(withMedia(newStore({ dataFsync: false })), (garage) => garage.acknowledge('data-fsync-on', 'a yardstick')),
  );
  for (const [work, count, size] of [
    ['200 objects of 100 KB', 200, 100_000],
    ['8 objects of 16 MiB', 8, 16 * 2 ** 20],
  ] as const) {
    const [ours, yardstick]: number[][] = [[], []];
    for (let round = 0; round < 5; round++) {
      ours.push(await timeWrites(flushed, count, size));
      yardstick.push(await timeWrites(unflushed, count, size));
    }
    report(`${work}, flushed against not`, median(ours), median(yardstick), 's');
  }
  await flushed.s3('garage-key-app').expectRoundTrip();
}, 1_800_000);
