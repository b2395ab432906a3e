// Work on more objects than fit in memory.
import pLimit from 'p-limit';

/** A small object mostly waits for answers, so many are in flight. */
const AT_ONCE = 48;
/** How far the work may run ahead of one slow object. */
const WINDOW = 1000;

/** Works on many items at once, and gives the results in their order. When it ends, no work is left running. */
export async function* mapInOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  work: (item: Item) => Promise<Result>,
  atOnce = AT_ONCE,
): AsyncGenerator<Result> {
  const limit = pLimit(atOnce);
  const pending: Promise<Result>[] = [];
  let stopped: { reason?: unknown } | undefined;
  try {
    for await (const item of items) {
      const result = limit(() => (stopped ? Promise.reject(stopped.reason) : work(item)));
      result.catch((reason) => (stopped ??= { reason }));
      if (pending.push(result) >= WINDOW) yield await pending.shift()!;
    }
    while (pending.length > 0) yield await pending.shift()!;
  } finally {
    stopped ??= {};
    await Promise.allSettled(pending);
  }
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export async function drain(items: AsyncIterable<unknown>): Promise<void> {
  for await (const item of items) void item;
}

export async function some<Item>(items: AsyncIterable<Item>, test: (item: Item) => boolean): Promise<boolean> {
  for await (const item of items) if (test(item)) return true;
  return false;
}

export async function* where<Item>(items: AsyncIterable<Item>, test: (item: Item) => boolean): AsyncGenerator<Item> {
  for await (const item of items) if (test(item)) yield item;
}

type Keyed = { key: string };

const isBefore = (a: string, b: string): boolean => a !== b && Buffer.compare(Buffer.from(a), Buffer.from(b)) < 0;

/** Both come in the order of their keys' bytes. Where both have a key, the later one's item is taken. */
export async function* merged<Item extends Keyed>(
  earlier: AsyncIterable<Item>,
  later: AsyncGenerator<Item>,
): AsyncGenerator<Item> {
  let next = await later.next();
  for await (const item of earlier) {
    let isReplaced = false;
    for (; !next.done && !isBefore(item.key, next.value.key); next = await later.next()) {
      isReplaced ||= next.value.key === item.key;
      yield next.value;
    }
    if (!isReplaced) yield item;
  }
  for (; !next.done; next = await later.next()) yield next.value;
}

/**
 * Gives each item with the one of the same key among the others. Both come in the order of their keys' bytes.
 * A service that lists otherwise loses matches but no items, so nothing may be destroyed for want of a match.
 */
export async function* paired<Item extends Keyed, Other extends Keyed>(
  items: AsyncIterable<Item>,
  others: AsyncIterable<Other> | Iterable<Other>,
): AsyncGenerator<[Item, Other | undefined]> {
  const rest = (async function* () {
    yield* others;
  })();
  try {
    let other = await rest.next();
    for await (const item of items) {
      while (!other.done && isBefore(other.value.key, item.key)) other = await rest.next();
      yield [item, !other.done && other.value.key === item.key ? other.value : undefined];
    }
  } finally {
    await rest.return();
  }
}
