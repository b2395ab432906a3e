// The command line against real Kubernetes and Garage, through kubectl's own port-forward.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Duration, JsonPatch, Size } from 'cdk8s';
import { Namespace as NamespaceObject, Secret } from 'cdk8s-plus-28';
import { commandsAs, commandsIn, saying } from './cli';
import { exec, Namespace, testInLab } from './namespace';
import { GarageBackup, GarageLocation, GarageNodePool, GarageRoles } from '../../src';
import { appOf, data, loneStore, newChart, newStore, secretValue, withMedia } from '../support/app';
import { scratch } from '../support/cli';
import { eventually } from '../support/eventually';
import { review } from '../support/review';

testInLab(
  'status, access, exec, run, logs and leftovers, through the life of a store that is not named garage',
  async () => {
    const namespace = await Namespace.create();
    const cli = commandsIn(namespace);
    const store = ({ importing = false, removing = false } = {}) => {
      const provisioner = { suspendSchedule: true, timeout: Duration.seconds(importing ? 5 : 600) };
      const cluster = loneStore({ name: 'files', gateway: { replicas: 2 }, provisioner }, namespace.chart());
      const media = cluster.addBucket('media', { maxObjects: 4, maxSize: Size.mebibytes(1) });
      media.grantReadWrite(cluster.addKey('app'));
      if (!removing) media.grantRead(cluster.addKey('reader'));
      if (importing) {
        media.grantRead(
          cluster.addKey('old', { importFrom: { secret: Secret.fromSecretName(cluster, 'Old', 'old') } }),
        );
      }
      if (removing) cluster.remove('files-gateway-1');
      const [from, to] = [media, cluster.addBucket('vault')].map((bucket) => GarageLocation.bucket(bucket));
      new GarageBackup(cluster, 'Nightly', { from, to, suspendSchedule: true });
      new GarageRoles(cluster, 'Roles', { cluster });
      cluster.acknowledge('garage-loses-data', 'the test also runs on Garage 2.2');
      return cluster;
    };
    expect(await cli('status')).toMatchObject(saying(2, /is not installed/, 'stderr'));
    await namespace.apply(store());
    await namespace.expectJob(store().provisioner.jobName, 300);

    const script = `import boto3, sys; boto3.client('s3').put_object(Bucket='media', Key='a', Body=b'hello'); print('put'); sys.exit(7)`;
    const withProfile = commandsIn(namespace, { AWS_PROFILE: 'absent', AWS_SESSION_TOKEN: 'of another key' });
    expect(await withProfile('exec', '--key', 'app', '--', process.env.BOTO3_PYTHON!, '-c', script)).toMatchObject({
      status: 7,
      stdout: 'put\n',
      stderr: '',
    });
    expect(await (await namespace.s3('files-key-reader')).get('a')).toBe('hello');
    const refused = await cli(
      'exec',
      '--key',
      'reader',
      '--format=json',
      '--',
      process.env.BOTO3_PYTHON!,
      '-c',
      script,
    );
    expect([refused.json().exitCode, refused.stderr]).toEqual([1, expect.stringContaining('AccessDenied')]);
    expect(refused.stdout + refused.stderr).not.toContain(
      (await namespace.secret('files-key-reader')).AWS_SECRET_ACCESS_KEY,
    );

    expect(await cli('run', 'nightly')).toMatchObject(saying(0, /done: the backup \w+ is verified .*: 1 objects/));
    expect(await cli('logs', 'nightly')).toMatchObject(saying(0, /is verified/));
    await eventually(async () => {
      const { usage, backups, checkedAt, ok } = (await cli('status', '--format=json')).json();
      expect(usage.buckets[0]).toEqual({
        name: 'media',
        id: expect.stringMatching(/^[\da-f]{64}$/),
        objects: 1,
        bytes: 5,
        maxBytes: 2 ** 20,
        maxObjects: 4,
        quotaShare: 0.25,
      });
      expect([ok, usage.capacityBytes, usage.freeBytes > 2 ** 20, Date.parse(checkedAt) > 0]).toEqual([
        true,
        2 ** 30,
        true,
        true,
      ]);
      expect(backups).toMatchObject([{ name: 'nightly', lastSuccess: expect.any(String) }]);
    }, 60);
    expect(await cli('status', '--all')).toMatchObject(
      saying(0, /is well[^]*files-storage-0 .* up +1 GiB[^]*media +1 +5 B +1 MiB, 4 objects +25%/),
    );

    expect(await cli('access', '--key', 'reader')).toMatchObject(saying(0, /1 grant[^]*media +reader +GK\w+ +read\n/));
    const admin = (call: string, body?: object) => namespace.admin(call, body, 'files');
    const [{ id: bucketId }, stray] = [
      await admin('GetBucketInfo?globalAlias=media'),
      await admin('CreateKey', { name: 'by\nhand' }),
    ];
    expect(await cli('access')).toMatchObject(saying(1, /- +by\\u000ahand +GK\w+ +none +NOT DECLARED\n/));
    for (const accessKeyId of [stray.accessKeyId, (await namespace.secret('files-key-reader')).AWS_ACCESS_KEY_ID]) {
      await admin('AllowBucketKey', { bucketId, accessKeyId, permissions: { write: true } });
    }
    expect(await cli('access', '--bucket', 'media')).toMatchObject(
      saying(1, /by\\u000ahand .*NOT DECLARED: write[^]*reader .*read, write +NOT DECLARED: write/),
    );
    expect((await cli('run', '--format=json')).json()).toMatchObject({
      outcome: 'succeeded',
      log: expect.stringContaining('done: '),
    });
    const { grants } = (await cli('access', '--format=json')).json();
    expect(grants.filter(({ undeclared }) => undeclared.length > 0)).toMatchObject([{ key: 'by\nhand' }]);

    await namespace.kubectl('create', 'rolebinding', 'viewer', '--role=files-viewer', '--user=viewer');
    const viewer = commandsAs('viewer', namespace);
    expect(await viewer('status')).toMatchObject(
      saying(0, /Not seen: space and usage: you lack the right to get secrets \(files-admin-token\)/),
    );
    expect(await viewer('run')).toMatchObject(
      saying(2, /you lack the right to create jobs in the namespace/, 'stderr'),
    );
    await namespace.kubectl('create', 'role', 'secrets', '--verb=get', '--resource=secrets');
    await namespace.kubectl('create', 'rolebinding', 'secrets', '--role=secrets', '--user=viewer');
    expect(await viewer('access')).toMatchObject(
      saying(2, /you lack the right to (create|get) pods\/portforward/, 'stderr'),
    );

    await namespace.deployToFail(store({ importing: true }));
    expect(await cli('run')).toMatchObject(saying(1, /failed: key old: .*does not exist/));
    await namespace.kubectl('delete', 'jobs', '--all', '--cascade=foreground');
    expect(await viewer('logs')).toMatchObject(saying(1, /step: store[^]*failed: key old: .*does not exist/));
    expect(await cli('leftovers')).toMatchObject(saying(0, /No object/));
    await namespace.deploy(store({ removing: true }));
    expect(await cli('logs')).toMatchObject(saying(0, /done: /));
    expect(await cli('logs', '--failed')).toMatchObject(saying(1, /failed: key old: .*does not exist/));

    const cleanUp = async () => {
      const { leftovers, commands } = (await cli('leftovers', '--format=json')).json();
      await exec('sh', ['-ec', commands.join('\n')]);
      return leftovers.map(({ name }) => name).sort();
    };
    expect(await cleanUp()).toEqual(['files-key-reader', 'meta-files-gateway-1-0']);
    expect(await eventually(async () => (await namespace.s3('files-key-app')).get('a'), 30)).toBe('hello');
    await namespace.setSecret('mine', { a: 'b' });
    await exec('kubectl', ['delete', '--ignore-not-found', '-f', '-'], appOf(store({ removing: true })).synthYaml());
    expect(await cli('leftovers')).toMatchObject(
      saying(1, /is not installed[^]*data-files-storage-0-0 +it holds the store's data/),
    );
    await cleanUp();
    const left = await namespace.kubectl('get', 'secrets,configmaps,pvc,leases,statefulsets', '-o', 'name');
    expect(left.trim().split('\n')).toEqual(['secret/mine', 'configmap/kube-root-ca.crt']);
  },
);

function folderOf(construct) {
  const folder = scratch();
  writeFileSync(join(folder, 'app.yaml'), appOf(construct).synthYaml());
  return folder;
}

testInLab('leftovers gives no command for the only copy, or for a Secret that others need', async () => {
  const namespace = await Namespace.create();
  const cli = commandsIn(namespace);
  const store = (replicas: number, secretName: string, provisioner = {}) => {
    const garage = loneStore(
      { storage: { replicas, data }, provisioner: { suspendSchedule: true, ...provisioner } },
      namespace.chart(),
    );
    garage.addBucket('media').grantRead(garage.addKey('app', { secretName }));
    return garage;
  };
  const kept = async () => {
    const { leftovers, commands } = (await cli('leftovers', '--format=json')).json();
    expect(commands).toEqual([]);
    return Object.fromEntries(leftovers.map(({ name, keep }) => [name, keep]));
  };
  await namespace.deploy(store(2, 'first'));
  await namespace.kubectl('patch', 'secret', 'first', '-p', '{"stringData":{"RESTIC_PASSWORD":"a"}}');
  await namespace.deploy(store(2, 'second'));
  await namespace.deploy(store(2, 'third'));
  expect(await kept()).toEqual({
    first: expect.stringContaining('RESTIC_PASSWORD'),
    second: expect.stringContaining('still works'),
  });

  await namespace.kubectl('delete', 'statefulset', 'garage-storage-1', '--cascade=foreground');
  await namespace.deployToFail(store(1, 'third'));
  expect(await kept()).toMatchObject({
    'data-garage-storage-1-0': expect.stringContaining('garage-storage-1 is not drained'),
  });
  await namespace.deploy(store(1, 'third', { paused: true }));
  expect(await cli('run')).toMatchObject(saying(2, /is paused/));
  await namespace.kubectl('delete', 'statefulset', 'garage-storage-0', '--cascade=foreground');
  expect(await cli('status')).toMatchObject(saying(1, /Garage does not answer/));
});

testInLab('doctor names what does not fit, and passes what then installs', async () => {
  const namespace = await Namespace.create();
  const doctor = (construct, cli = commandsIn(namespace)) => cli('doctor', folderOf(construct), '--format=json');
  const problems = async (construct) =>
    (await doctor(construct))
      .json()
      .stores[0].checks.flatMap(({ verdict, message }) => (verdict === 'problem' ? message : []));
  const store = (zone: string, props = {}, chart = namespace.chart()) =>
    withMedia(
      loneStore({ rpcSecret: secretValue(chart, 'rpc', 'value'), storage: { zones: [zone], data, ...props } }, chart),
    );
  const withPool = (cluster) =>
    new GarageNodePool(cluster, 'Pool', {
      cluster,
      hosts: [{ name: 'node-9' }],
      metadataPath: '/m',
      disks: [{ path: '/d', ...data }],
    });

  expect(await problems(withPool(store('x', { storageClassName: 'fast' })))).toEqual(
    [
      /garage-storage-x-0 selects no Node by topology.kubernetes.io\/zone=x; the Nodes have .*a, b, c/,
      /garage-pool selects no Node/,
      /the Node node-9, which does not exist/,
      /no StorageClass fast.*has standard/,
      /garage-pool would be refused: violates PodSecurity "restricted/,
      /Secret .*rpc does not exist; create it, with value/,
    ].map((text) => expect.stringMatching(text)),
  );
  const later = newChart(`${namespace.name}-later`);
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  new NamespaceObject(later, 'Namespace', { metadata: { name: later.namespace, labels } });
  const { stdout } = await commandsIn(new Namespace(later.namespace))(
    'doctor',
    folderOf(withPool(store('a', {}, later))),
  );
  expect(stdout.match(/the pods of \S+ would be refused/g)).toEqual(['the pods of garage-pool would be refused']);

  const unknown = store('a');
  unknown.members[0].service.addJsonPatch(JsonPatch.replace('/kind', 'Servant'));
  expect(await problems(unknown)).toContainEqual(expect.stringContaining('does not know the kind Servant (v1)'));

  await namespace.setSecret('rpc', { value: `${'a'.repeat(64)}\n` });
  expect(await problems(store('a'))).toEqual([expect.stringContaining('not exactly 64 hex digits')]);
  await namespace.setSecret('rpc', { value: 'a'.repeat(64) });
  expect(await doctor(store('a'), commandsAs('nobody', namespace))).toMatchObject(
    saying(2, /you lack the right to list nodes across the cluster/),
  );
  expect((await doctor(store('a'))).status).toBe(0);
  await namespace.deploy(store('a'));
  await namespace.expectS3();
});

test('plan refuses a patch exactly if the API server does', async () => {
  const namespace = await Namespace.create();
  const patched = ([id, path, value]: any[] = []) => {
    const garage = newStore(
      { provisioner: { paused: true }, pod: { nodeSelector: { no: 'node' } } },
      namespace.chart(),
    );
    const { statefulSet, service } = garage.members[0];
    ({ statefulSet, service, binding: garage.provisioner.roleBinding })[id]?.addJsonPatch(JsonPatch.add(path, value));
    return garage;
  };
  await namespace.apply(patched());
  const patches = [
    ['statefulSet', '/spec/podManagementPolicy', 'OrderedReady'],
    ['statefulSet', '/spec/serviceName', 'other'],
    ['statefulSet', '/spec/selector/matchLabels/app.kubernetes.io~1name', 'garage'],
    ['statefulSet', '/spec/volumeClaimTemplates/0/spec/storageClassName', 'other'],
    ['service', '/spec/clusterIP', 'None'],
    ['binding', '/roleRef/name', 'other'],
    ['statefulSet', '/spec/volumeClaimTemplates/0/spec/volumeMode', 'Filesystem'],
    ['statefulSet', '/spec/minReadySeconds', 5],
    ['service', '/spec/sessionAffinity', 'ClientIP'],
  ];
  const expected = patches.map((_, n) => n < 6);
  const isRefused = (patch) =>
    namespace.apply(patched(patch), '--dry-run=server').then(
      () => false,
      (error) => /invalid/.test(error.message),
    );
  expect(await Promise.all(patches.map(isRefused))).toEqual(expected);
  expect(patches.map((patch) => review(patched(), patched(patch))[0].refused)).toEqual(expected);
});
