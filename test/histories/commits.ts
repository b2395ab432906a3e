// Random commits to one store, and the app that each stands for.
import { Duration } from 'cdk8s';
import fc from 'fast-check';
import { GarageAccess, GarageAdminToken, GarageBucket, GarageKey, GarageReferenceGrant } from '../../src';
import { appOf, loneStore, newChart } from '../support/app';

export type Rights = 'none' | 'read' | 'write' | 'both';

export interface Key {
  generation: number;
  /** What becomes of the generations before. Those that are kept have the default grace. */
  earlier: 'kept' | 'expired' | 'retired';
  main: Rights;
  side: Rights;
  readsAll: boolean;
}

export interface Commit {
  main?: { name: string; renamedFrom?: string; aliases?: string[] };
  side: boolean;
  /** Each bucket that it declares is one. */
  websites: boolean;
  deletes?: string;
  keys: { app?: Key; other?: Key };
  tenant?: Rights;
  /** The tenant's namespace is being deleted while this commit is live. */
  tenantLeaves: boolean;
  token: boolean;
}

const rights = fc.constantFrom<Rights>('none', 'read', 'write', 'both');
const key = fc.record<Key>({
  generation: fc.integer({ min: 1, max: 3 }),
  earlier: fc.constantFrom('kept', 'expired', 'retired'),
  main: rights,
  side: rights,
  readsAll: fc.constantFrom(false, false, false, true),
});
const mostly = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { nil: undefined, freq: 4 });

export const commit = fc.record<Commit>({
  main: mostly(
    fc.constantFrom(
      { name: 'media' },
      { name: 'photos', renamedFrom: 'media', aliases: ['media'] },
      { name: 'photos', renamedFrom: 'media' },
      { name: 'photos' },
      { name: 'media', renamedFrom: 'photos' },
    ),
  ),
  side: fc.boolean(),
  deletes: fc.constantFrom(undefined, 'media', 'photos', 'side'),
  keys: fc.record({ app: mostly(key), other: mostly(key) }),
  tenant: mostly(rights),
  token: fc.boolean(),
  websites: fc.boolean(),
  tenantLeaves: fc.constantFrom(false, false, false, true),
});

const GRANTS = { read: 'grantRead', write: 'grantWrite', both: 'grantReadWrite' };

export const declaredNames = ({ main, side, tenant }: Commit) => [
  ...(main ? [main.name, ...(main.aliases ?? [])] : []),
  ...(side ? ['side'] : []),
  ...(tenant ? ['shop-files'] : []),
];

export function storeAt(state: Commit) {
  const garage = loneStore({ provisioner: { timeout: Duration.seconds(20) } });
  const grant = (bucket, to, wanted: Rights) => bucket && wanted !== 'none' && bucket[GRANTS[wanted]](to);
  garage.acknowledge('key-access', 'a test');
  const website = state.websites ? {} : undefined;
  const main = state.main && garage.addBucket('main', { ...state.main, website });
  const side = state.side && garage.addBucket('side', { website });
  if (state.deletes && ![...declaredNames(state), state.main?.renamedFrom].includes(state.deletes)) {
    garage.deleteBucket(state.deletes);
  }
  for (const [name, each] of Object.entries(state.keys).filter(([, value]) => value)) {
    const { generation, earlier, readsAll } = each;
    const made = garage.addKey(name, {
      generation,
      retiredGeneration: earlier === 'retired' && generation > 1 ? generation - 1 : undefined,
      gracePeriod: earlier === 'expired' && generation > 1 ? Duration.seconds(1) : undefined,
      allBuckets: readsAll ? GarageAccess.READ : undefined,
    });
    grant(main, made, each.main);
    grant(side, made, each.side);
  }
  if (state.token) new GarageAdminToken(garage, 'Ci', { cluster: garage, scopes: ['ListBuckets'] });
  if (state.tenant) {
    const shop = newChart('shop', appOf(garage));
    new GarageReferenceGrant(garage, 'Teams', { cluster: garage, namespaces: ['shop'] });
    grant(
      new GarageBucket(shop, 'shop-files', { cluster: garage, website }),
      new GarageKey(shop, 'web', { cluster: garage }),
      state.tenant,
    );
  }
  return garage;
}
