// How a bundled program stands in a ConfigMap: one line of JavaScript, which unpacks and runs the rest.

export const PROGRAM_FILES = { provisioner: 'provisioner.mjs', transfer: 'transfer.mjs' } as const;
export type ProgramName = keyof typeof PROGRAM_FILES;

/** The parts of the Job's program that a store carries only if it uses them. */
export const EXTRAS = ['conversions', 'requests'] as const;
export type Extra = (typeof EXTRAS)[number];

/** Every choice of them, from none to all. */
export const CHOICES_OF_EXTRAS: Extra[][] = [[], ['conversions'], ['requests'], ['conversions', 'requests']];

/** Its path in the package. */
export const builtProgram = (name: ProgramName, extras: readonly (Extra | 'encryption')[] = []): string =>
  `lib/${[name, ...extras].join('-')}.mjs`;

// The file name makes stack traces give the lines of what `cdk8s-garage program` prints.
const before = (name: ProgramName): string =>
  [
    `import{createRequire}from"node:module"`,
    `import{compileFunction}from"node:vm"`,
    `import{brotliDecompressSync}from"node:zlib"`,
    `const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"${name}.js"})(createRequire(import.meta.url))`,
    `run("`,
  ].join(';');
const AFTER = '")';

export function wrapProgram(name: ProgramName, packed: Uint8Array): string {
  return before(name) + Buffer.from(packed).toString('base64') + AFTER;
}

/** The compressed program, or undefined if the line would do anything else than run that. */
export function unwrapProgram(name: ProgramName, line: string): Buffer | undefined {
  const packed = Buffer.from(line.slice(before(name).length, -AFTER.length), 'base64');
  return wrapProgram(name, packed) === line ? packed : undefined;
}
