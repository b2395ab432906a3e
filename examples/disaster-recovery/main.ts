// The commit after a bad day: a database put back from a snapshot, and a bucket as it was before.
import { App, Chart, Size } from 'cdk8s';
import { GarageLocation, GarageProfile, GarageRestore } from 'cdk8s-garage';
import { Secret } from 'cdk8s-plus-28';

const app = new App();
const chart = new Chart(app, 'disaster-recovery', { namespace: 'garage', disableResourceNameHashes: true });
const garage = GarageProfile.singleNode(chart, 'Garage', { size: Size.gibibytes(100) });
garage.acknowledge('factor-one', 'backed up every night');

const asOf = new Date('2026-12-01T00:00:00Z');
garage.restoreMetadata('garage-storage-0', { id: 'december', asOf });

const credentials = Secret.fromSecretName(chart, 'Offsite', 'offsite');
new GarageRestore(chart, 'Media', {
  from: GarageLocation.s3({
    endpoint: 'https://s3.example.net',
    bucket: 'vault',
    prefix: 'backups/media',
    credentials,
  }),
  to: GarageLocation.bucket(garage.addBucket('media')),
  asOf,
});

app.synth();
