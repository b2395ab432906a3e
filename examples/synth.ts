// Synthesizes the named examples, or all of them, each into its own dist folder.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const all = readdirSync(__dirname).filter((name) => existsSync(join(__dirname, name, 'main.ts')));
const asked = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : all) {
  if (!all.includes(name)) throw new Error(`there is no example '${name}'; choose from ${all.join(', ')}`);
  const outdir = join(process.env.EXAMPLES_OUTDIR ?? __dirname, name, 'dist');
  rmSync(outdir, { recursive: true, force: true });
  execFileSync(process.execPath, ['--import', 'tsx', join(__dirname, name, 'main.ts')], {
    env: { ...process.env, CDK8S_OUTDIR: outdir, TSX_TSCONFIG_PATH: join(__dirname, 'tsconfig.json') },
    stdio: 'inherit',
  });
  console.log(`Synthesized. To apply it: kubectl apply -f examples/${name}/dist/`);
}
