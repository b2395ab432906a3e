// The real Job program against real Garage, with faults from a proxy. FAULTS=all runs every case, and not a slice.
import fc from 'fast-check';
import { campaign, HOURS, tell } from './campaign';
import { casesOf, damageLedger, DAMAGES, draw, isFullRun, runThroughStorm, runWith, slice, type Case } from './faults';
import { plainStore, storeAtStep } from './stores';
import { World } from './world';
import { GarageEngine } from '../../src';
import { Filled, memberName, store } from '../garage/converting';
import { data } from '../support/app';
import { sleep } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';

async function expectRecovery(world: World) {
  world.expectSameCredentials();
  await world.loopback.expectSuccess();
  await world.expectDeclaredState();
}

/** How often a run polls varies, so a call that it did not repeat as often gets its fault an earlier time. */
async function inject(item: Case, prepare: () => Promise<World>, afterFault = (_: World) => {}) {
  for (let nth = item.nth; ; nth = Math.floor(nth / 2)) {
    const world = await prepare();
    const reached = await runWith(world.loopback, { ...item, nth });
    afterFault(world);
    await expectRecovery(world);
    if (reached) return;
    if (nth === 0) throw new Error('the run never made that call');
  }
}

async function liveWorld(garage) {
  const world = await World.of(garage);
  await expectRecovery(world);
  await world.populate();
  return world;
}

/** A store with objects and foreign entries, which goes through one change after another. */
async function changingStore() {
  const world = await liveWorld(storeAtStep(1));
  let step = 1;
  return { world, change: () => world.declare(storeAtStep(++step)).then(() => world) };
}

async function callsOf({ loopback }: World) {
  loopback.calls = [];
  await loopback.expectSuccess();
  return loopback.calls;
}

describeWithGarage('after a fault, a clean run reaches the declared state', () => {
  test(
    'in a first install, also when the ledger goes with a killed run',
    async () => {
      const model = await World.of(plainStore().garage);
      const single = casesOf(await callsOf(model));
      await model.loopback.close();
      const withLedger = single.flatMap((item) => (item.fault === 'kill' ? { ...item, ledgerLost: true } : []));
      const newLane = async () => ({}) as { world?: World };
      await campaign(
        'First install',
        slice<Case & { ledgerLost?: boolean }>([...single, ...withLedger], 4),
        newLane,
        async (lane, item) => {
          const prepare = async () => {
            await lane.world?.loopback.close();
            return (lane.world = await World.of(plainStore().garage));
          };
          await inject(item, prepare, ({ loopback }) => item.ledgerLost && damageLedger(loopback, 'deleted'));
        },
      );
    },
    HOURS,
  );

  test(
    'in a change of buckets, keys and tokens, also when the ledger is damaged or two runs race',
    async () => {
      const spare = [await changingStore()];
      const cases = [
        ...slice(casesOf(await callsOf(await spare[0].change())), 6),
        ...slice(Object.keys(DAMAGES), 2).map((damage) => ({ damage })),
        ...slice([...Array(12).keys()], 1).map((n) => ({
          raceAfterMs: draw(fc.nat(1500), n),
          superseded: n % 2 === 1,
        })),
      ];
      const newLane = async () => spare.pop() ?? changingStore();
      await campaign('Buckets, keys and tokens', cases, newLane, async ({ world, change }, item) => {
        const { loopback } = world;
        if ('fault' in item) return inject(item, change);
        if ('damage' in item) {
          damageLedger(loopback, item.damage);
          await expectRecovery(world);
          return expectRecovery(await change());
        }
        if (!item.superseded) await change();
        const first = loopback.expectSuccess({ pod: 'rival', scheduled: true });
        await sleep(item.raceAfterMs);
        if (item.superseded) await change();
        await Promise.all([first, loopback.expectSuccess()]);
        return expectRecovery(world);
      });
    },
    HOURS,
  );

  if (!isFullRun) return;

  test(
    'in a change of the factor and of the engine',
    async () => {
      const storms = (['lose', 'kill'] as const).map(async (ending) => {
        const filled = await Filled.of(store(1, 1));
        const { loopback } = filled;
        const before = await filled.identity();
        await loopback.apply(store(1, 3, { factor: 2, engine: GarageEngine.LMDB }));
        const readers = filled.readers();
        const count = await runThroughStorm(loopback, ending);
        await readers.expectNoneDenied();
        await loopback.expectSuccess();
        expect(await filled.identity()).toEqual(before);
        filled.expectCopies(2);
        await filled.expectAllObjectsWithout(memberName(0));
        tell(`A conversion, with '${ending}' at each write: ${count} faults`);
      });
      expect(
        (await Promise.allSettled(storms)).flatMap((end) => (end.status === 'rejected' ? end.reason.stack : [])),
      ).toEqual([]);
    },
    HOURS,
  );

  test(
    'in a roll with a scale-up, a replacement and a drain',
    async () => {
      const oneCopy = { replicationFactor: 1, storage: { replicas: 2, data } };
      const changes = {
        roll: [{}, async () => plainStore({ webHostInMetrics: true, storage: { replicas: 4, data } }).garage],
        replacement: [
          {},
          async ({ loopback }: World) => {
            const { garage } = plainStore();
            garage.replace('garage-storage-1', loopback.idOf('garage-storage-1'));
            await loopback.wipeMember('garage-storage-1');
            return garage;
          },
        ],
        // At factor 1, where a member that is deleted too soon takes objects with it.
        drain: [
          oneCopy,
          async () => {
            const { garage } = plainStore(oneCopy);
            garage.remove('garage-storage-0');
            return garage;
          },
        ],
      } as const;
      const storms = Object.entries(changes).flatMap(([name, [props, next]]) =>
        (['lose', 'kill'] as const).map(async (ending) => {
          const world = await liveWorld(plainStore(props).garage);
          await world.declare(await next(world));
          const count = await runThroughStorm(world.loopback, ending);
          await expectRecovery(world);
          await world.loopback.close();
          tell(`A ${name}, with '${ending}' at each write: ${count} faults`);
        }),
      );
      expect(
        (await Promise.allSettled(storms)).flatMap((end) => (end.status === 'rejected' ? end.reason.stack : [])),
      ).toEqual([]);
    },
    HOURS,
  );
});
