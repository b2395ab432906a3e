// Jest's global set-up: finds the real programs that the tests run, and installs those that are missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const tools = join(__dirname, '..', '..', '.tools');
const onPath = (program: string) =>
  process.env
    .PATH!.split(delimiter)
    .map((dir) => join(dir, program))
    .find(existsSync);

function find(program: string, condaPackage = program) {
  const installed = join(tools, program, 'bin', program);
  const installer = ['micromamba', 'mamba', 'conda'].find(onPath);
  // The lab reaches no registry.
  if (!onPath(program) && !existsSync(installed) && installer && !process.env.LAB_HOME) {
    const args = [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      join(tools, program),
      '--channel',
      'conda-forge',
      condaPackage,
    ];
    spawnSync(installer, args, { stdio: 'inherit' });
  }
  return onPath(program) ?? [installed].find(existsSync);
}

function missing(what: string) {
  const why = `some tests need ${what} on PATH, or micromamba to install it`;
  if (process.env.CI) throw new Error(why);
  console.warn(`\n\n*** SKIPPING TESTS: ${why} ***\n`);
}

export default function findPrograms() {
  // Each Garage gets a loopback address of its own, which only Linux has without set-up.
  const garage = process.platform === 'linux' && find('garage', 'garage=2.2.0');
  if (garage) process.env.GARAGE_BINARY = garage;
  else missing('Linux, and `garage`');

  const clients = [find('rclone', 'rclone=1.73.3'), find('restic'), find('helm', 'kubernetes-helm')];
  if (clients.every(Boolean)) process.env.CLIENTS_PATH = clients.map((client) => dirname(client!)).join(delimiter);
  else missing('`rclone`, `restic` and `helm`');
}
