// Repairs and drains end, and only when they are proven: across pods, without a ledger, and under load.
import { Filled, memberName, store } from './converting';
import type { Loopback } from './loopback';
import { callAdmin } from '../support/admin';
import { edited } from '../support/app';
import { eventually } from '../support/eventually';
import { describeWithGarage } from '../support/garage-process';

const lose = ({ objects }: Loopback, ...names: string[]) =>
  names.forEach((name) => objects.delete('ConfigMap', `garage-${name}`));

describeWithGarage('a run', () => {
  test('restores the copies of a replaced member, though the ledger is lost just after the new layout', async () => {
    const filled = await Filled.of(store(2, 2), 5);
    const { loopback } = filled;
    const replacing = edited(store(2, 2), (garage) => garage.replace(memberName(1), loopback.idOf(memberName(1))));
    await loopback.wipeMember(memberName(1));
    await loopback.apply(replacing);
    loopback.fault = ({ name }) => (name === 'ApplyClusterLayout' ? 'kill' : undefined);
    await loopback.run();
    loopback.fault = () => undefined;
    lose(loopback, 'ledger', 'status');
    await loopback.expectSuccess();
    filled.expectCopies(2);
    await loopback.s3('garage-key-app').expectRoundTrip();
    await loopback.expectNoWrites();
  });

  test('in a new pod goes on with a repair, and starts it again only after a member has restarted', async () => {
    const filled = await Filled.of(store(2, 2), 5);
    const { loopback } = filled;
    const replacing = edited(store(2, 2), (garage) => garage.replace(memberName(1), loopback.idOf(memberName(1))));
    await loopback.wipeMember(memberName(1));
    await loopback.apply(replacing);
    const killedWhileItWaits = async () => {
      let looks = 0;
      loopback.fault = ({ name }) => (name === 'ListWorkers' && ++looks > 1 ? 'kill' : undefined);
      return (await loopback.run()).log.match(/started a repair of \w+/g);
    };
    expect(await killedWhileItWaits()).toEqual(['started a repair of tables']);
    expect(await killedWhileItWaits()).toBeNull();
    await loopback.deletePod(memberName(0));
    loopback.fault = ({ name, body }) => (name === 'LaunchRepairOperation' && /blocks/.test(body) ? 'kill' : undefined);
    expect((await loopback.run()).log).toContain('started a repair of tables');
    loopback.fault = () => undefined;
    expect((await loopback.expectSuccess()).log.match(/started a repair of \w+/g)).toEqual([
      'started a repair of blocks',
    ]);
    filled.expectCopies(2);
    await filled.expectAllObjectsWithout(memberName(0));
  });
});

describeWithGarage('members that clients keep busy in turn', () => {
  /** Shows each of these nodes as fetching blocks, and as having some left. */
  function showBusy(loopback: Loopback, busyIds: () => string[]) {
    const token = loopback.secret('garage-admin-token')['admin-token'];
    loopback.fault = async ({ name }) => {
      if (name !== 'ListWorkers' && name !== 'GetNodeStatistics') return undefined;
      const body = await callAdmin(
        `http://${loopback.ip}:3903`,
        token,
        `${name}?node=*`,
        name === 'ListWorkers' ? {} : undefined,
      );
      for (const answer of busyIds()
        .map((id) => body.success[id])
        .filter(Boolean)) {
        if (name === 'ListWorkers') {
          answer.find((worker) => /resync worker #1/.test(worker.name)).state = 'busy';
        } else {
          Object.assign(answer, {
            blockManagerStats: { ...answer.blockManagerStats, resyncQueueLen: 9, resyncErrors: 0 },
          });
        }
      }
      return { status: 200, body };
    };
  }

  test('end a repair, though they are never at rest together', async () => {
    const { loopback } = await Filled.of(store(2, 3), 0);
    const [first, second, lost] = [0, 1, 2].map((n) => loopback.idOf(memberName(n)));
    await loopback.wipeMember(memberName(2));
    showBusy(loopback, () => [Math.floor(Date.now() / 7000) % 2 ? first : second]);
    await loopback.apply(edited(store(2, 3), (garage) => garage.replace(memberName(2), lost)));
    expect((await loopback.runAtMost(120)).code).toBe(0);
    await loopback.s3('garage-key-app').expectRoundTrip();
  });

  test('end a drain, though no one run sees both at rest', async () => {
    const { loopback } = await Filled.of(store(1, 3), 0);
    const [first, second] = [0, 1].map((n) => loopback.idOf(memberName(n)));
    await loopback.apply(edited(store(1, 3), (garage) => garage.drain(memberName(2))));
    showBusy(loopback, () => [first]);
    const waiting = loopback.run();
    const ledger = () => JSON.parse(loopback.objects.get('ConfigMap', 'garage-ledger').data['ledger.json']);
    await eventually(() => expect(ledger().blockCheck.complete).toEqual([second]), 110);
    loopback.signalRuns('SIGKILL');
    await waiting;
    showBusy(loopback, () => [second]);
    expect((await loopback.expectSuccess()).log).toContain('holds nothing now');
    await loopback.s3('garage-key-app').expectRoundTrip();
  });
});
