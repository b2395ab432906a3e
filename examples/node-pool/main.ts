// Members on the Nodes' own disks: some listed by name, and some chosen by label.
import { App, Chart, Size } from 'cdk8s';
import { GarageCluster, GarageNodePool } from 'cdk8s-garage';

const app = new App();
const chart = new Chart(app, 'node-pool', { namespace: 'garage', disableResourceNameHashes: true });

const garage = new GarageCluster(chart, 'Garage');
new GarageNodePool(chart, 'Hdd', {
  cluster: garage,
  hosts: [
    { name: 'node-1', zone: 'a' },
    { name: 'node-2', zone: 'b' },
    { name: 'node-3', zone: 'c' },
  ],
  metadataPath: '/mnt/ssd/garage',
  disks: [
    { name: 'hdd1', path: '/mnt/hdd1/garage', size: Size.tebibytes(4) },
    { name: 'hdd2', path: '/mnt/hdd2/garage', size: Size.tebibytes(4) },
  ],
});
new GarageNodePool(chart, 'Spare', {
  cluster: garage,
  selector: { 'example.com/garage': 'spare' },
  zoneFromNodeLabel: 'topology.kubernetes.io/zone',
  metadataPath: '/srv/garage/meta',
  disks: [{ path: '/srv/garage/data', size: Size.tebibytes(1) }],
});
garage.addBucket('media').grantReadWrite(garage.addKey('app'));

app.synth();
