// The pages that restart, replace or take over members.
import { APPLY, describeInLab, DONE, NO_SCHEDULE, readerWithCluster } from './lab';
import { exec, ON_NODE_4 } from '../../cluster/namespace';
import { generalChart } from '../../cluster/old-stores';
import { docCode, docCommand } from '../../support/docs';
import { eventually } from '../../support/eventually';
import { appWith } from '../reader';

const MEDIA = "garage.addBucket('media').grantReadWrite(garage.addKey('app'));";

describeInLab('a store with a member on the spare Node', () => {
  const { reader, namespace, deploy, runInNamespace } = readerWithCluster();
  const allAreReady = () =>
    eventually(async () => expect((await namespace.get('pdb', 'garage')).status.currentHealthy).toBe(3), 180, 2000);

  test('take a Node down', async () => {
    reader.placeholders.set('node-2', 'node-4');
    reader.save(
      appWith(
        `const garage = new GarageCluster(chart, 'Garage', {
          storage: { replicas: 2, data },
          provisioner: { suspendSchedule: true, signalCaughtUp: true },
        });`,
        `garage.addNode('spare', { data, pod: ${JSON.stringify(ON_NODE_4)} });`,
        MEDIA,
      ),
    );
    await reader.run('kubectl create namespace garage');
    await deploy();
    await allAreReady();
    await reader.run(docCommand('how-to/take-a-node-down.md', 'npx cdk8s-garage run'));
    expect(await reader.run(docCommand('how-to/take-a-node-down.md', 'kubectl wait'))).toContain('condition met');

    try {
      await reader.run(docCommand('how-to/take-a-node-down.md', 'kubectl drain'));
      await eventually(async () => expect((await namespace.get('pod', 'garage-spare-0')).status.phase).toBe('Pending'));
      await eventually(() => namespace.expectS3());
    } finally {
      await reader.run(docCommand('how-to/take-a-node-down.md', 'kubectl uncordon'));
    }
    await allAreReady();
    expect(await runInNamespace(docCommand('how-to/take-a-node-down.md', 'cdk8s-garage run'))).toMatch(DONE);
  });

  test("rotate the store's own secrets", async () => {
    const old = await namespace.secret('garage-admin-token');
    await namespace.admin('CreateAdminToken', { name: 'intruder', scope: ['*'] });
    reader.edit('storage: {', 'adminTokenGeneration: 2, rpcSecretGeneration: 2, storage: {');
    expect(await reader.run(docCommand('how-to/rotate-the-stores-secrets.md', 'kubectl apply'))).toMatch(DONE);
    expect((await namespace.secret('garage-admin-token-2'))['admin-token']).not.toBe(old['admin-token']);
    const access = docCommand('how-to/rotate-the-stores-secrets.md', 'access');
    expect(await reader.run(access, 1)).toMatch(/intruder +\* +NOT DECLARED/);
    reader.placeholders.set('<name>', 'intruder');
    await reader.run(docCommand('how-to/rotate-the-stores-secrets.md', 'admin-token delete'));
    expect(await reader.run(access)).toMatch(/media +app/);
    expect(await reader.run(docCommand('how-to/rotate-the-stores-secrets.md', 'garage run'))).toMatch(DONE);
    await namespace.expectS3();
  });

  test('replace a disk', async () => {
    const { key, body } = await namespace.expectS3();
    const member = async () => (await namespace.status()).members.find(({ name }) => name === 'garage-storage-1');
    const { id } = await member();
    const status = docCommand('how-to/replace-a-disk.md', '--all');
    expect((await reader.run(status)).match(/^ *garage-\S+ .* up\b/gm)).toHaveLength(3);

    const patched = await reader.run(docCommand('how-to/replace-a-disk.md', 'patch pv'));
    const volumes = patched.match(/pvc-[\w-]+/g)!;
    const reclaim = '{"spec":{"persistentVolumeReclaimPolicy":"Delete"}}';
    namespace.undo.push(() => exec('kubectl', ['patch', 'pv', ...volumes, '-p', reclaim]));
    expect(volumes).toHaveLength(2);
    await reader.run(docCommand('how-to/replace-a-disk.md', 'delete pvc'));

    const line = /replace\('garage-storage-1', '\w+'\)/;
    const [replace] = line.exec(await reader.run(docCommand('how-to/replace-a-disk.md', 'garage run'), 1))!;
    expect(replace).toContain(id);
    reader.add(`garage.${replace};`);
    await reader.run(APPLY);

    // `test/slow/replacements.test.ts` waits the ten minutes for its end.
    const logs = docCommand('how-to/replace-a-disk.md', 'logs');
    await eventually(async () => expect(await reader.run(logs)).toMatch(/applied layout 2/), 240, 5000);
    expect(await (await namespace.s3('garage-key-app')).get(key)).toBe(body);
    expect(await reader.run(docCommand('how-to/find-out-what-is-wrong.md', '--failed'), 1)).toContain(replace);
    const listed = await reader.run(docCommand('how-to/replace-a-disk.md', 'kubectl get pv'));
    for (const volume of volumes) expect(listed).toMatch(new RegExp(`${volume} .* Released`));
  });
});

describeInLab('a store of one member', () => {
  const { reader, namespace, deploy } = readerWithCluster();

  test('from one node to three', async () => {
    reader.save(
      appWith(
        `const garage = new GarageCluster(chart, 'Garage', { replicationFactor: 1, storage: { data }, ${NO_SCHEDULE} });`,
        MEDIA,
      ),
    );
    await reader.run('kubectl create namespace garage');
    await deploy();
    await reader.commit();
    const { key, body } = await namespace.expectS3();

    reader.save(appWith(docCode('how-to/from-one-node-to-three.md', 'replicas: 3'), 'const garage = store;', MEDIA));
    reader.edit('storage: {', `${NO_SCHEDULE}, storage: {`);
    expect(await reader.run(docCommand('how-to/from-one-node-to-three.md', 'plan dist'))).toContain(
      'Join: garage-storage-1, garage-storage-2',
    );
    // `test/cluster/conversions.test.ts` waits the 11 minutes for its end.
    await reader.runUntil(docCommand('how-to/from-one-node-to-three.md', 'kubectl apply'), /S3 is back/);
    await eventually(async () => expect(await (await namespace.s3('garage-key-app')).get(key)).toBe(body));
    expect(Object.keys(await namespace.roles())).toHaveLength(3);
  });
});

describeInLab('a Garage from a Helm chart', () => {
  const { reader, namespace } = readerWithCluster();
  const garage = (...args: string[]) =>
    namespace.kubectl('exec', 'deploy/garage', '-c', 'app', '--', '/garage', ...args);

  // `test/slow/import.test.ts` goes on with the steps that `import` prints.
  test('is taken over', async () => {
    await reader.run('kubectl create namespace garage');
    await namespace.applyObjects(...generalChart().objects);
    const [id] = (await eventually(() => garage('node', 'id', '--quiet'), 180, 2000)).trim().split('@');
    await eventually(() => garage('layout', 'assign', '--zone=dc1', '--capacity=1G', id));
    await garage('layout', 'apply', '--version=1');
    await eventually(() => garage('bucket', 'create', 'photos'));

    await reader.run(docCommand('how-to/take-over-a-store.md', 'import'));
    expect(reader.read('main.ts')).toContain(id);
    expect(reader.read('main.ts')).toContain("'photos'");
    expect(await reader.run(docCommand('how-to/take-over-a-store.md', 'doctor'))).toMatch(/ok +Secrets/);
  });
});
