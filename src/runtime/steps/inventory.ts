import { objectNames } from '../../spec/names';
import type { Admin } from '../clients/admin';
import { hostPort } from '../clients/http';
import type { S3Target } from '../clients/s3';
import { NotYet } from '../errors';
import { adminOfStore } from '../members';
import type { Run } from '../run';

/** What Garage holds, from two calls whatever its size. */
export interface Inventory {
  admin: Admin;
  s3: S3Target;
  /** Bucket ids by global alias. */
  buckets: Map<string, string>;
  bucketIds: Set<string>;
  /** Key names by id. */
  keys: Map<string, string>;
}

export async function takeInventory(run: Run): Promise<Inventory> {
  const admin = await adminOfStore(run);
  const [buckets, keys, s3] = await Promise.all([admin.read('ListBuckets'), admin.read('ListKeys'), s3Target(run)]);
  return {
    admin,
    s3,
    buckets: new Map(buckets.flatMap(({ id, globalAliases }) => globalAliases.map((alias) => [alias, id]))),
    bucketIds: new Set(buckets.map(({ id }) => id)),
    keys: new Map(keys.map(({ id, name }) => [id, name])),
  };
}

async function s3Target({ spec, kubernetes }: Run): Promise<S3Target> {
  const name = objectNames(spec.name).s3Service;
  const service = await kubernetes.get('Service', name);
  if (!service) throw new NotYet(`the Service ${name} does not exist`, 'Apply all of the manifests.');
  return { url: `http://${hostPort(service.spec.clusterIP, spec.server.ports.s3)}`, region: spec.region };
}
