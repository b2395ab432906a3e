// Finds where the backups are: from the CronJobs that make them or, when the cluster is gone, from flags.
import { readFileSync } from 'node:fs';
import { discoverListings, readListing, type Listing } from './listing';
import { parseJson } from '../../clients/http';
import { openLocation } from '../../clients/s3/location';
import { isHttpUrl } from '../../rules/syntax';
import { containersOf, type Container } from '../../spec/rendered';
import { SETTINGS_VARIABLE, sideVariable, type SideVariable, type TransferSettings } from '../../spec/transfer-job';
import { transferCronJobs } from '../cluster/jobs';
import type { Kubectl } from '../cluster/kubectl';
import { UsageError } from '../command';

/** Somebody is waiting for the answer. */
const RETRIES = 2;

const address = (...parts: (string | undefined)[]): string =>
  parts.flatMap((part) => part?.replace(/\/$/, '') || []).join('/');

export function listAt({
  endpoint = '',
  bucket,
  prefix,
  region,
}: Record<string, string | undefined>): Promise<Listing[]> {
  const { env } = process;
  if (!isHttpUrl(endpoint)) throw new UsageError(`--endpoint is not http(s)://host[:port]; give a plain URL`);
  if (!bucket || !/^[\w.-]+$/.test(bucket)) {
    throw new UsageError(`give the name of the bucket as --bucket, and a folder as --prefix`);
  }
  if (!env.AWS_ACCESS_KEY_ID || !env.AWS_SECRET_ACCESS_KEY) {
    throw new UsageError('--endpoint needs a key; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY');
  }
  const variables: Record<SideVariable, string | undefined> = {
    ENDPOINT: endpoint,
    BUCKET: bucket,
    REGION: region ?? env.AWS_REGION ?? env.AWS_DEFAULT_REGION ?? 'us-east-1',
    ACCESS_KEY_ID: env.AWS_ACCESS_KEY_ID,
    SECRET_ACCESS_KEY: env.AWS_SECRET_ACCESS_KEY,
    CA: env.AWS_CA_BUNDLE && readAuthority(env.AWS_CA_BUNDLE),
  };
  const folder = prefix?.replace(/^\/|\/$/g, '');
  return discoverListings(
    openLocation({ prefix: folder }, (name) => variables[name], RETRIES)(),
    address(endpoint, bucket, folder),
  );
}

function readAuthority(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new UsageError(`AWS_CA_BUNDLE cannot be read (${(error as Error).message}); correct it, or unset it`);
  }
}

export async function listInCluster(kubectl: Kubectl, only?: string): Promise<Listing[]> {
  const backups = transferCronJobs(kubectl).flatMap((cronJob) => {
    const { name } = cronJob.metadata;
    const [container] = containersOf(cronJob);
    const settings = parseJson<TransferSettings>(
      container.env?.find((entry) => entry.name === SETTINGS_VARIABLE)?.value ?? '',
    );
    return settings?.action === 'backup' ? { name, container, settings } : [];
  });
  const chosen = backups.filter(({ name }) => name === (only ?? name));
  if (chosen.length === 0) {
    const choice =
      backups.length > 0 ? `choose from ${backups.map(({ name }) => name).join(', ')}` : 'check --namespace';
    throw new UsageError(
      `no CronJob here makes ${only ? `the backup '${only}'` : 'backups'}; ${choice}, or give --endpoint and --bucket`,
    );
  }
  const listings: Listing[] = [];
  for (const { name, container, settings } of chosen) {
    listings.push(...(await listOf(kubectl, name, container, settings)));
  }
  return listings;
}

async function listOf(
  kubectl: Kubectl,
  backup: string,
  container: Container,
  { to }: TransferSettings,
): Promise<Listing[]> {
  const variable = variablesOf(kubectl, container);
  const endpoint = variable('ENDPOINT')!;
  const listThrough = async (reachable: string): Promise<Listing[]> => {
    const open = openLocation(to, (name) => (name === 'ENDPOINT' ? reachable : variable(name)), RETRIES);
    const listings: Listing[] = [];
    for (const bucket of container.args ?? [undefined]) {
      listings.push(
        await readListing(open(bucket), `${backup}: ${address(endpoint, variable('BUCKET'), to.prefix, bucket)}`),
      );
    }
    return listings;
  };
  return kubectl.reaching(endpoint, listThrough);
}

/** As the pod would get them, but with the user's own right to read Secrets. */
function variablesOf(kubectl: Kubectl, { env = [] }: Container): (name: SideVariable) => string | undefined {
  const secrets = new Map<string, Record<string, string> | undefined>();
  return (variable) => {
    const { value, valueFrom } = env.find(({ name }) => name === sideVariable('TO', variable)) ?? {};
    if (!valueFrom?.secretKeyRef) return value;
    const { name, key } = valueFrom.secretKeyRef;
    if (!secrets.has(name)) secrets.set(name, kubectl.secret(name));
    const entry = secrets.get(name)?.[key];
    if (!entry) {
      throw new UsageError(
        `the Secret ${name} has no entry ${key}, which the backup needs too; add it, or give --endpoint and --bucket`,
      );
    }
    return entry;
  };
}
