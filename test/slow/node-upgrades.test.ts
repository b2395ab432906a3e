// What an unattended upgrade does: drain a Node, reboot it, and wait for the one field.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { clientsOf } from '../cluster/load';
import { exec, Namespace, testInLab } from '../cluster/namespace';
import { NEXT_NODE_FIELD } from '../cluster/next-node';
import { HOUR } from '../cluster/side-by-side';
import { data, newStore, withMedia } from '../support/app';
import { sleep } from '../support/eventually';

/** The hashes of the blocks on a member's disk. */
async function blocksOf(namespace: Namespace, member: string) {
  const { spec } = await namespace.get('pvc', `data-${member}-0`);
  const root = (await exec('lab', ['volume', 'path', spec.volumeName])).trim();
  const files = readdirSync(join(root), { recursive: true, encoding: 'utf8' });
  return new Set(files.flatMap((file) => /([\da-f]{64})(\.zst)?$/.exec(file)?.[1] ?? []));
}

testInLab(
  'every Node is drained in turn under load, and no write fails or is lost',
  async () => {
    const namespace = await Namespace.withVolumes('ext4');
    const storage = { data, pod: { labels: { test: namespace.name } } };
    const provisioner = { schedule: '*/2 * * * *', signalCaughtUp: true };
    await namespace.deploy(withMedia(newStore({ storage, provisioner }, namespace.chart())));
    const awaitWord = () => namespace.kubectl('wait', 'pdb/garage', `--for=${NEXT_NODE_FIELD}`, '--timeout=20m');
    await awaitWord();
    const clients = await clientsOf(namespace, 'garage-key-app', 2000);

    for (const { metadata, spec } of await namespace.memberPods()) {
      const [member, node] = [metadata.labels['cdk8s-garage.io/workload'], spec.nodeName];
      namespace.undo.push(() => exec('kubectl', ['uncordon', node]));
      // The pods of other tests stay.
      const own = `--pod-selector=test=${namespace.name},cdk8s-garage.io/workload=${member}`;
      await exec('kubectl', ['drain', node, own, '--delete-emptydir-data']);
      const earlier = new Set(clients.written());
      await sleep(30_000);
      const missed = clients.written().filter((key) => !earlier.has(key));
      await exec('kubectl', ['uncordon', node]);
      const start = Date.now();
      await awaitWord();
      process.stderr.write(
        `${member} had caught up on ${missed.length} writes after ${(Date.now() - start) / 1000} s\n`,
      );

      const [{ id: bucketId }] = (await namespace.admin('ListBuckets')).filter(({ globalAliases }) => globalAliases[0]);
      const onDisk = await blocksOf(namespace, member);
      expect(missed.length).toBeGreaterThan(20);
      for (const key of missed) {
        const { versions } = await namespace.admin(`InspectObject?bucketId=${bucketId}&key=${key}`);
        expect([key, onDisk.has(versions.at(-1).blocks[0].hash)]).toEqual([key, true]);
      }
    }
    await clients.expectServed();
  },
  HOUR,
);
