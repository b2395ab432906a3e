import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const describeWithGarage = process.env.GARAGE_BINARY ? describe : describe.skip;

/** A real Garage, moved from its pod's paths and addresses to a folder and an address of this machine. */
export class GarageProcess {
  public output = '';
  private child?: ChildProcess;

  constructor(
    public readonly ip: string,
    public readonly dir: string,
  ) {}

  get running() {
    return !!this.child && this.child.exitCode === null && this.child.signalCode === null;
  }

  start(toml: string, env: Record<string, string>) {
    mkdirSync(this.dir, { recursive: true });
    const file = join(this.dir, 'garage.toml');
    writeFileSync(
      file,
      toml
        .replace(/"(\[::\]|0\.0\.0\.0):/g, `"${this.ip}:`)
        .replaceAll('"/mnt/', `"${this.dir}/`)
        .replace(/(rpc_public_addr = ")[^:]+/, `$1${this.ip}`),
    );
    this.child = spawn(process.env.GARAGE_BINARY!, ['server'], {
      env: { PATH: process.env.PATH, ...env, GARAGE_CONFIG_FILE: file },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.child.stderr!.on('data', (chunk) => (this.output = (this.output + chunk).slice(-20_000)));
  }

  async stop() {
    if (!this.running) return;
    const ended = once(this.child!, 'exit');
    this.child!.kill('SIGKILL');
    await ended;
  }
}
