import { RequestSigner } from 'aws4';

export interface Credentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

export interface Unsigned {
  method: string;
  host: string;
  /** Percent-encoded, with its query. */
  path: string;
  headers: Record<string, string>;
  body?: string;
}

/** Garage signs the path and the headers as they were sent, where AWS first decodes `%2F` and joins runs of spaces. */
class VerbatimSigner extends RequestSigner {
  public canonicalHeaders(): string {
    const { headers = {} } = this.request;
    const byName = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
    return this.signedHeaders()
      .split(';')
      .map((name) => `${name}:${byName.get(name)}`)
      .join('\n');
  }

  public canonicalString(): string {
    const [method, , ...rest] = super.canonicalString().split('\n');
    return [method, this.request.path!.split('?')[0], ...rest].join('\n');
  }
}

/** Whether the two ways to sign give different signatures. */
export function hasTwoSignatures({ path, headers }: Unsigned): boolean {
  return path.split('?')[0].includes('%2F') || Object.values(headers).some((value) => /\s\s|[^\S ]/.test(value));
}

/** The request's headers, with those of AWS Signature Version 4. */
export function signedHeaders(
  request: Unsigned,
  region: string,
  credentials: Credentials,
  verbatim = false,
): Record<string, string> {
  const signer = new (verbatim ? VerbatimSigner : RequestSigner)({ ...request, service: 's3', region }, credentials);
  return signer.sign().headers as Record<string, string>;
}
