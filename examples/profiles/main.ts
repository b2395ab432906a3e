// Stores with the choices made, each in a chart of its own.
import { App, Chart, Size } from 'cdk8s';
import { GarageProfile } from 'cdk8s-garage';

const app = new App();

const chart = (name: string) => new Chart(app, name, { namespace: name, disableResourceNameHashes: true });
const size = Size.gibibytes(50);

GarageProfile.singleNode(chart('single-node'), 'Garage', { size }).acknowledge('factor-one', 'backed up elsewhere');
GarageProfile.lightweight(chart('lightweight'), 'Garage', { size, storageClassName: 'local-path' });
GarageProfile.system(chart('system'), 'Garage', { size });
GarageProfile.ephemeral(chart('ephemeral'), 'Garage');

app.synth();
