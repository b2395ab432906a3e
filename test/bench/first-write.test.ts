import { median, report } from './report';
import { handWritten } from '../cluster/hand-written';
import { Namespace } from '../cluster/namespace';
import { newStore, synth } from '../support/app';
import { eventually } from '../support/eventually';

const ROUNDS = 3;

function ours(namespace: Namespace) {
  const garage = newStore({}, namespace.chart());
  garage.addBucket('media').grantReadWrite(garage.addKey('app'));
  return synth(garage);
}

async function secondsToFirstWrite(manifests: (namespace: Namespace) => object[]) {
  const namespace = await Namespace.create();
  const objects = manifests(namespace);
  const start = performance.now();
  await namespace.applyObjects(...objects);
  const s3 = await eventually(
    () => namespace.s3('garage-key-app', { maxAttempts: 1, requestHandler: { connectionTimeout: 200 } }),
    90,
  );
  await eventually(() => s3.put('first', 'write'), 90, 100);
  const seconds = (performance.now() - start) / 1000;
  expect(await s3.get('first')).toBe('write');
  s3.client.destroy();
  await namespace.kubectl('delete', 'statefulsets,jobs,pods', '--all', '--grace-period=1');
  return seconds;
}

test('apply to first S3 write', async () => {
  const [library, yardstick]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    yardstick.push(await secondsToFirstWrite(({ name }) => handWritten(name)));
    library.push(await secondsToFirstWrite(ours));
  }
  report('Apply to first S3 write, against hand-written manifests', median(library), median(yardstick), 's');
}, 900_000);
