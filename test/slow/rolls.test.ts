import { clientsOf, fill } from '../cluster/load';
import { Namespace, testInLab } from '../cluster/namespace';
import { props as quick } from '../cluster/replacing';
import { data, newStore, withMedia } from '../support/app';

const ROLLS = 12;

// A cut download is too rare to show in one roll. The counts that this prints stand in docs/reference/figures.md.
testInLab(
  'many rolls fail nothing without keep-alive, and with it nothing but downloads that had begun',
  async () => {
    const namespace = await Namespace.create();
    const store = (roll: number) =>
      withMedia(newStore({ storage: { data }, pod: { annotations: { roll: `${roll}` } } }, namespace.chart()));
    await namespace.deploy(store(0));
    const { kept, fresh, stop, expectServed } = await clientsOf(namespace, 'garage-key-app', 100);
    const uids = new Set<string>();
    for (let roll = 1; roll <= ROLLS; roll++) {
      await namespace.deploy(store(roll));
      for (const { metadata } of await namespace.memberPods()) uids.add(metadata.uid);
    }
    await stop();
    for (const [name, { failures, written }] of Object.entries({ kept, fresh })) {
      process.stderr.write(`${name} connections: ${failures.length} failures in ${written.size} round trips\n`);
    }

    expect(uids.size).toBe(3 * ROLLS);
    await expectServed();
  },
  1_200_000,
);

test('a roll of ephemeral storage keeps every object', async () => {
  const namespace = await Namespace.create();
  const storage = { data: { ephemeral: true }, metadata: { ephemeral: true } };
  const store = (props = {}) => withMedia(newStore({ storage, ...quick, ...props }, namespace.chart()));
  await namespace.deploy(store());
  const objects = await fill(await namespace.s3('garage-key-app'));
  const first = (await namespace.memberPods()).map(({ metadata }) => metadata.uid);

  await namespace.apply(store({ webHostInMetrics: true }));
  await namespace.expectJob(store({ webHostInMetrics: true }).provisioner.jobName, 1000);
  expect((await namespace.memberPods()).filter(({ metadata }) => first.includes(metadata.uid))).toEqual([]);
  await objects.expectAllObjects(await namespace.s3('garage-key-app'));
});
