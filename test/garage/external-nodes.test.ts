import { Duration } from 'cdk8s';
import { Loopback } from './loopback';
import { data, newChart, newStore, secretValue, withMedia } from '../support/app';
import { eventually } from '../support/eventually';
import { describeWithGarage, loopbackIp, OutsideGarage } from '../support/garage-process';

describeWithGarage('a lone member beside an external node', () => {
  test('gets the layout and its copies back from there, also when the ledger is lost with it', async () => {
    const nas = new OutsideGarage(loopbackIp());
    const nodeId = await nas.boot(2);
    const store = (lostId?: string) => {
      const chart = newChart();
      const rpcSecret = secretValue(chart, 'nas', 'rpc');
      const garage = newStore({ replicationFactor: 2, rpcSecret, storage: { replicas: 1, zone: 'a', data } }, chart);
      garage.addExternalNode('nas', { nodeId, rpcAddress: `${nas.ip}:3901`, zone: 'home', capacity: data.size });
      if (lostId) garage.replace('garage-storage-0', lostId);
      return withMedia(garage);
    };
    const loopback = await Loopback.start(store());
    loopback.setSecret('nas', { rpc: nas.rpcSecret });
    await loopback.expectSuccess();
    const s3 = loopback.s3('garage-key-app');
    const [{ key, body }, id] = [await s3.expectRoundTrip(), loopback.idOf('garage-storage-0')];

    await loopback.wipeMember('garage-storage-0');
    loopback.objects.delete('ConfigMap', 'garage-ledger');
    expect((await loopback.run()).lastLine).toContain(`add replace('garage-storage-0', '${id}').`);
    await loopback.deploy(store(id));
    await nas.stop();
    expect(await eventually(() => s3.get(key), 20)).toBe(body);
  });

  test('keeps its crashing pod if that is ephemeral, since the external node may be lost', async () => {
    const nas = new OutsideGarage(loopbackIp());
    const nodeId = await nas.boot(2);
    const storage = { replicas: 1, zone: 'a', data: { ephemeral: true }, metadata: { ephemeral: true } };
    const store = (props = {}) => {
      const chart = newChart();
      const rpcSecret = secretValue(chart, 'nas', 'rpc');
      const garage = newStore({ replicationFactor: 2, rpcSecret, storage, ...props }, chart);
      garage.addExternalNode('nas', { nodeId, rpcAddress: `${nas.ip}:3901`, zone: 'home', capacity: data.size });
      return garage;
    };
    const loopback = await Loopback.start(store());
    loopback.setSecret('nas', { rpc: nas.rpcSecret });
    await loopback.expectSuccess();

    await nas.stop();
    loopback.waitingReason = 'CrashLoopBackOff';
    await loopback.stopMember('garage-storage-0');
    await loopback.apply(store({ webHostInMetrics: true, provisioner: { timeout: Duration.seconds(3) } }));
    const { log, lastLine } = await loopback.run();
    expect(log).not.toContain('replaced the pod');
    expect(lastLine).toContain('cannot start');
  });
});
