import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export interface PodOptions {
  /** Gives the entries of a Secret. */
  secret(name: string): Record<string, string>;
  /** The URL at which this machine reaches an endpoint. */
  reach?(url: string): string;
  /** The folder that stands for a claim. */
  claim?: string;
  /** The folders that stand for other mounts, by their paths. */
  mounts?: Record<string, string>;
  /** Host names that only its cluster knows, with their addresses. */
  resolves?: Record<string, string>;
  /** Those that a cluster or a webhook would add. */
  env?: Record<string, string>;
  started?(child: ChildProcess): void;
  /** The Job that the pod belongs to. Without it, one that the schedule has just started. */
  job?: Job;
  /** How far its Node's clock is ahead. */
  clockAheadMs?: number;
  /** Runs in place of the one in its ConfigMap. */
  program?: string;
}

export interface Job {
  name: string;
  uid: string;
}

/** Named as the CronJob controller does. */
export const scheduledJob = (time = Date.now()): Job => jobNamed(`transfer-${Math.floor(time / 60_000)}`);
export const jobNamed = (name: string): Job => ({ name, uid: randomUUID() });

const shiftedClock = (ms: number) => `
  const Real = Date;
  globalThis.Date = class extends Real {
    constructor(...args) { super(...(args.length > 0 ? args : [Real.now() + ${ms}])); }
    static now() { return Real.now() + ${ms}; }
  };`;

const knownHosts = (hosts: Record<string, string>) => `
  const dns = require('node:dns');
  const { lookup } = dns;
  dns.lookup = (host, ...rest) => lookup(${JSON.stringify(hosts)}[host] ?? host, ...rest);`;

const running = new Set<ChildProcess>();
afterEach(() => running.forEach((child) => child.kill('SIGKILL')));

/** Runs the container of a Job or CronJob as a process, with its variables and with folders for its volumes. */
export async function runPod(workload, configMaps: any[], options: PodOptions) {
  const { secret, reach, claim, started, job = scheduledJob(), clockAheadMs, program } = options;
  const { containers, volumes = [] } = (workload.spec.jobTemplate?.spec ?? workload.spec).template.spec;
  const [{ command, args = [], env, volumeMounts = [] }] = containers;
  const root = mkdtempSync(join(tmpdir(), 'pod-'));
  const variables: Record<string, string> = {
    PATH: `${process.env.CLIENTS_PATH}:${process.env.PATH}`,
    TMPDIR: `${root}/tmp`,
    ...options.env,
  };
  for (const { name, mountPath } of volumeMounts) {
    const { configMap } = volumes.find((volume) => volume.name === name) ?? {};
    mkdirSync(root + mountPath, { recursive: true });
    const { data = {} } =
      configMaps.find(({ kind, metadata }) => kind === 'ConfigMap' && metadata.name === configMap?.name) ?? {};
    for (const [file, content] of Object.entries<string>(data)) {
      writeFileSync(join(root, mountPath, file), file.endsWith('.mjs') ? (program ?? content) : content);
    }
  }
  if (clockAheadMs || options.resolves) {
    const preamble = [clockAheadMs ? shiftedClock(clockAheadMs) : '', knownHosts(options.resolves ?? {})];
    writeFileSync(join(root, 'preamble.cjs'), preamble.join(''));
    variables.NODE_OPTIONS = `--require ${join(root, 'preamble.cjs')}`;
  }
  const fields = {
    "metadata.labels['batch.kubernetes.io/job-name']": job.name,
    "metadata.labels['batch.kubernetes.io/controller-uid']": job.uid,
    'metadata.namespace': workload.metadata.namespace ?? 'default',
  };
  const mounts = { '/mnt/source': claim, '/mnt/ledgers': `${root}/mnt/ledgers`, ...options.mounts };
  for (const { name, value, valueFrom } of env) {
    const given = value
      ?.replace(/\$\((\w+)\)/g, (all, other) => variables[other] ?? all)
      .replace(/\/mnt\/\w+/g, (path) => mounts[path] ?? path);
    const { fieldRef, secretKeyRef } = valueFrom ?? {};
    variables[name] = given ?? (fieldRef ? fields[fieldRef.fieldPath] : secret(secretKeyRef.name)[secretKeyRef.key]);
    if (variables[name] === undefined && secretKeyRef?.optional) delete variables[name];
    else if (variables[name] === undefined) throw new Error(`the pod would wait for ${JSON.stringify(valueFrom)}`);
    if (name.endsWith('_ENDPOINT') && reach) variables[name] = reach(variables[name]);
  }

  const argv = [...command, ...args].map((word) => (word.startsWith('/opt/') ? root + word : word));
  const child = spawn((argv[0] === 'node' && process.env.POD_NODE_BINARY) || argv[0], argv.slice(1), {
    env: variables,
  });
  running.add(child);
  started?.(child);
  let peakMib = 0;
  const watch = setInterval(() => (peakMib = peakOf(child) || peakMib), 100);
  const [out, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  clearInterval(watch);
  running.delete(child);
  rmSync(root, { recursive: true });
  if (process.env.SHOW_JOB_LOG) process.stderr.write(out + errors);
  return { code, log: out + errors, lastLine: out.trimEnd().split('\n').at(-1)!, peakMib };
}

function peakOf({ pid }: ChildProcess) {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
  } catch {
    return 0;
  }
}
