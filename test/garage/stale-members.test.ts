// What a run makes of members when its ledger is lost or old.
import { Filled, impatient, memberName, store } from './converting';
import { Loopback } from './loopback';
import { edited } from '../support/app';
import { eventually } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';

const lose = ({ objects }: Loopback, ...names: string[]) =>
  names.forEach((name) => objects.delete('ConfigMap', `garage-${name}`));

describeWithGarage('a member that is removed while its pod is Pending', () => {
  const LEAVER = memberName(1);
  const leaving = (step: 'drain' | 'remove', replicas = 2, name = LEAVER) =>
    edited(store(1, replicas, {}, impatient), (garage) => garage[step](name));
  const isDeleted = (loopback: Loopback, name = LEAVER) => !loopback.objects.get('StatefulSet', name);

  async function drainHalfWay(loopback: Loopback) {
    await loopback.apply(leaving('remove'));
    loopback.fault = async ({ name }) => {
      if (name !== 'ApplyClusterLayout') return undefined;
      await loopback.takeAway(LEAVER, 'Pending');
      return 'kill';
    };
    await loopback.run();
    loopback.fault = () => undefined;
  }

  test.each([[['ledger']], [['ledger', 'status']]])('stays if it is half drained and the %j is lost', async (lost) => {
    const filled = await Filled.of(store(1, 2), 30);
    const { loopback } = filled;
    await drainHalfWay(loopback);
    lose(loopback, ...lost);
    for (const scheduled of [false, true]) {
      const { code, lastLine } = await loopback.run({ scheduled });
      expect([code, isDeleted(loopback)]).toEqual([2, false]);
      expect(lastLine).toContain('may hold data');
    }
    expect(loopback.status.members).toContainEqual(expect.objectContaining({ name: LEAVER, state: 'draining' }));
    await loopback.giveBack(LEAVER);
    await loopback.deploy(store(1, 2));
    await eventually(() => filled.expectAllObjects(), 30);
  });

  test('stays if only an old ledger says that it is drained, and goes if no layout has come since the proof', async () => {
    const { loopback } = await Filled.of(store(1, 2), 0);
    await loopback.deploy(leaving('drain'));
    const old = structuredClone(loopback.objects.get('ConfigMap', 'garage-ledger'));
    await loopback.deploy(store(1, 2));
    await drainHalfWay(loopback);
    loopback.objects.set(old);
    expect([(await loopback.run()).lastLine, isDeleted(loopback)]).toEqual([
      expect.stringContaining('may hold data'),
      false,
    ]);

    await loopback.giveBack(LEAVER);
    await loopback.deploy(edited(store(1, 2), (garage) => garage.drain(LEAVER)));
    await loopback.takeAway(LEAVER, 'Pending');
    lose(loopback, 'status');
    expect(await loopback.deploy(leaving('remove'))).toContain(`deleted the StatefulSet ${LEAVER}`);
  });

  test('whose proof is of an earlier release and in doubt is given up once its workload is deleted by hand', async () => {
    const { loopback } = await Filled.of(store(1, 2), 0);
    await loopback.deploy(edited(store(1, 2), (garage) => garage.drain(LEAVER)));
    loopback.editLedger(({ members }) => delete members[LEAVER].drainedAt);
    await loopback.takeAway(LEAVER, 'Pending');
    lose(loopback, 'status');
    await loopback.apply(leaving('remove'));
    expect((await loopback.run()).lastLine).toContain('delete its workload yourself');
    loopback.objects.delete('StatefulSet', LEAVER);
    await loopback.expectSuccess();
    await loopback.s3('garage-key-app').expectRoundTrip();
  });

  test('goes if the code calls it lost, also without a ledger', async () => {
    const filled = await Filled.of(store(2, 3), 5);
    const { loopback } = filled;
    const id = loopback.idOf(LEAVER);
    await loopback.takeAway(LEAVER, 'Pending');
    lose(loopback, 'ledger');
    const log = await loopback.deploy(edited(store(2, 3), (garage) => [garage.remove(LEAVER), garage.forget(id)]));
    expect(log).toContain(`deleted the StatefulSet ${LEAVER}`);
    await filled.expectAllObjects();
  });

  test('goes if it has never run, in a first install too', async () => {
    const [first, , third] = [0, 1, 2].map(memberName);
    const loopback = await Loopback.start(store(1, 2, {}, impatient));
    await loopback.takeAway(first, 'Pending');
    expect((await loopback.run()).code).toBe(2);
    expect(await loopback.deploy(leaving('remove', 2, first))).toContain(`deleted the StatefulSet ${first}`);
    await loopback.s3('garage-key-app').expectRoundTrip();

    loopback.held.add(third);
    await loopback.apply(leaving('remove', 3, first));
    await loopback.takeAway(third, 'Pending');
    expect((await loopback.run()).code).toBe(2);
    await loopback.deploy(edited(leaving('remove', 3, first), (garage) => garage.remove(third)));
    expect(isDeleted(loopback, third)).toBe(true);
  });
});
