import { ApiObject } from 'cdk8s';
import { Namespace } from '../cluster/namespace';
import { loneStore } from '../support/app';
import { eventually } from '../support/eventually';
import { statusOf } from '../support/s3';

const SCRIPT = `
export RCLONE_S3_PROVIDER=Other RCLONE_S3_ENV_AUTH=true RCLONE_S3_ENDPOINT=$S3_ENDPOINT RCLONE_S3_REGION=$S3_REGION
trap exit TERM
while :; do
  rclone -q --retries 1 --low-level-retries 1 --s3-no-check-bucket touch ":s3:$S3_BUCKET/$AWS_ACCESS_KEY_ID" && echo "ok $AWS_ACCESS_KEY_ID" || echo FAILED
  sleep 0.3
done`;

test('a workload restarts onto a rotated key without a failed request', async () => {
  const namespace = await Namespace.create();
  const store = (rotation) => {
    const chart = namespace.chart();
    const garage = loneStore({}, chart);
    const securityContext = {
      runAsUser: 1000,
      runAsNonRoot: true,
      allowPrivilegeEscalation: false,
      capabilities: { drop: ['ALL'] },
      seccompProfile: { type: 'RuntimeDefault' },
    };
    const containers = [
      { name: 'main', image: 'rclone/rclone:1.73.3', command: ['sh', '-c', SCRIPT], securityContext },
    ];
    const spec = {
      selector: { matchLabels: { app: 'web' } },
      template: { metadata: { labels: { app: 'web' } }, spec: { containers } },
    };
    const web = new ApiObject(chart, 'Web', {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: 'web' },
      spec,
    });
    garage.addBucket('media').grantReadWrite(web).rotate(rotation);
    return garage;
  };
  const logOfPod = async () => {
    const { items } = await namespace.get('pods', '-l', 'app=web');
    expect(items).toHaveLength(1);
    const log = await namespace.kubectl('logs', items[0].metadata.name);
    expect(log).toContain('ok');
    return log;
  };
  await namespace.deploy(store({}));
  await eventually(logOfPod);
  const old = await namespace.s3('garage-key-web');
  const oldLog = namespace.kubectl('logs', '--follow', 'deployment/web');

  await namespace.deploy(store({ generation: 2 }));
  const ids = [old.entries.AWS_ACCESS_KEY_ID, (await namespace.secret('garage-key-web')).AWS_ACCESS_KEY_ID];
  const linesOf = (log: string) => [...new Set(log.trim().split('\n'))];
  expect(linesOf(await oldLog)).toEqual([`ok ${ids[0]}`]);
  await namespace.deploy(store({ generation: 2, retiredGeneration: 1 }));
  expect(await statusOf(old.put('x', 'x'))).toBe(403);
  expect(linesOf(await eventually(logOfPod))).toEqual([`ok ${ids[1]}`]);
});
