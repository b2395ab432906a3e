#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { readBase } from './base';
import { readFolder, UsageError } from './manifests';
import { toMarkdown } from './markdown';
import { reportOn, reportOnChange, type Report } from './report';
import { readStatus, statusText } from './status';
import { findStores } from './stores';
import { toText } from './text';

const USAGE = `usage: cdk8s-garage plan <folder> [--base <folder or Git ref>] [--allow <rules>] [--format text|json|markdown]
       cdk8s-garage status [<store>] [--namespace <name>] [--context <name>] [--format text|json]

plan says how much each store in synthesized YAML holds and what it survives, and with --base
what applying it over that earlier state will do. It exits with 1 if a rule refuses;
--allow turns the named change rules into warnings.
status shows a live store, by default 'garage', through kubectl. It exits with 1 unless all is well.
Both exit with 2 if their input cannot be read.`;

type Flags = Record<string, string | undefined>;

const toJson = (value: unknown): string => JSON.stringify(value, undefined, 2);

function print<Value>(value: Value, format = 'text', formats: Record<string, (value: Value) => string> = {}): void {
  if (!Object.hasOwn(formats, format)) {
    throw new UsageError(`--format is '${format}'; use ${Object.keys(formats).join(', ')}`);
  }
  console.log(formats[format](value));
}

function plan(folder: string | undefined, flags: Flags): boolean {
  if (!folder) throw new UsageError(USAGE);
  const stores = findStores(readFolder(folder));
  const base = flags.base === undefined ? undefined : findStores(readBase(folder, flags.base));
  if (stores.length + (base?.length ?? 0) === 0) {
    throw new UsageError(`there is no Garage store in '${folder}'; give the folder that cdk8s synth wrote`);
  }
  const reports = base
    ? reportOnChange(base, stores, flags.allow?.split(',') ?? [])
    : stores.map((store) => reportOn(store, stores));
  print<Report[]>(reports, flags.format, {
    text: toText,
    markdown: toMarkdown,
    json: (all) => toJson({ stores: all }),
  });
  return !reports.some(({ refused }) => refused);
}

function status(store: string | undefined, { format, ...forKubectl }: Flags): boolean {
  const live = readStatus(
    store ?? 'garage',
    Object.entries(forKubectl).map(([flag, value]) => `--${flag}=${value}`),
  );
  print(live, format, { text: statusText, json: toJson });
  return live.ok;
}

const TEXT = { type: 'string' } as const;
const COMMANDS = {
  plan: { run: plan, options: { base: TEXT, allow: TEXT, format: TEXT } },
  status: { run: status, options: { namespace: { ...TEXT, short: 'n' }, context: TEXT, format: TEXT } },
};

function main([name, ...args]: string[]): boolean {
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h')) return (console.log(USAGE), true);
  if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(USAGE);
  const { run, options } = COMMANDS[name as keyof typeof COMMANDS];
  let parsed: { values: Flags; positionals: string[] };
  try {
    parsed = parseArgs({ args, options, allowPositionals: true }) as typeof parsed;
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split('. ')[0]}\n${USAGE}`);
  }
  if (parsed.positionals.length > 1) throw new UsageError(USAGE);
  return run(parsed.positionals[0], parsed.values);
}

try {
  process.exitCode = main(process.argv.slice(2)) ? 0 : 1;
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`cdk8s-garage: ${error.message}`);
  process.exitCode = 2;
}
