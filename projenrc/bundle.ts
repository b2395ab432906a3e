// Bundles each program that a pod runs into the one line that users commit inside a ConfigMap.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
// Not node:zlib, whose bytes differ between versions of Node.js and between processors.
import { compress } from 'brotli-wasm';
import { buildSync } from 'esbuild';
import { builtProgram, CHOICES_OF_EXTRAS, wrapProgram, type Extra, type ProgramName } from '../src/spec/program';

/** What the Job's entry point passes to `main`. */
const EXTRAS: Record<Extra, string> = {
  conversions: 'conversions: { factor: FACTOR_CHANGE, engine: ENGINE_CHANGE }',
  requests: 'requests: REQUEST_JUDGE',
};

function provisionerEntry(extras: Extra[]): string {
  const imports = {
    conversions: `import { FACTOR_CHANGE } from './runtime/operations/factor-change';
      import { ENGINE_CHANGE } from './runtime/operations/engine-change';`,
    requests: `import { REQUEST_JUDGE } from './runtime/requests/judge';`,
  };
  return `import { main } from './runtime/main';
    ${extras.map((extra) => imports[extra]).join('\n')}
    void main({ ${extras.map((extra) => EXTRAS[extra]).join(', ')} });`;
}

/** The libraries' licences ask to be passed on with their code. */
function licences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notice = (folder: string): string => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `\n// ${folder}\n${readFileSync(`${folder}/${file}`, 'utf8').trim().replace(/^/gm, '// ')}\n`;
  };
  return [...folders].sort().map(notice).join('');
}

/** With the names that its authors gave, the library for encryption would not fit in a ConfigMap of 200 KB. */
const AGE = 'lib/age-encryption.js';
const age = buildSync({
  stdin: { contents: `export { Decrypter, Encrypter, identityToRecipient } from 'age-encryption';`, resolveDir: '.' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  minify: true,
  legalComments: 'none',
  preserveSymlinks: true,
  outfile: AGE,
  metafile: true,
});

function bundle(name: ProgramName, entry: string, extras: (Extra | 'encryption')[] = []): void {
  const encrypts = extras.includes('encryption');
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: entry, resolveDir: 'src', sourcefile: 'entry.ts' },
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    ...(encrypts ? { alias: { 'age-encryption': `./${AGE}` } } : { external: ['age-encryption'] }),
    // A linked node_modules would otherwise put this machine's paths into the program.
    preserveSymlinks: true,
    write: false,
    metafile: true,
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, strict: true } },
  });
  const inputs = Object.keys({ ...metafile.inputs, ...(encrypts && age.metafile.inputs) });
  const program = Buffer.from(outputFiles[0].text + licences(inputs));
  writeFileSync(builtProgram(name, extras), wrapProgram(name, compress(program, { quality: 11 })));
}

for (const extras of CHOICES_OF_EXTRAS) bundle('provisioner', provisionerEntry(extras), extras);
for (const extras of [[], ['encryption' as const]]) bundle('transfer', `import './transfer/main';`, extras);
rmSync(AGE);
