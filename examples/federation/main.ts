// Three sites that share one layout. Each chart goes to its own Kubernetes cluster.
import { App, Chart, Size } from 'cdk8s';
import { GarageCluster, GarageRpc } from 'cdk8s-garage';
import { Secret } from 'cdk8s-plus-28';

const app = new App();

const names = ['east', 'north', 'west'];

for (const site of names) {
  const chart = new Chart(app, site, { namespace: `garage-${site}`, disableResourceNameHashes: true });
  const secret = Secret.fromSecretName(chart, 'Shared', 'federation');
  const tokenOf = (name: string) => ({ secret, key: `${name}-admin-token` });
  const sites = names.map((name) => ({
    name,
    adminEndpoint: `https://admin.${name}.example.com`,
    adminToken: tokenOf(name),
  }));
  new GarageCluster(chart, 'Garage', {
    federation: { site, sites },
    rpcSecret: { secret, key: 'rpc-secret' },
    adminToken: tokenOf(site),
    storage: {
      replicas: 1,
      zone: site,
      data: { size: Size.gibibytes(100) },
      rpc: GarageRpc.nodePort({ hosts: [`nodes.${site}.example.com`], basePort: 30901 }),
    },
  });
}

app.synth();
