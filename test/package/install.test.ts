import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = join(__dirname, '..', '..');
const scratch = mkdtempSync(join(tmpdir(), 'cdk8s-garage-'));
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const app = (plus?: string) => `
import { ApiObject, App, Chart, Size } from 'cdk8s';
import { GarageCluster } from 'cdk8s-garage';
${plus ? `import { Cpu, Deployment, Secret } from '${plus}';` : ''}
const app = new App();
const chart = new Chart(app, 'app', { namespace: 'store' });
const containers = [{ name: 'main', image: 'app:1' }];
const data = { size: Size.gibibytes(1) };
${
  plus
    ? `const workload = new Deployment(chart, 'Web', { containers });
       const secret = Secret.fromSecretName(chart, 'Own', 'own');
       const pod = { imagePullSecrets: [secret], resources: { cpu: { request: Cpu.millis(10) } } };
       const garage = new GarageCluster(chart, 'Garage', { storage: { data, pod }, adminToken: { secret, key: 'token' } });`
    : `const workload = new ApiObject(chart, 'Web', { apiVersion: 'v1', kind: 'Pod', spec: { containers } });
       const garage = new GarageCluster(chart, 'Garage', { storage: { data } });`
}
garage.addBucket('media').grantReadWrite(workload);
app.synth();`;

const sources = { tarball: '', git: `git+${pathToFileURL(root)}` };
beforeAll(() => {
  run(root, 'npm', 'pack', '--pack-destination', scratch);
  sources.tarball = join(scratch, readdirSync(scratch)[0]);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test.each([
  ['tarball', 'cdk8s-plus-28'],
  ['tarball', 'cdk8s-plus-33'],
  ['tarball', undefined],
  ['git', 'cdk8s-plus-33'],
])('from a %s, an app on %s compiles and synthesizes', (source, plus) => {
  const dir = mkdtempSync(join(scratch, 'app-'));
  writeFileSync(join(dir, 'package.json'), '{}');
  writeFileSync(join(dir, 'main.ts'), app(plus));
  run(
    dir,
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    sources[source],
    'cdk8s',
    'constructs',
    ...(plus ? [plus] : []),
  );
  run(
    dir,
    process.execPath,
    require.resolve('typescript/bin/tsc'),
    '--strict',
    '--skipLibCheck',
    '--module',
    'node16',
    'main.ts',
  );
  run(dir, process.execPath, 'main.js');

  const yaml = readFileSync(join(dir, 'dist', readdirSync(join(dir, 'dist'))[0]), 'utf8');
  expect(yaml.match(/^kind: StatefulSet/gm)).toHaveLength(3);
  expect(yaml).toMatch(/secretRef:\s+name: garage-key-web/);
});
