import type { Kubernetes } from './clients/kubernetes';
import { NotYet } from './errors';
import { conceal } from './log';
import type { SecretRef } from '../spec/store';

export const encode = (text: string): string => Buffer.from(text).toString('base64');

/** Waits for the entry, since External Secrets or Sealed Secrets may make it a little later. */
export async function readSecret(kubernetes: Kubernetes, { name, key }: SecretRef, purpose: string): Promise<string> {
  const secret = await kubernetes.get('Secret', name);
  const where = `the Secret ${kubernetes.namespace}/${name}, for ${purpose},`;
  if (!secret) {
    throw new NotYet(`${where} does not exist`, `Create it with the key '${key}', or correct the reference.`);
  }
  const value = secret.data?.[key];
  if (!value) throw new NotYet(`${where} has no key '${key}'`, 'Add that key, or correct the reference.');
  return conceal(Buffer.from(value, 'base64').toString());
}
