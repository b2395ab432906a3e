// Opens one side of a transfer as its pod describes it, for that pod and for the command line.
import { webIdentity } from './credentials';
import { S3Folder } from './folder';
import { S3Service } from './service';
import type { SideSettings, SideVariable } from '../../spec/transfer-job';

export type Variables = (name: SideVariable) => string | undefined;

/** Gives the folder for one of many buckets or, without a name, the only one. */
export function openLocation(
  { prefix, virtualHosts, many, hasWebIdentity }: SideSettings,
  variables: Variables,
  retries?: number,
): (bucket?: string) => S3Folder {
  // A Secret that was made with `echo` ends in a line break.
  const variable = (name: SideVariable): string => variables(name)?.trim() ?? '';
  const credentials = {
    accessKeyId: variable('ACCESS_KEY_ID'),
    secretAccessKey: variable('SECRET_ACCESS_KEY'),
    sessionToken: variable('SESSION_TOKEN') || undefined,
  };
  const service = new S3Service({
    endpoint: variable('ENDPOINT'),
    region: variable('REGION') || undefined,
    credentials: hasWebIdentity ? webIdentity(process.env) : async () => credentials,
    ca: variable('CA'),
    virtualHosts,
    retries,
  });
  return (bucket) => {
    const folders = [prefix, many ? undefined : bucket].filter((folder) => folder).map((folder) => `${folder}/`);
    return new S3Folder(service, many ? bucket! : variable('BUCKET'), folders.join(''));
  };
}
