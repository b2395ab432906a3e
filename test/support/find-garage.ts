// Jest's global set-up: names the garage binary in GARAGE_BINARY, installing it if need be.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const prefix = join(__dirname, '..', '..', '.tools', 'garage');
const runs = (program: string) => spawnSync(program, ['--version']).status === 0;
const locate = () => ['garage', join(prefix, 'bin', 'garage')].find(runs);

export default function findGarage() {
  const installer = !locate() && ['micromamba', 'mamba', 'conda'].find(runs);
  if (installer) {
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', 'garage=2.2.0'];
    spawnSync(installer, args, { stdio: 'inherit' });
  }
  // Each Garage gets a loopback address of its own, which only Linux has without set-up.
  const binary = process.platform === 'linux' && locate();
  if (binary) {
    process.env.GARAGE_BINARY = binary;
    return;
  }
  const why = 'the tests in test/garage need Linux, and `garage` on PATH or micromamba to install it';
  if (process.env.CI) throw new Error(why);
  console.warn(`\n\n*** SKIPPING THE TESTS ON REAL GARAGE: ${why} ***\n`);
}
