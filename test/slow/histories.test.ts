import { Duration } from 'cdk8s';
import { APPLIERS } from '../cluster/appliers';
import { fill } from '../cluster/load';
import { Namespace } from '../cluster/namespace';
import { newStore, withMedia } from '../support/app';

test.each(APPLIERS)(
  'a failed change is reverted, and of two quick applies the second wins, under %s',
  async (_, applierFor) => {
    const namespace = await Namespace.create();
    const applier = applierFor(namespace);
    const store = (props = {}, maxObjects = 1000) => withMedia(newStore(props, namespace.chart()), { maxObjects });
    const containers = async () => (await namespace.memberPods()).map(({ spec }) => spec.containers[0]);
    const a = store();
    await applier.apply(a);
    await namespace.expectJob(a.provisioner.jobName);
    const [objects, first] = [await fill(await namespace.s3('garage-key-app')), await containers()];

    const bad = store({ image: 'dxflrs/garage:v2.99.0-absent', provisioner: { timeout: Duration.seconds(45) } });
    await applier.start(bad);
    expect((await namespace.awaitJob(bad.provisioner.jobName)).lastLine).toContain('garage-storage-0 cannot start');
    await objects.expectAllObjects(await namespace.s3('garage-key-app'));
    await (applier.revert?.() ?? applier.apply(a));
    await namespace.expectJob(a.provisioner.jobName);
    expect((await containers()).map(({ image }) => image)).toEqual(first.map(({ image }) => image));
    expect((await namespace.status()).health).toBe('healthy');

    const second = store({ logFilter: 'garage=warn' }, 3000);
    await applier.start(store({ logFilter: 'garage=error' }, 2000));
    await applier.start(second);
    await namespace.expectJob(second.provisioner.jobName);
    expect((await containers()).map(({ env }) => env.find(({ name }) => name === 'RUST_LOG').value)).toEqual(
      Array(3).fill('garage=warn'),
    );
    expect((await namespace.admin('GetBucketInfo?globalAlias=media')).quotas.maxObjects).toBe(3000);
    await objects.expectAllObjects(await namespace.s3('garage-key-app'));
  },
  600_000,
);
