// Bundles the Job's program into one readable file, which users commit inside a ConfigMap.
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { PROGRAM_FILE } from '../src/spec/job';

const { outputFiles } = buildSync({
  entryPoints: ['src/runtime/main.ts'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  write: false,
});

// The few comments that esbuild keeps, and its spaces, would take the bundle past its limit.
const program = outputFiles[0].text
.replaceAll('/* @__PURE__ */ ', '').replace(/^\n\/\/ src\/(runtime\/)?/gm, '// ').replace(/^ +(\/\/|\/\*\*|\*\/|\*( |$)).*\n/gm, '').replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2));
writeFileSync(`lib/${PROGRAM_FILE}`, program);
