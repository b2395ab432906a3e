// Clients go on while faults come at random and commits are applied. Then every acknowledged write must be there.
// DURABILITY=long takes each commit to its end, with every fault in each. DURABILITY_SEED chooses other faults.
import { Duration, Size } from 'cdk8s';
import { CLIENTS, Clients } from './clients';
import { FAULTS, Faults, type Fault } from './faults';
import { IMPATIENT, isLong } from './hardware';
import { Random } from './random';
import { wipe } from '../cluster/disks';
import { Namespace, ON_NODE_4, testInLab } from '../cluster/namespace';
import { newStore, withMedia } from '../support/app';
import { eventually } from '../support/eventually';

const seed = process.env.DURABILITY_SEED ?? '1';
const STAYING = ['garage-storage-0', 'garage-storage-1', 'garage-storage-2'];
const LEAVER = 'garage-storage-3';

function storeIn(namespace: Namespace, blockMaxConcurrentReads: number) {
  const props = {
    // The clients write about 1 GiB in an hour.
    storage: {
      replicas: 4,
      data: { size: Size.gibibytes(isLong ? 4 : 1) },
      pod: { tolerations: ON_NODE_4.tolerations },
    },
    // Garage waits for a dead peer that long, and twice that before it fetches a block.
    tuning: { rpcTimeout: Duration.seconds(10), blockMaxConcurrentReads },
    // On two cores, a worker that rests between blocks falls behind the clients.
    workers: { resyncTranquility: 0 },
    // The test starts the scheduled runs itself.
    provisioner: { schedule: '0 0 29 2 *', timeout: Duration.minutes(2) },
  };
  return withMedia(newStore(props, namespace.chart()));
}

testInLab(
  `no acknowledged write is lost to faults at seed ${seed}`,
  async () => {
    const namespace = await Namespace.withVolumes('ext4');
    const random = new Random(seed);
    const faults = new Faults(namespace, random, STAYING);
    await namespace.deploy(storeIn(namespace, 16));
    const clients = new Clients(await namespace.s3('garage-key-app', IMPATIENT), seed);
    const startedAt = Date.now();

    // A fault in a store that takes no writes would prove little.
    const awaitWrites = () => {
      const before = clients.acknowledged;
      return eventually(() => expect(clients.acknowledged).toBeGreaterThan(before + 40), 300);
    };
    const inject = async (some: Fault[]) => {
      for (const fault of some) {
        await faults.inject(fault);
        await awaitWrites();
      }
    };
    const converge = () =>
      eventually(async () => expect(await namespace.runScheduled()).toMatch(/done: .* as declared/), 1500);
    const firstRound = random.shuffled([...FAULTS]);

    await awaitWrites();
    await namespace.apply(storeIn(namespace, 8));
    await inject(isLong ? firstRound : firstRound.slice(0, 3));
    await converge();
    for (const { metadata } of await namespace.memberPods()) {
      const workload = await namespace.get('statefulset', metadata.labels['cdk8s-garage.io/workload']);
      expect(metadata.annotations).toMatchObject(workload.spec.template.metadata.annotations);
    }

    const garage = storeIn(namespace, 8);
    garage.drain(LEAVER);
    await namespace.apply(garage);
    await eventually(async () => expect(Object.keys(await namespace.roles()).sort()).toEqual(STAYING), 600);
    await inject(isLong ? random.shuffled([...FAULTS]) : firstRound.slice(3));

    if (isLong) {
      const removing = storeIn(namespace, 8);
      removing.remove(LEAVER);
      await namespace.apply(removing);
      // These come in the ten minutes for which the leaver keeps its blocks, and each restart sets the proof back.
      await inject(random.shuffled([...FAULTS]));
      await eventually(
        async () => {
          await converge();
          expect(await namespace.memberPods()).toHaveLength(3);
        },
        2400,
        15_000,
      );

      const member = random.oneOf(STAYING);
      const replacing = storeIn(namespace, 8);
      replacing.remove(LEAVER);
      replacing.replace(member, (await namespace.roles())[member].id);
      await wipe(namespace, member);
      await namespace.apply(replacing);
      await namespace.kubectl('wait', '--for=create', '--timeout=300s', `pod/${member}-0`);
      // The deploy's Job can time out while the newcomer copies the metadata.
      await eventually(
        async () => {
          const { outcome, message } = await namespace.status();
          if (outcome === 'failed') {
            await namespace.kubectl('create', 'job', `again-${Date.now()}`, '--from=cronjob/garage-provisioner');
          }
          expect(message).toContain('restoring lost copies');
        },
        900,
        15_000,
      );
      // While one member is empty, blocks have no copy to spare.
      await inject(random.shuffled(FAULTS.filter((fault) => fault !== 'damaged blocks')));
      await converge();
      await inject(random.shuffled([...FAULTS]));
    }

    const { lost, wrongReads, ...figures } = await clients.check(faults.cuts, 300);
    const minutes = Math.round((Date.now() - startedAt) / 60_000);
    process.stderr.write(`${faults.log.join('\n')}\n${JSON.stringify({ minutes, ...figures })}\n`);
    expect({ lost, wrongReads }).toEqual({ lost: [], wrongReads: [] });
    expect(figures.lastCommitsLost).toBeLessThanOrEqual(CLIENTS * faults.cuts.length);
  },
  isLong ? 7_200_000 : 1_800_000,
);
