// Bundles the Job's program into one readable file, which users commit inside a ConfigMap.
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { format } from 'prettier';
import { PROGRAM_FILE } from '../src/spec/job';

const { outputFiles } = buildSync({
  entryPoints: ['src/runtime/main.ts'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  write: false,
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
});

// To stay within 128 KB: the leanest style, no comment but each source file's name, and no rule's line for the docs.
const code = outputFiles[0].text
  .replaceAll('/* @__PURE__ */ ', '')
  .replaceAll('return void 0;', 'return;')
  .replace(/^( *)const /gm, '$1let ')
  .replace(/^ +(\/\/|\/\*\*|\*\/|\*( |$)).*\n/gm, '')
  .replace(/^ +summary: ".*",\n/gm, '')
  .replace(/^\/\/ src.*\n(?=(import .*\n)+\n)/gm, '')
  .replace(/^\/\/ src\/(?:runtime\/(?:\w+\/)?)?(.*)\.ts$/gm, '// $1');
void format(code, {
  parser: 'babel',
  printWidth: 220,
  useTabs: true,
  semi: false,
  bracketSpacing: false,
  arrowParens: 'avoid',
  objectWrap: 'collapse',
  trailingComma: 'none',
}).then((program) => writeFileSync(`lib/${PROGRAM_FILE}`, program));
