import { randomBytes } from 'node:crypto';
import { Namespace } from './namespace';
import { GarageRpc } from '../../src';
import { data, newStore, secretValue } from '../support/app';

/** East has two members and west one, so at factor 3 west can be lost. */
export async function twoSites() {
  const namespaces = { east: await Namespace.create(), west: await Namespace.create() };
  const shared = { rpc: randomBytes(32).toString('hex'), token: randomBytes(16).toString('hex') };
  for (const namespace of Object.values(namespaces)) await namespace.setSecret('sites', shared);
  const store = (
    site: 'east' | 'west',
    rpc = GarageRpc.address(`{member}.${namespaces[site].name}.svc:3901`),
    replicas = site === 'east' ? 2 : 1,
    { absentSites = [] as string[], goneSite = '', ...props } = {},
  ) => {
    const chart = namespaces[site].chart();
    const [rpcSecret, adminToken] = [secretValue(chart, 'sites', 'rpc'), secretValue(chart, 'sites', 'token')];
    const sites = [
      ...Object.entries(namespaces)
        .filter(([name]) => name !== goneSite)
        .map(([name, other]) => [name, `garage-admin.${other.name}`]),
      ...absentSites.map((name) => [name, `${name}.${namespaces[site].name}`]),
    ].map(([name, service]) => ({ name, adminToken, adminEndpoint: `http://${service}.svc:3903` }));
    const storage = { replicas, zone: site, data, rpc };
    const garage = newStore({ rpcSecret, adminToken, federation: { site, sites }, storage, ...props }, chart);
    garage.addBucket(site).grantReadWrite(garage.addKey('app'));
    return garage;
  };
  return { ...namespaces, store };
}
