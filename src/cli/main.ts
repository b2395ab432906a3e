#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { readFolder, UsageError } from './manifests';
import { toMarkdown } from './markdown';
import { readBase } from './base';
import { reportOn, reportOnChange } from './report';
import { findStores } from './stores';
import { toText } from './text';

const USAGE = `usage: cdk8s-garage plan <folder> [--base <folder or Git ref>] [--format text|json|markdown]

Says how much each store in synthesized YAML holds, and what it survives; with --base, also what
applying it over that earlier state will do. Exits with 1 if a rule refuses a store or a change, and with 2 if the input cannot be read.`;

const FORMATS = {
  text: toText,
  markdown: toMarkdown,
  json: (reports: unknown) => JSON.stringify({ stores: reports }, undefined, 2),
};

function parse(args: string[]): ReturnType<typeof parseArgs> {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { base: { type: 'string' }, format: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split('. ')[0]}\n${USAGE}`);
  }
}

function main(args: string[]): number {
  const { values, positionals } = parse(args);
  if (values.help) return (console.log(USAGE), 0);
  const [command, folder, ...more] = positionals;
  if (command !== 'plan' || !folder || more.length > 0) throw new UsageError(USAGE);
  const format = String(values.format ?? 'text');
  if (!Object.hasOwn(FORMATS, format))
    throw new UsageError(`--format is '${format}'; use ${Object.keys(FORMATS).join(', ')}`);

  const stores = findStores(readFolder(folder));
  const base = values.base === undefined ? undefined : findStores(readBase(folder, String(values.base)));
  if (stores.length + (base?.length ?? 0) === 0)
    throw new UsageError(`there is no Garage store in '${folder}'; give the folder that cdk8s synth wrote`);
  const reports = base ? reportOnChange(base, stores) : stores.map((store) => reportOn(store, stores));
  console.log(FORMATS[format as keyof typeof FORMATS](reports));
  return reports.some(({ refused }) => refused) ? 1 : 0;
}

try {
  process.exitCode = main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`cdk8s-garage: ${error.message}`);
  process.exitCode = 2;
}
