// Bundles the Job's program into one readable file, which users commit inside a ConfigMap.
import { writeFileSync } from 'node:fs';
import { buildSync, transformSync } from 'esbuild';
import { PROGRAM_FILE } from '../src/spec/job';

const { outputFiles } = buildSync({
  entryPoints: ['src/runtime/main.ts'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  write: false,
});

// Trims what a reader does not miss, to stay within 128 KB. Names, lines and indentation stay.
const program = outputFiles[0].text
  .replaceAll('/* @__PURE__ */ ', '')
  .replace(/^ +(\/\/|\/\*\*|\*\/|\*( |$)).*\n/gm, '')
  .replace(/(?<=\S);(?=\n\s*[\w}])/g, '')
  .replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2));

const minified = (code: string) => transformSync(code, { minifyWhitespace: true }).code;
if (minified(program) !== minified(outputFiles[0].text.replaceAll('/* @__PURE__ */ ', ''))) {
  throw new Error('trimming changed the program');
}
writeFileSync(`lib/${PROGRAM_FILE}`, program);
