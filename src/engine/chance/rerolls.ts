/** How many times each thing has been re-rolled, by a key such as `nation-3` or `triban-12`, counted from 1. */
export type Rerolls = Readonly<Record<string, number>>;

export function rerollKey(thing: string, index: number): string {
  return `${thing}-${index + 1}`;
}

/** Goes at the end of a stream's name, so that a re-roll changes that one thing and nothing else. */
export function rerollCount(rerolls: Rerolls, thing: string, index: number): number {
  return rerolls[rerollKey(thing, index)] ?? 0;
}
