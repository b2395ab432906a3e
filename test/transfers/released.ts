// The transfer program of release 1.1, as it stands in that release's YAML.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

export function releasedProgram(): string {
  const documents = readFileSync(join(__dirname, '..', 'releases', '1.1', 'manifest.yaml'), 'utf8').split(/^---$/m);
  return parse(documents.find((document) => document.includes('\n  transfer.mjs: '))!).data['transfer.mjs'];
}
