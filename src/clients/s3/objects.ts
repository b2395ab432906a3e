// What S3 says of an object.

export type Headers = Record<string, string>;

export interface Listed {
  key: string;
  size: number;
  etag: string;
  /** Only in a listing. */
  modifiedAt?: number;
  storageClass?: string;
}

export interface ObjectInfo extends Listed {
  /** Those that were stored with it, by their names in lower case. */
  headers: Headers;
  /** Its ETag is then no digest of its content. */
  encrypted?: boolean;
}

/** A key or a folder at the top of a folder. */
export interface Child {
  name: string;
  /** By the service's clock. A folder has none. */
  writtenAt?: number;
  size?: number;
}

export interface Range {
  start: number;
  length: number;
}

const STORED_HEADER =
  /^(cache-control|content-(disposition|encoding|language|type)|expires|x-amz-(meta-.*|website-redirect-location))$/;

export const unquoted = (etag = ''): string => etag.replace(/^W\/|"/g, '');

export const rangeHeader = ({ start, length }: Range): string => `bytes=${start}-${start + length - 1}`;

export function objectInfo(key: string, response: Headers): ObjectInfo {
  const stored = Object.entries(response).filter(([name]) => STORED_HEADER.test(name));
  return {
    key,
    size: Number(response['content-length']),
    etag: unquoted(response.etag),
    headers: Object.fromEntries(stored.sort(([a], [b]) => (a < b ? -1 : 1))),
    // With the service's own key, which is AWS's default, the ETag is still the MD5.
    encrypted: (response['x-amz-server-side-encryption'] ?? 'AES256') !== 'AES256',
  };
}
