// Takes over a store of Garage's Helm chart, and imports a bucket from MinIO.
import { App, Chart, Size } from 'cdk8s';
import { GarageCluster, GarageCopy, GarageEngine, GarageLocation, GarageNode } from 'cdk8s-garage';
import { Secret } from 'cdk8s-plus-28';

const app = new App();
const chart = new Chart(app, 'moving-in', { namespace: 'garage', disableResourceNameHashes: true });

const cluster = new GarageCluster(chart, 'Store', {
  image: 'docker.io/dxflrs/garage:v2.3.0',
  engine: GarageEngine.LMDB,
  replicationFactor: 2,
  rpcSecret: { secret: Secret.fromSecretName(chart, 'Rpc', 'kept-rpc-secret'), key: 'rpcSecret' },
});
[
  '563e1ac825ee3323aa441e72c26d1030d6d4414aeb3dd25287c531e7fc2bc95d',
  '86f0f26ae4afbd59aaf9cfb059eefac844951efd5b8caeec0d53f4ed6c85f332',
].forEach((nodeId, n) => {
  new GarageNode(chart, `Node-${n}`, {
    cluster,
    nodeId,
    zone: 'dc1',
    takesOverFrom: `garage-${n}`,
    metadata: { existingClaim: `meta-garage-${n}` },
    data: { existingClaim: `data-garage-${n}`, size: Size.gibibytes(100) },
  });
});

const credentials = Secret.fromSecretName(chart, 'Minio', 'minio');
new GarageCopy(chart, 'Import', {
  from: GarageLocation.s3({
    endpoint: 'http://minio.minio.svc:9000',
    bucket: 'photos',
    provider: 'Minio',
    credentials,
  }),
  to: GarageLocation.bucket(cluster.addBucket('photos')),
});

app.synth();
