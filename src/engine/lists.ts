/** 0, 1, … count − 1. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers.push(index);
  return numbers;
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The items in runs of `size`; the last run may be shorter. */
export function chunk<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((run) => items.slice(run * size, (run + 1) * size));
}

/** Every item that ties for the lowest score, in their given order. */
export function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  let best = Number.POSITIVE_INFINITY;
  let found: Item[] = [];
  for (const item of items) {
    const value = score(item);
    if (value < best) {
      best = value;
      found = [item];
    } else if (value === best) found.push(item);
  }
  return found;
}
