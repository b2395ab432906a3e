// Every Node loses its power, within seconds of the first install and two seconds after the last write.
import { randomBytes } from 'node:crypto';
import { Size } from 'cdk8s';
import { Clients } from './clients';
import { IMPATIENT, NODES, powerOff, powerOn } from './hardware';
import { Namespace, testInLab } from '../cluster/namespace';
import { newStore, withMedia } from '../support/app';
import { eventually, sleep } from '../support/eventually';
import type { S3 } from '../support/s3';

const data = { size: Size.gibibytes(100) };
const AS_IN_THE_README = { storage: { zones: ['a', 'b', 'c'], data } };

async function install(props) {
  const namespace = await Namespace.withVolumes('ext4');
  const garage = withMedia(newStore(props, namespace.chart()));
  for (const rule of ['factor-one', 'data-fsync-on']) garage.acknowledge(rule, 'a test');
  await namespace.deploy(garage);
  return { namespace, s3: await namespace.s3('garage-key-app', IMPATIENT) };
}

async function writeFifty(s3: S3) {
  const bodies = [...Array(50)].map(() => randomBytes(50_000).toString('hex'));
  for (const [n, body] of bodies.entries()) await eventually(() => s3.put(`${n}`, body));
  return bodies;
}

async function countReadable(s3: S3, bodies: string[]) {
  let readable = 0;
  for (const [n, body] of bodies.entries()) if ((await s3.get(`${n}`).catch(String)) === body) readable++;
  return readable;
}

testInLab('the defaults keep their objects on three members and on one, and unflushed blocks do not', async () => {
  const unflushed = await install({ ...AS_IN_THE_README, dataFsync: false });
  const stores = await Promise.all([AS_IN_THE_README, { replicationFactor: 1, storage: { data } }].map(install));
  const clients = new Clients(unflushed.s3, 'unflushed');
  const written = await Promise.all(stores.map(({ s3 }) => writeFifty(s3)));
  await eventually(() => expect(clients.acknowledged).toBeGreaterThan(20));
  await clients.stop();
  await sleep(2000);
  const cutAt = await powerOff(...NODES);
  await powerOn(...NODES);
  // In its first minute a member has not saved its peers yet, and the next scheduled run connects it.
  await Promise.all([unflushed, ...stores].map(({ namespace }) => namespace.runScheduled()));

  for (const [n, { s3 }] of stores.entries()) {
    const readable = await eventually(async () => {
      await s3.expectRoundTrip();
      const count = await countReadable(s3, written[n]);
      expect(count).toBeGreaterThanOrEqual(47);
      return count;
    }, 180);
    process.stderr.write(`${readable} of 50 objects can be read on ${['three members', 'one'][n]}\n`);
  }
  await eventually(() => unflushed.s3.expectRoundTrip(), 180);
  const { keys, lost } = await clients.check([cutAt], 0);
  process.stderr.write(`with dataFsync off, the checker finds ${lost.length} of ${keys} keys lost\n`);
  expect(lost.length).toBeGreaterThan(0);
});
