// Writes values as TypeScript. A name stays text whatever is in it, since only `quoted` ever writes one.
import { oneLine } from '../words';

const LINE_LENGTH = 100;

/** An expression, which is written as it is. */
export class Code {
  constructor(public readonly text: string) {}
}

function quoted(text: string): string {
  const json = JSON.stringify(text).replace(/[\u2028\u2029]/g, oneLine);
  return /['\\]/.test(json) ? json : `'${json.slice(1, -1)}'`;
}

/** Without the fields that have no value. */
export function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || value === null) return `${value}`;
  const keyOf = (key: string): string => {
    if (key === '__proto__') return `[${quoted(key)}]`;
    return /^[a-z]\w*$/i.test(key) ? key : quoted(key);
  };
  const items = Array.isArray(value)
    ? value.map(literal)
    : Object.entries(value)
        .filter(([, item]) => item !== undefined && item !== null)
        .map(([key, item]) => `${keyOf(key)}: ${literal(item)}`);
  const [open, close, gap] = Array.isArray(value) ? ['[', ']', ''] : ['{', '}', items.length > 0 ? ' ' : ''];
  const line = items.join(', ');
  if (line.length <= LINE_LENGTH && !line.includes('\n')) return open + gap + line + gap + close;
  return [open, ...items.map((item) => `  ${item.replaceAll('\n', '\n  ')},`), close].join('\n');
}

/** Options that say nothing are left out. */
export const call = (callee: string, ...args: unknown[]): string =>
  `${callee}(${args
    .map(literal)
    .filter((text) => text !== '{}')
    .join(', ')})`;

export const comment = (text: string): string => `// ${oneLine(text)}`.trimEnd();

export const unlessEmpty = <Value extends object>(value: Value): Value | undefined =>
  Object.values(value).some((item) => item !== undefined) ? value : undefined;

export function size(bytes: number): Code {
  const units = ['kibibytes', 'mebibytes', 'gibibytes', 'tebibytes'];
  const power = [4, 3, 2].find((each) => bytes > 0 && bytes % 1024 ** each === 0) ?? 1;
  const amount = bytes / 1024 ** power;
  return new Code(`Size.${units[power - 1]}(${Number.isInteger(amount) ? amount : `${bytes} / 1024`})`);
}

export function duration(seconds: number): Code {
  const lengths = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };
  const [unit, length] = Object.entries(lengths).find(([, each]) => seconds > 0 && seconds % each === 0) ?? [
    'millis',
    0.001,
  ];
  return new Code(`Duration.${unit}(${Math.round(seconds / length)})`);
}

export const date = (time: string): Code => new Code(`new Date(${literal(time)})`);

export const ifGiven = <Value>(value: Value | null | undefined, write: (given: Value) => unknown): unknown =>
  value === undefined || value === null ? undefined : write(value);
