// The Secrets that hold keys and tokens.
import { keyInfo, s3AccessOf } from './inventory';
import type { KeyContext } from './key-rights';
import type { KeyInfo } from '../../clients/admin-types';
import { Failure } from '../../clients/errors';
import { Forbidden } from '../../clients/kubernetes';
import type { Credentials } from '../../clients/s3/request';
import { isBucketId, qualifiedName, type KeySpec } from '../../spec/access';
import { ANNOTATION, madeByLabel, s3Endpoint } from '../../spec/names';
import { hashOf } from '../../spec/published';
import {
  hasPlaceholder,
  isLaterEntry,
  placeholdersIn,
  render,
  templatesOf,
  type SecretValues,
} from '../../spec/secret-template';
import { websiteUrlOf } from '../../spec/website';
import type { Action } from '../planning/actions';
import { all, orFailure } from '../planning/snapshot';
import type { RunState } from '../planning/stage';
import { RoleMissing } from '../state/memory';
import { record } from '../state/transitions';
import { secretEntry } from '../topology/endpoints';

interface Content {
  name: string;
  namespace?: string;
  entries: Record<string, string>;
  type?: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

/** Until a tenant's chart is applied, the Job has no right in its namespace. */
function inNamespace<Value>(namespace: string | undefined, secretName: string, ask: () => Value): Value {
  const value = orFailure(ask);
  if (!(value instanceof Failure)) return value;
  throw namespace && value instanceof Forbidden ? new RoleMissing(namespace, secretName) : value;
}

export function importedCredentials(run: RunState, { importFrom, namespace }: KeySpec): Credentials {
  const { name, idKey, secretKey } = importFrom!;
  const [accessKeyId, secretAccessKey] = inNamespace(namespace, name, () =>
    all([idKey, secretKey], (key) => secretEntry(run, { name, key }, 'its import', namespace).trim()),
  );
  return { accessKeyId, secretAccessKey };
}

export const websiteFor = ({ spec }: RunState, key: KeySpec): string | undefined =>
  key.secret && hasPlaceholder(key, 'websiteUrl') ? websiteUrlOf(spec, key.grants[0]?.bucket) : undefined;

/** Its entries as they should be. Those that hold the secret are right only if `info` has it. */
function entriesOf({ run, inventory, key }: KeyContext, info: KeyInfo): Record<string, string> {
  const endpoint = key.secret?.endpoint ?? s3Endpoint(run.spec);
  const [scheme, host] = endpoint.split('://');
  const { bucket = '', localAlias } = key.grants[0] ?? {};
  const values: SecretValues = {
    accessKeyId: info.accessKeyId,
    secretAccessKey: info.secretAccessKey ?? '',
    endpoint,
    scheme,
    host,
    insecure: String(scheme === 'http'),
    region: run.spec.region,
    websiteUrl: websiteFor(run, key) ?? '',
    bucket: localAlias ?? (isBucketId(bucket) ? (inventory.aliases.get(bucket)?.[0] ?? '') : bucket),
  };
  return Object.fromEntries(
    Object.entries(templatesOf(key)).map(([entry, template]) => [entry, render(template, values)]),
  );
}

const confidentialEntries = (key: KeySpec): string[] =>
  Object.entries(templatesOf(key))
    .filter(([, template]) => placeholdersIn(template).includes('secretAccessKey'))
    .map(([entry]) => entry);

/** It also covers what they are made from, so that it does not outlive a change of that. */
export function secretHashOf(context: KeyContext, info: KeyInfo, entries = entriesOf(context, info)): string {
  const blank = entriesOf(context, { ...info, secretAccessKey: '' });
  const hasSecret = confidentialEntries(context.key);
  // With no such entry, nothing else would tell one imported secret from another.
  const values = hasSecret.length > 0 ? hasSecret.map((entry) => entries[entry]) : info.secretAccessKey;
  return hashOf([info.accessKeyId, hasSecret.map((entry) => [entry, blank[entry]]), values]);
}

/** Asking Garage for a secret costs a call for each key, which a Secret that is as it was written does not need. */
function isIntact(context: KeyContext, info: KeyInfo): boolean {
  const { run, key, recorded } = context;
  const { secretName: name = '', namespace } = key;
  const { data = {} } = inNamespace(namespace, name, () => run.snapshot.object('Secret', name, namespace)) ?? {};
  const held = confidentialEntries(key).map((entry) => [entry, Buffer.from(data[entry] ?? '', 'base64').toString()]);
  const entries = { ...entriesOf(context, info), ...Object.fromEntries(held) };
  return (
    secretHashOf(context, info, entries) === recorded.secretHash &&
    planSecret(run, { ...key.secret, name, namespace, entries }).length === 0
  );
}

export function planKeySecret(context: KeyContext, listed: KeyInfo): Action[] {
  const { run, inventory, key } = context;
  const { secretName: name, expiresAt, namespace } = key;
  if (!name || (!listed.secretAccessKey && isIntact(context, listed))) return [];
  const info = listed.secretAccessKey ? listed : keyInfo(run, inventory.adminFor(key.name), listed.accessKeyId);
  const writing = planSecret(run, { ...key.secret, name, namespace, entries: entriesOf(context, info) });
  const hasExpired = expiresAt && Date.parse(expiresAt) <= run.now;
  return [
    ...(writing.length === 0 || hasExpired ? [] : [{ do: 'proveKey', access: s3AccessOf(run, info) } as const]),
    ...writing,
    ...record(run.ledger, 'updateKey', qualifiedName(key), { secretHash: secretHashOf(context, info) }),
  ];
}

/** Writes the Secret if it differs. The entries of others stay, and are never overwritten. */
export function planSecret({ spec, snapshot }: RunState, content: Content): Action[] {
  const { name, namespace, entries, type } = content;
  const labels = { ...content.labels, ...madeByLabel(spec.name) };
  const live = inNamespace(namespace, name, () => snapshot.object('Secret', name, namespace));
  const maker = `${spec.namespace}/${spec.name}`;
  const { [ANNOTATION.madeBy]: madeBy, [ANNOTATION.entries]: written = '' } = live?.metadata.annotations ?? {};
  const isOthers = (entry: string): boolean =>
    !!live?.data?.[entry] && !(madeBy === maker && written.split(',').includes(entry));
  const data = Object.fromEntries(
    Object.entries(entries)
      .filter(([entry]) => !(isLaterEntry(entry, entries) && isOthers(entry)))
      .map(([entry, value]) => [entry, Buffer.from(value).toString('base64')]),
  );
  const annotations: Record<string, string> = {
    ...content.annotations,
    [ANNOTATION.madeBy]: maker,
    // These tell when something was dropped, which what is left cannot.
    [ANNOTATION.shape]: hashOf([type, content.labels, content.annotations]),
    [ANNOTATION.entries]: Object.keys(data).join(),
  };
  const differing = (wanted: Record<string, string> = {}, held: Record<string, string> = {}): string[] =>
    Object.keys(wanted).filter((key) => wanted[key] !== held[key]);
  const changed = differing(data, live?.data);
  if (
    [...changed, ...differing(labels, live?.metadata.labels), ...differing(annotations, live?.metadata.annotations)]
      .length === 0
  ) {
    return [];
  }
  const taken = changed.find(isOthers);
  if (taken) {
    throw new Failure(
      `the Secret ${name} already has an entry ${taken} that this store did not write`,
      `Choose another 'secretName', or remove that entry.`,
    );
  }
  const says = `wrote the Secret ${namespace ?? spec.namespace}/${name}`;
  return [{ do: 'applySecret', namespace, secret: { metadata: { name, labels, annotations }, type, data }, says }];
}
