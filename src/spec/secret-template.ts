// The one mechanism behind every Secret format: entries whose text has placeholders.
import type { KeySpec } from './access';

export const PLACEHOLDERS = [
  'accessKeyId',
  'secretAccessKey',
  'endpoint',
  'host',
  'scheme',
  'insecure',
  'region',
  'bucket',
  'websiteUrl',
] as const;
export type SecretValues = Record<(typeof PLACEHOLDERS)[number], string>;

/** `{name}`, or `{name:json}` for a quoted string, which YAML reads too. A backslash before it makes it plain text. */
const PLACEHOLDER = /(\\?)\{([A-Za-z]+)(:\w+)?\}/g;

export const AWS_ENTRIES = {
  AWS_ACCESS_KEY_ID: '{accessKeyId}',
  AWS_SECRET_ACCESS_KEY: '{secretAccessKey}',
  AWS_ENDPOINT_URL_S3: '{endpoint}',
  AWS_REGION: '{region}',
  AWS_DEFAULT_REGION: '{region}',
  S3_ENDPOINT: '{endpoint}',
  S3_REGION: '{region}',
};

/** Release 1.0 lacked it in the format that has `entries`, so users may have added it, in the code or by hand. Theirs stands. */
export const isLaterEntry = (entry: string, entries: Record<string, string>): boolean =>
  entry === 'AWS_DEFAULT_REGION' || (entry === 'secret' && 'REGISTRY_STORAGE_S3_SECRETKEY' in entries);

/** A workload's pods wait for this entry, so that after a rotation none starts on the old key. */
export const generationEntry = (generation: number): string => `GARAGE_KEY_GENERATION_${generation}`;

export function templatesOf({ secret, grants, generation = 1 }: KeySpec): Record<string, string> {
  const usual = { ...AWS_ENTRIES, ...(grants.length === 1 && { S3_BUCKET: '{bucket}' }) };
  // A pod of the generation before may still restart.
  const marks = [generation - 1, generation].filter((n) => n > 1).map((n) => [generationEntry(n), String(n)]);
  return { ...(secret?.format ?? usual), ...secret?.entries, ...Object.fromEntries(marks) };
}

export function placeholdersIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)]
    .filter(([, escaped]) => !escaped)
    .map(([, , name, filter = '']) => name + filter.replace(/^:json$/, ''));
}

export function render(template: string, values: SecretValues): string {
  return template.replace(PLACEHOLDER, (text, escaped: string, name: keyof SecretValues, json?: string) => {
    if (escaped) return text.slice(1);
    return json ? JSON.stringify(values[name]) : values[name];
  });
}

/** Text that renders as itself. */
export function literal(text: string): string {
  return text.replace(/\{[A-Za-z]+(:\w+)?\}/g, '\\$&');
}

export const hasPlaceholder = (key: KeySpec, name: keyof SecretValues): boolean =>
  Object.values(templatesOf(key)).some((template) => placeholdersIn(String(template)).includes(name));
