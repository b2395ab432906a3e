import { createHash } from 'node:crypto';

/** The same choices for the same seed. */
export class Random {
  private drawn = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to, but without, the limit. */
  below(limit: number) {
    return createHash('sha256').update(`${this.seed} ${this.drawn++}`).digest().readUInt32BE() % limit;
  }

  oneOf<Item>(items: Item[]) {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: Item[]) {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
