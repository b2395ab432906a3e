// Finds where the backups are from the CronJobs that make them.
import { address, RETRIES } from './direct';
import type { Listing } from './listing';
import { readListings } from './reading';
import { parseJson } from '../../clients/http';
import { openLocation, type Variables } from '../../clients/s3/location';
import { containersOf, type Container } from '../../spec/rendered';
import { SETTINGS_VARIABLE, sideVariable, type Side, type TransferSettings } from '../../spec/transfer-job';
import { BackupLocation } from '../../transfer/format/backup-location';
import type { Wanted } from '../../transfer/format/history';
import { originOf } from '../../transfer/format/origin';
import { transferCronJobs } from '../cluster/jobs';
import type { Kubectl } from '../cluster/kubectl';
import { ifSeen, UsageError } from '../command';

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
  settings: TransferSettings,
): Promise<Listing[]> {
  const { to } = settings;
  if (to.volume || to.hasWebIdentity) {
    const problem = to.volume
      ? 'Its location is a volume. Mount that, and give --folder.'
      : 'Only its pod has its credentials. Give --endpoint and --bucket, with a key of your own.';
    return [{ location: backup, backups: [], problem, isUnseen: true }];
  }
  const variable = variablesOf(kubectl, container, 'TO');
  const endpoint = variable('ENDPOINT')!;
  const sources = await sourcesOf(kubectl, container, settings);
  const listThrough = async (reachable: string): Promise<Listing[]> => {
    const variables: Variables = (name) => (name === 'ENDPOINT' ? reachable : variable(name));
    const location = await BackupLocation.open(to, variables, { retries: RETRIES });
    const listings: Listing[] = [];
    for (const wanted of sources) {
      const shown = `${backup}: ${address(endpoint, variable('BUCKET'), to.prefix, wanted.bucket)}`;
      listings.push(...(await readListings(location, shown, wanted)));
    }
    return listings;
  };
  return kubectl.reaching(endpoint, listThrough);
}

/** The store tells which backups are its own. If it is down, those of all stores are listed alike. */
async function sourcesOf(kubectl: Kubectl, container: Container, settings: TransferSettings): Promise<Wanted[]> {
  const { from, renamedFrom = {} } = settings;
  const formerNames = new Map(Object.entries(renamedFrom));
  const sources = (container.args ?? [undefined]).map((bucket) => ({ bucket, formerName: formerNames.get(bucket!) }));
  if (!from?.isInStore) return sources;
  const variable = variablesOf(kubectl, container, 'FROM');
  const askThrough = (reachable: string): Promise<Wanted[]> => {
    const open = openLocation(from, (name) => (name === 'ENDPOINT' ? reachable : variable(name)), 0);
    const withOrigin = async (wanted: Wanted): Promise<Wanted> => {
      const source = open(wanted.bucket);
      return { ...wanted, target: { ...(await originOf(source, true, wanted.formerName)), name: source.bucket } };
    };
    return Promise.all(sources.map(withOrigin));
  };
  const notSeen: string[] = [];
  const known = await ifSeen(notSeen, 'which backups are its own', () =>
    kubectl.reaching(variable('ENDPOINT')!, askThrough),
  );
  for (const why of notSeen) console.error(`The store could not tell ${why}`);
  return known ?? sources;
}

/** As the pod would get them, but with the user's own right to read Secrets. */
function variablesOf(kubectl: Kubectl, { env = [] }: Container, side: Side): Variables {
  const secrets = new Map<string, Record<string, string> | undefined>();
  return (variable) => {
    const { value, valueFrom } = env.find(({ name }) => name === sideVariable(side, variable)) ?? {};
    if (!valueFrom?.secretKeyRef) return value;
    const { name, key, optional } = valueFrom.secretKeyRef;
    if (!secrets.has(name)) secrets.set(name, kubectl.secret(name));
    const entry = secrets.get(name)?.[key];
    if (!entry && !optional) {
      throw new UsageError(
        `the Secret ${name} has no entry ${key}, which the backup needs too; add it, or give --endpoint and --bucket`,
      );
    }
    return entry;
  };
}
