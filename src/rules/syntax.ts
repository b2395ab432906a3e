// The grammars of names, and other small tests that several rules share.

const LABEL_VALUE = /^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$/;

export const isDnsLabel = (text: string): boolean => /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(text);
export const isDnsName = (text: string): boolean =>
  text.length <= 253 && text.split('.').every((part) => /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/.test(part));
export const isLabelValue = (text: string): boolean => LABEL_VALUE.test(text);
export const isSecretKey = (text: string): boolean => /^(?!\.$|\.\.)[-._a-zA-Z0-9]{1,253}$/.test(text);

export function isLabelKey(text: string): boolean {
  const [name, prefix, ...more] = text.split('/').reverse();
  return name !== '' && isLabelValue(name) && more.length === 0 && (prefix === undefined || isDnsName(prefix));
}

export function isIntegerIn(value: number, least: number, most = Number.MAX_SAFE_INTEGER): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** The items whose key an earlier item has. */
export function repeats<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown = (item) => item): Item[] {
  const seen = new Set<unknown>();
  return [...items].filter((item) => seen.size === seen.add(keyOf(item)).size);
}

/** What is wrong with a set of labels and annotations, each as a sentence. */
export function* metadataFaults(
  what: string,
  { labels = {}, annotations = {} }: { labels?: Record<string, string>; annotations?: Record<string, string> },
): Generator<string> {
  for (const key of [...Object.keys(labels), ...Object.keys(annotations)].filter((text) => !isLabelKey(text))) {
    yield `${what} has the key '${key}'; write [prefix/]name, with up to 63 letters, digits, '-', '_' or '.' in the name`;
  }
  for (const [key, value] of Object.entries(labels).filter(([, text]) => !isLabelValue(text))) {
    yield `${what} gives '${key}' the value '${value}'; use up to 63 letters, digits, '-', '_' or '.', alphanumeric at both ends`;
  }
}

export function isIp(text: string): boolean {
  if (text.includes(':')) return URL.canParse(`http://[${text}]`);
  return /^\d{1,3}(\.\d{1,3}){3}$/.test(text) && text.split('.').every((part) => Number(part) <= 255);
}

export function isCidr(text: string): boolean {
  const [, ip = '', bits] = /^(.*)\/(\d+)$/.exec(text) ?? [];
  return isIp(ip) && Number(bits) <= (ip.includes(':') ? 128 : 32);
}

export function isHostPort(text: string): boolean {
  const [, ip, host, port] = /^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(text) ?? [];
  return isIntegerIn(Number(port), 1, 65535) && (ip ? isIp(ip) : isDnsName(host.toLowerCase()));
}

export function isHttpUrl(text: string): boolean {
  return /^https?:\/\/[\w[][\w.:/[\]%~-]*$/.test(text) && URL.canParse(text) && new URL(text).port !== '0';
}

export const pathsOverlap = (a: string, b: string): boolean =>
  `${a}/`.startsWith(`${b}/`) || `${b}/`.startsWith(`${a}/`);
