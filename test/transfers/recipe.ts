import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const withTools = { PATH: `${process.env.CLIENTS_PATH}:${process.env.PATH}` };
export const describeWithAge = process.env.CLIENTS_PATH && process.env.GARAGE_BINARY ? describe : describe.skip;

export const newIdentity = () => `${execFileSync('age-keygen', { env: withTools, stdio: 'pipe' })}`;

/** The manual's commands that get an object back without this library. */
export function recipe() {
  const page = readFileSync(join(__dirname, '..', '..', 'docs', 'how-to', 'read-a-backup-by-hand.md'), 'utf8');
  return [...page.matchAll(/^( *)```sh\n([^]*?)^\1```/gm)].map(([, , script]) => script);
}
