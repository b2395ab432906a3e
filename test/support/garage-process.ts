import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { callAdmin } from './admin';
import { eventually } from './eventually';

export const describeWithGarage = process.env.GARAGE_BINARY ? describe : describe.skip;

/** Whether the Garage under test is 2.5 or later. conda-forge's 2.2.0 gives a commit for its version. */
export const isNewGarage =
  !!process.env.GARAGE_BINARY &&
  /^garage \D*2\.([5-9]|\d\d)/.test(execFileSync(process.env.GARAGE_BINARY, ['--version'], { encoding: 'utf8' }));
export const testOnNewGarage = isNewGarage ? test : test.skip;
export const testOnOldGarage = isNewGarage ? test.skip : test;

/** Garage 2.5 waits twice this before it fetches a block, which by default would make each repair last ten minutes. */
const SHORT_RPC_TIMEOUT = 'rpc_timeout_msec = 10000\n';

/** A real Garage, moved from its pod's paths and addresses to a folder and an address of this machine. */
export class GarageProcess {
  public output = '';
  public startedAt = '';
  private child?: ChildProcess;

  constructor(
    public readonly ip: string,
    public readonly dir: string,
  ) {}

  get pid() {
    return this.child!.pid;
  }

  get running() {
    return !!this.child && this.child.exitCode === null && this.child.signalCode === null;
  }

  /** The hashes of the blocks on its disk. */
  get blocks() {
    const files = readdirSync(join(this.dir, 'data'), { recursive: true, encoding: 'utf8' });
    return files.flatMap((file) => /([0-9a-f]{64})(\.zst)?$/.exec(file)?.[1] ?? []).sort();
  }

  start(toml: string, env: Record<string, string>) {
    mkdirSync(this.dir, { recursive: true });
    this.startedAt = new Date().toISOString();
    const file = join(this.dir, 'garage.toml');
    writeFileSync(
      file,
      (isNewGarage && !toml.includes('rpc_timeout_msec') ? SHORT_RPC_TIMEOUT + toml : toml)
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

  /** Silent with its sockets open, as after a power cut. */
  freeze() {
    this.child!.kill('SIGSTOP');
  }

  /** Asks it to stop, as the kubelet does first. */
  terminate() {
    this.child!.kill('SIGTERM');
  }

  async stop() {
    if (!this.running) return;
    const ended = once(this.child!, 'exit');
    this.child!.kill('SIGKILL');
    await ended;
  }
}

/** A Garage that no manifest describes, as on a NAS. */
export class OutsideGarage extends GarageProcess {
  public readonly token = randomBytes(16).toString('hex');

  /** @param port its S3 port; RPC is one above, and the Admin API three */
  constructor(
    ip: string,
    public readonly port = 3900,
    public readonly rpcSecret = randomBytes(32).toString('hex'),
  ) {
    super(ip, mkdtempSync(join(tmpdir(), 'garage-test-')));
    outsiders.add(this);
  }

  get adminEndpoint() {
    return `http://${this.ip}:${this.port + 3}`;
  }

  admin(call: string, body?: unknown) {
    return callAdmin(this.adminEndpoint, this.token, call, body);
  }

  /** Resolves to its id. */
  async boot(factor: number, advertisedPort = this.port + 1): Promise<string> {
    const toml = `
      replication_factor = ${factor}
      metadata_dir = "/mnt/meta"
      data_dir = "/mnt/data"
      rpc_bind_addr = "[::]:${this.port + 1}"
      rpc_public_addr = "self:${advertisedPort}"
      s3_api = { api_bind_addr = "[::]:${this.port}", s3_region = "garage" }
      admin = { api_bind_addr = "[::]:${this.port + 3}" }`;
    this.start(toml, { GARAGE_RPC_SECRET: this.rpcSecret, GARAGE_ADMIN_TOKEN: this.token });
    return Object.keys((await eventually(() => this.admin('GetNodeInfo?node=self'))).success)[0];
  }

  /** Makes it a store of one node, in the zone `nas`. */
  async bootAsStore() {
    const id = await this.boot(1);
    await this.admin('UpdateClusterLayout', { roles: [{ id, zone: 'nas', capacity: 2 ** 30, tags: ['by-hand'] }] });
    await this.admin('ApplyClusterLayout', { version: 1 });
    return this;
  }
}

const outsiders = new Set<OutsideGarage>();
afterEach(async () => {
  for (const garage of outsiders) {
    await garage.stop();
    rmSync(garage.dir, { recursive: true, force: true });
  }
  outsiders.clear();
});

/** In a network of 256 addresses that no other test is using. */
export function loopbackIp(): string {
  const [second, third] = [randomInt(1, 255), randomInt(1, 255)];
  const reversed = Buffer.from([third, second, 127]).toString('hex').toUpperCase();
  const isTaken = existsSync('/proc/net/tcp') && readFileSync('/proc/net/tcp', 'utf8').includes(`${reversed}:`);
  return isTaken ? loopbackIp() : `127.${second}.${third}.1`;
}
