import type { Inventory } from './inventory';
import type { KeySpec } from '../../spec/access';
import { ANNOTATION, s3Endpoint } from '../../spec/names';
import { hashOf } from '../../spec/published';
import { s3Error, s3Request, type Credentials } from '../clients/s3';
import { Failure, NotYet } from '../errors';
import { log } from '../log';
import type { Run } from '../run';
import { encode } from '../secrets';

export async function ensureKeySecret(
  run: Run,
  inventory: Inventory,
  key: KeySpec,
  credentials: Credentials,
): Promise<void> {
  const { spec, kubernetes } = run;
  const entries = {
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    AWS_ENDPOINT_URL_S3: s3Endpoint(spec),
    AWS_REGION: spec.region,
    S3_ENDPOINT: s3Endpoint(spec),
    S3_REGION: spec.region,
    ...(key.grants.length === 1 && { S3_BUCKET: key.grants[0].bucket }),
  };
  const data = Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, encode(value)]));
  // The shape tells when an entry was dropped, which the entries that are left cannot.
  const annotations = { [ANNOTATION.madeBy]: `${spec.namespace}/${spec.name}`, [ANNOTATION.shape]: hashOf(Object.keys(data)) };
  const live = await kubernetes.get('Secret', key.secretName);
  const differing = Object.keys(data).filter((name) => live?.data?.[name] !== data[name]);
  const marks = live?.metadata.annotations ?? {};
  if (differing.length === 0 && marks[ANNOTATION.shape] === annotations[ANNOTATION.shape]) return;
  const taken = marks[ANNOTATION.madeBy] !== annotations[ANNOTATION.madeBy] && differing.find((name) => live?.data?.[name]);
  if (taken) {
    throw new Failure(`the Secret ${key.secretName} already has an entry ${taken} that this store did not write`, `Choose another 'secretName', or remove that entry.`);
  }

  // A pod starts as soon as its Secret exists, and few clients retry a refusal.
  const answer = await s3Request(inventory.s3, credentials, { method: 'GET', path: '/' });
  if (answer.status !== 200) {
    throw new NotYet(`S3 does not accept it yet: ${s3Error(answer)}`, 'See the logs of the members.');
  }
  await kubernetes.apply('Secret', { metadata: { name: key.secretName, annotations }, data });
  log('change', `wrote the Secret ${kubernetes.namespace}/${key.secretName}`);
}
