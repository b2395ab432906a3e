// Opens a location as a transfer's pod describes it, for that pod and for the command line.
import { S3Folder } from './folder';
import { S3Service } from './service';
import type { SideSettings, SideVariable } from '../../spec/transfer-job';

/** Gives the folder for one of many buckets or, without a name, the only one. */
export function openLocation(
  { prefix, virtualHosts, many }: SideSettings,
  variables: (name: SideVariable) => string | undefined,
  retries?: number,
): (bucket?: string) => S3Folder {
  // A Secret that was made with `echo` ends in a line break.
  const variable = (name: SideVariable): string => variables(name)?.trim() ?? '';
  const service = new S3Service({
    endpoint: variable('ENDPOINT'),
    region: variable('REGION'),
    credentials: { accessKeyId: variable('ACCESS_KEY_ID'), secretAccessKey: variable('SECRET_ACCESS_KEY') },
    ca: variable('CA'),
    virtualHosts,
    retries,
  });
  return (bucket) => {
    const folders = [prefix, many ? undefined : bucket].filter((folder) => folder).map((folder) => `${folder}/`);
    return new S3Folder(service, many ? bucket! : variable('BUCKET'), folders.join(''));
  };
}
