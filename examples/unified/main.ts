// Storage in three zones, with two gateways in front.
import { App, Chart, Size } from 'cdk8s';
import { GarageCluster } from 'cdk8s-garage';

const app = new App();
const chart = new Chart(app, 'unified', { namespace: 'garage', disableResourceNameHashes: true });

const garage = new GarageCluster(chart, 'Garage', {
  storage: { zones: ['a', 'b', 'c'], data: { size: Size.gibibytes(100) } },
  gateway: { replicas: 2 },
});
garage.addBucket('media').grantReadWrite(garage.addKey('app'));

app.synth();
