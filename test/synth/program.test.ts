import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, gzipSync } from 'node:zlib';
import {
  GarageBackup,
  GarageCluster,
  GarageEngine,
  GarageLocation,
  GarageReferenceGrant,
  GarageRestore,
} from '../../src';
import { unwrapProgram, wrapProgram } from '../../src/spec/program';
import { appOf, data, edited, newChart, newStore, synth, withMedia } from '../support/app';
import { cli, scratch } from '../support/cli';

const built = (file: string) => join(__dirname, '..', '..', 'lib', file);
const line = readFileSync(built('provisioner.mjs'), 'utf8');

function folderWith(yaml: string | Buffer) {
  const folder = scratch();
  writeFileSync(join(folder, 'app.yaml'), yaml);
  return folder;
}

function withBackup() {
  const garage = newStore();
  const [from, to] = ['media', 'vault'].map((name) => GarageLocation.bucket(garage.addBucket(name)));
  new GarageBackup(garage, 'Nightly', { from, to });
  return appOf(garage).synthYaml();
}

test("a basic store is under 1,400 lines, of which the Job's program is one, and has no transfer program", () => {
  const yaml = appOf(withMedia(newStore())).synthYaml();
  expect(yaml.split('\n').length).toBeLessThan(1400);
  expect(yaml.split('\n').filter((each) => each.includes(line))).toHaveLength(1);
  expect(yaml).not.toContain('transfer.mjs');
});

const programsIn = (construct) =>
  synth(construct).filter(({ kind, data: files }) => kind === 'ConfigMap' && /\.mjs$/.test(Object.keys(files)[0]));

test('a store carries conversions and requests only if it uses them', () => {
  const partsOf = (garage) => {
    const [{ data: files }] = programsIn(garage);
    const text = `${brotliDecompressSync(unwrapProgram('provisioner', files['provisioner.mjs'])!)}`;
    expect(cli('program', folderWith(appOf(garage).synthYaml())).status).toBe(0);
    return ['planFactorStart', 'decodeRequest'].filter((name) => text.includes(`function ${name}(`));
  };
  const converting = (garage) => garage.changeEngine(GarageEngine.SQLITE);
  const open = (cluster) =>
    new GarageReferenceGrant(cluster, 'Teams', { cluster, namespaces: ['a'], selfService: true });
  expect([newStore(), edited(newStore(), converting), edited(newStore(), open)].map(partsOf)).toEqual([
    [],
    ['planFactorStart'],
    ['decodeRequest'],
  ]);
  // The first store's ConfigMap serves the second too.
  const chart = newChart();
  const first = edited(newStore({}, chart), converting);
  open(new GarageCluster(chart, 'Other', { name: 'other', storage: { data } }));
  expect(partsOf(first)).toEqual(['planFactorStart', 'decodeRequest']);
});

test('a program stands once in a namespace of a chart, so that five stores and twelve backups fit a Helm release', () => {
  const chart = newChart();
  const stores = ['a', 'b', 'c', 'd', 'e'].map((name) => new GarageCluster(chart, name, { name, storage: { data } }));
  const at = (name: string) => GarageLocation.bucket(stores[0].addBucket(name));
  for (let n = 0; n < 12; n++) new GarageBackup(chart, `Backup-${n}`, { from: at(`from-${n}`), to: at(`to-${n}`) });
  const programs = programsIn(chart).map(({ metadata }) => metadata.name);
  expect(programs).toEqual(['a-provisioner', 'backup-0-transfer']);
  const mounted = JSON.stringify(synth(chart)).matchAll(/"configMap":\{"name":"([^"]+)"\},"name":"program"/g);
  expect([...new Set([...mounted].map(([, name]) => name))]).toEqual(programs);
  // Helm stores the templates in base64 and the manifest as text, compresses both, and takes base64 of that.
  const yaml = appOf(chart).synthYaml();
  expect(gzipSync(Buffer.from(yaml).toString('base64') + yaml).toString('base64').length).toBeLessThan(2 ** 20);

  new GarageRestore(chart, 'Back', { from: at('old'), to: at('new') });
  newStore({}, newChart('store', appOf(chart), 'second'));
  expect(programsIn(chart).map(({ metadata }) => metadata.name)).toEqual([...programs, 'garage-provisioner']);
});

test('a stack trace names the function, and the line of what `program` prints', () => {
  const env = { TRANSFER_SETTINGS: '{"action":"copy","from":{},"to":{}}', FROM_ENDPOINT: 'no URL' };
  const { stdout } = spawnSync(process.execPath, [built('transfer-encryption.mjs')], { env, encoding: 'utf8' });
  const [, number] = /at new S3Service \(transfer\.js:(\d+)/.exec(stdout)!;
  expect(cli('program', '--name', 'transfer').stdout.split('\n')[Number(number) - 1]).toContain('new URL(');
});

describe('cdk8s-garage program', () => {
  test('prints each program in the YAML, however the file was saved, and says that it is the installed one', () => {
    const yaml = withBackup();
    const expected =
      `${brotliDecompressSync(unwrapProgram('provisioner', line)!)}` +
      brotliDecompressSync(unwrapProgram('transfer', readFileSync(built('transfer.mjs'), 'utf8'))!);
    expect(expected).toMatch(/async function runOnLiveSpec\(.*async function backUp\(/s);
    for (const saved of [yaml, yaml.replaceAll('\n', '\r\n'), Buffer.from(`\ufeff${yaml}`, 'utf16le')]) {
      const { status, stdout, stderr } = cli('program', folderWith(saved));
      expect([status, stdout === expected]).toEqual([0, true]);
      expect(stderr).toMatch(/^store\/garage-provisioner: .* is that of the installed.*\nstore\/nightly-transfer: /);
    }
  });

  test.each([
    ['other content', wrapProgram('provisioner', brotliCompressSync('process.exit(7)')), 'process.exit(7)'],
    ['more after it', `${line};process.exit(7)`, ';process.exit(7)'],
    ['too much content', wrapProgram('provisioner', brotliCompressSync(Buffer.alloc(2 ** 24))), 'brotliDecompressSync'],
  ])('shows a line with %s without running it, and exits with 1', (_, other, shown) => {
    const { status, stdout, stderr } = cli('program', folderWith(withBackup().replace(line, () => other)));
    expect([status, stdout.includes(shown), stderr]).toEqual([
      1,
      true,
      expect.stringContaining('provisioner program DIFFERS'),
    ]);
  });

  test('exits with 1 for the YAML of another release, and with 2 if there is no program', () => {
    expect(cli('program', join(__dirname, '..', 'releases', '1.0', 'manifest.yaml')).status).toBe(1);
    expect(cli('program', scratch())).toMatchObject({ status: 2, stderr: expect.stringContaining('there is no') });
  });
});
