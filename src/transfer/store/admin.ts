// The store's Admin API, for the pods that are given it.
import { Admin } from '../../clients/admin';
import type { Reads, Writes } from '../../clients/admin-types';
import { retrying } from '../../clients/s3/errors';
import type { S3Folder } from '../../clients/s3/folder';
import { ADMIN_VARIABLES } from '../../spec/transfer-job';

/** Each call costs Garage about 30 ms of CPU, so more would only queue. */
export const CALLS_AT_ONCE = 4;

/** Every call outlasts the restart of a member. */
export class StoreAdmin {
  public readonly once: Admin;

  constructor(token = process.env[ADMIN_VARIABLES.token] ?? '') {
    const { [ADMIN_VARIABLES.endpoint]: url = '', [ADMIN_VARIABLES.ca]: ca } = process.env;
    const target = { name: 'the store', url, ca, token: token.trim(), tokenSource: 'of this pod' };
    this.once = new Admin(target, async () => {});
  }

  public read<Name extends keyof Reads>(name: Name, query?: Record<string, string>): Promise<Reads[Name]> {
    return retrying(() => this.once.read(name, query));
  }

  public write<Name extends keyof Writes>(
    name: Name,
    body?: object,
    query?: Record<string, string>,
  ): Promise<Writes[Name]> {
    return retrying(() => this.once.write(name, body, query));
  }
}

/** A store is known by its buckets' times. S3 tells only those of the buckets that have a name and that the key may use. */
export async function addBirths({ service }: S3Folder, buckets: Reads['ListBuckets']): Promise<void> {
  const births = await service.bucketBirths();
  for (const { id, created, globalAliases } of buckets) {
    for (const name of globalAliases.length > 0 ? globalAliases : [id]) births?.set(name, Date.parse(created));
  }
}
