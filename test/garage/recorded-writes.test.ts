// The writes that each kind of change takes, and no more. A change of the Job that alters them must be meant.
import { Duration } from 'cdk8s';
import { Loopback } from './loopback';
import { GarageTask } from '../../src';
import { storeAtStep } from '../faults/stores';
import { data, edited, loneStore, newStore, withMedia } from '../support/app';
import { describeWithGarage, testOnNewGarage, testOnOldGarage } from '../support/garage-process';

/** Without the Job's own bookkeeping, and the dials, whose number is a matter of timing. */
async function writesOf(loopback: Loopback, garage) {
  loopback.calls = [];
  await loopback.deploy(garage);
  return (
    loopback.calls
      .filter(({ write, name }) => write && !/leases|ledger|status|jobs|Connect/.test(name))
      .filter(({ name, body }) => !(name === 'UpdateKey' && 'name' in JSON.parse(body)))
      // Staging is repeated if the Job turns to a member that has not heard of it yet.
      .filter(({ name, body }, n, all) => !(name === 'UpdateClusterLayout' && body === all[n - 1]?.body))
      .map(({ name, body }) => ({ name: name.replace(/[\da-f]{64}/, '<id>'), body }))
      .map(({ name, body }) =>
        `${name} ${/"(permissions|labels)":{[^}]*}|"repairType":"\w+"/.exec(body)?.[0] ?? ''}`.trim(),
      )
  );
}

async function expectWritesOfAccess() {
  const loopback = await Loopback.start(storeAtStep(1));
  expect((await writesOf(loopback, storeAtStep(1))).sort()).toMatchSnapshot('install');
  expect((await writesOf(loopback, storeAtStep(2))).sort()).toMatchSnapshot('change');
  expect((await writesOf(loopback, newStore())).sort()).toMatchSnapshot('all dropped');
}

describeWithGarage('the writes', () => {
  testOnOldGarage(
    'of a first install, and of a change of every kind to buckets, keys and tokens',
    expectWritesOfAccess,
  );
  testOnNewGarage(
    "of the same on Garage 2.5, which takes a bucket's rules through the Admin API",
    expectWritesOfAccess,
  );

  test('of a roll, a scale-up, a task and a removal, in their order', async () => {
    const store = (props = {}) => newStore({ webHostInMetrics: true, workers: { resyncWorkers: 2 }, ...props });
    const loopback = await Loopback.deployed(newStore());
    expect(await writesOf(loopback, store())).toMatchSnapshot('roll');
    const grown = () => store({ gateway: { replicas: 1 } });
    expect(await writesOf(loopback, grown())).toMatchSnapshot('scale-up');
    const leaving = edited(
      grown(),
      (garage) => (garage.remove('garage-gateway-0'), garage.runTask('now', GarageTask.SNAPSHOT)),
    );
    expect(await writesOf(loopback, leaving)).toMatchSnapshot('removal');
  });

  test('of a replacement, in their order', async () => {
    const provisioner = { timeout: Duration.minutes(4) };
    const store = () => withMedia(loneStore({ replicationFactor: 2, storage: { replicas: 2, data }, provisioner }));
    const loopback = await Loopback.deployed(store());
    const id = loopback.idOf('garage-storage-0');
    await loopback.wipeMember('garage-storage-0');
    expect(
      await writesOf(
        loopback,
        edited(store(), (garage) => garage.replace('garage-storage-0', id)),
      ),
    ).toMatchSnapshot();
  });
});
