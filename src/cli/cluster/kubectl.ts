// The cluster is reached through the user's kubectl, so that every kind of login works.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Rendered } from '../../spec/rendered';
import { UsageError, type Arguments } from '../command';
import { shellWord } from '../words';

/** Kubernetes has refused the user. */
export class LacksRight extends UsageError {}

const FORBIDDEN = /cannot (\w+) resource "([^"]+)" in API group "[^"]*" (?:in the namespace "([^"]+)")?/;

function failureOf(complaint: string): UsageError {
  const [, verb, resource, namespace] = FORBIDDEN.exec(complaint) ?? [];
  if (verb) {
    const name = /\w "([^"]+)" is forbidden/.exec(complaint)?.[1];
    const where = namespace ? `in the namespace ${namespace}` : 'across the cluster';
    return new LacksRight(`you lack the right to ${verb} ${resource}${name ? ` (${name})` : ''} ${where}`);
  }
  if (/ENOENT/.test(complaint)) return new UsageError('kubectl is not on PATH; install it');
  // It repeats a failure to connect in lines of its own log.
  const lines = complaint.split('\n').filter((line) => line.trim() && !/^[EWI]\d{4} /.test(line));
  return new UsageError(`kubectl says: ${lines.join(' ') || complaint.trim()}`);
}

export class Kubectl {
  public static of({ flags: { namespace, context } }: Pick<Arguments, 'flags'>): Kubectl {
    return new Kubectl(namespace, context);
  }

  private constructor(
    private readonly namespace?: string,
    private readonly context?: string,
  ) {}

  public in(namespace: string | undefined): Kubectl {
    return new Kubectl(namespace ?? this.namespace, this.context);
  }

  public text(args: string[], input?: string): string {
    const { status, stdout, stderr, error } = spawnSync('kubectl', this.with(args), {
      input,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (status === 0) return stdout;
    throw failureOf(error?.message ?? stderr);
  }

  /** Undefined only if Kubernetes says that there is none. */
  public get(kind: string, name: string): Rendered | undefined {
    const text = this.text(['get', '--output=json', '--ignore-not-found', kind, '--', name]);
    return text.trim() ? JSON.parse(text) : undefined;
  }

  public list(kind: string, selector = '', ...flags: string[]): Rendered[] {
    return JSON.parse(this.text(['get', '--output=json', `--selector=${selector}`, ...flags, kind])).items;
  }

  /** Its entries, decoded. */
  public secret(name: string): Record<string, string> | undefined {
    const secret = this.get('secret', name);
    const entries = Object.entries(secret?.data ?? {});
    return secret && Object.fromEntries(entries.map(([key, value]) => [key, Buffer.from(value, 'base64').toString()]));
  }

  /** Passes on what it prints as it comes. */
  public async stream(args: string[], write: (text: string) => void): Promise<void> {
    const child = spawn('kubectl', this.with(args));
    let complaint = '';
    child.stderr.on('data', (chunk) => (complaint += chunk));
    child.stdout.setEncoding('utf8').on('data', write);
    const [code] = await once(child, 'close');
    if (code !== 0) throw failureOf(complaint);
  }

  /** Does the work with a URL that leads to the same server from here: a forwarded port, if it names a Service. */
  public async reaching<Value>(endpoint: string, work: (reachable: string) => Promise<Value>): Promise<Value> {
    const url = new URL(endpoint);
    const [, name, namespace] = /^(?!localhost$)([a-z][\w-]*)(?:\.([\w-]+)\.svc(?:\..*)?)?$/.exec(url.hostname) ?? [];
    if (!name) return work(endpoint);
    const port = url.port || (url.protocol === 'https:' ? '443' : '80');
    const args = ['port-forward', '--address=127.0.0.1', '--pod-running-timeout=5s', `service/${name}`, `:${port}`];
    const child = spawn('kubectl', this.in(namespace).with(args));
    const end = (): void => void child.kill();
    process.once('exit', end);
    try {
      const local = await new Promise<string>((resolve, reject) => {
        let complaint = '';
        child.stderr.on('data', (chunk) => (complaint += chunk));
        child.stdout.on('data', (chunk) => /127\.0\.0\.1:(\d+)/.exec(`${chunk}`)?.slice(1).forEach(resolve));
        child.on('error', reject).on('close', () => {
          const failure = failureOf(complaint);
          reject(
            failure instanceof LacksRight
              ? failure
              : new UsageError(`no pod of the Service ${name} can be reached; ${failure.message}`),
          );
        });
      });
      return await work(`${url.protocol}//127.0.0.1:${local}${url.pathname.replace(/\/$/, '')}`);
    } finally {
      process.off('exit', end);
      end();
    }
  }

  /** For the user to run. */
  public commandLine(...args: string[]): string {
    return ['kubectl', ...this.with(args)].map(shellWord).join(' ');
  }

  private with(args: string[]): string[] {
    const flags = Object.entries({ context: this.context, namespace: this.namespace });
    return [...flags.filter(([, value]) => value).map(([flag, value]) => `--${flag}=${value}`), ...args];
  }
}
