const UNITS = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi'];

/** Bytes as the API server stores them (`2Gi`, never `2048Mi`), so that no diff shows. */
export function toQuantity(bytes: number): string {
  let unit = 0;
  while (unit < UNITS.length - 1 && bytes > 0 && bytes % 1024 ** (unit + 1) === 0) unit++;
  return `${bytes / 1024 ** unit}${UNITS[unit]}`;
}

export function fromQuantity(quantity: string): number {
  const [, amount, letter, binary] = /^([\d.]+)([kKMGTP]?)(i?)$/.exec(quantity) ?? [];
  const power = letter ? 'KMGTP'.indexOf(letter.toUpperCase()) + 1 : 0;
  return Number(amount) * (binary ? 1024 : 1000) ** power;
}

/** Bytes for people to read. */
export function formatBytes(bytes: number): string {
  const unit = Math.max(0, Math.min(UNITS.length - 1, Math.floor(Math.log2(bytes) / 10)));
  return `${Number((bytes / 1024 ** unit).toFixed(1))} ${UNITS[unit]}B`;
}
