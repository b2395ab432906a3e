import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { App, Chart, Duration } from 'cdk8s';
import { clientsOf } from './load';
import { exec, inLab, Namespace } from './namespace';
import { NODE_IMAGE } from '../../src/spec/images';
import { newStore, withMedia } from '../support/app';

const lifecycleRules = [{ id: 'tmp', prefix: 'tmp/', expireAfter: Duration.days(7) }];
const store = (props = {}) => withMedia(newStore(props, new Chart(new App(), 'chart')), { lifecycleRules });
const testWithBothGarages = inLab && !process.env.LAB_GARAGE_VERSION ? test : test.skip;

/** Installs what that release made of `store()`. */
async function installReleased(release: string) {
  const yaml = `${gunzipSync(readFileSync(join(__dirname, `store-of-${release}.yaml.gz`)))}`;
  const namespace = await Namespace.create();
  await namespace.applyYaml(yaml, '--namespace', namespace.name);
  await namespace.expectJob(/name: (garage-provision-\w+)/.exec(yaml)![1]);
  return namespace;
}

/** By one apply and under load. Resolves to the snapshots and restarts in the Job's log. */
async function upgrade(namespace: Namespace) {
  const s3 = await namespace.s3('garage-key-app');
  const [clients, roles] = [await clientsOf(namespace), await namespace.roles()];
  const log = await namespace.deploy(store(), '--namespace', namespace.name);
  await clients.expectServed();
  const nodes = Object.values<any>((await namespace.admin('GetNodeInfo?node=*')).success);
  expect(nodes.map(({ garageVersion }) => garageVersion)).toEqual(Array(3).fill(expect.stringContaining('2.5.0')));
  expect(await namespace.roles()).toEqual(roles);
  expect(await namespace.secret('garage-key-app')).toMatchObject(s3.entries);
  const { lifecycleRules: rules } = await namespace.admin('GetBucketInfo?globalAlias=media');
  expect(rules).toMatchObject([{ ID: 'tmp', Filter: { Prefix: 'tmp/' } }]);
  return log.match(/took a snapshot|restarting member/g);
}

const ONE_ROLL = Array(3).fill('restarting member');

testWithBothGarages('a store of release 1.0 goes to Garage 2.5 in one roll, and does not go back', async () => {
  await exec('lab', ['image', 'alias', NODE_IMAGE, 'node:22-alpine']);
  const namespace = await installReleased('1.0');
  expect(await upgrade(namespace)).toEqual([...Array(3).fill('took a snapshot'), ...ONE_ROLL]);

  // The snapshot from before the upgrade is where a restore now looks.
  const { spec } = await namespace.get('pvc', 'data-garage-storage-0-0');
  const snapshots = `"$LAB_HOME"/cluster/node-*/root/var/lib/volumes/${spec.volumeName}/snapshots`;
  expect(await exec('sh', ['-c', `ls ${snapshots}/*`])).toBe('db.lmdb\n');

  const pods = async () => (await namespace.memberPods()).map(({ metadata }) => metadata.uid);
  const [upgraded, back] = [await pods(), store({ image: 'mirror.example/s3:v2.2.0' })];
  await namespace.apply(back, '--namespace', namespace.name);
  expect((await namespace.awaitJob(back.provisioner.jobName)).lastLine).toContain('one-way-upgrade');
  expect(await pods()).toEqual(upgraded);
  await namespace.expectS3();
});

testWithBothGarages('a store of release 1.1 upgrades in one roll', async () => {
  expect(await upgrade(await installReleased('1.1'))).toEqual(ONE_ROLL);
});
