import type { Dice } from "./dice.ts";

/** Cards of any sort, drawn without replacement and reshuffled when none is left. */
export interface Pack<Item> {
  draw(): Item;
  /** Puts every card back. */
  reshuffle(): void;
}

/** Shuffles as it draws, one card at a time, so that frequent reshuffles cost nothing. */
export function shuffledPack<Item>(dice: Dice, cards: readonly Item[]): Pack<Item> {
  const order = [...cards];
  let left = order.length;
  return {
    draw(): Item {
      if (left === 0) left = order.length;
      const place = dice.roll(left) - 1;
      // Not by `at`, which sees every sort of list and is slow for that in a loop as hot as this.
      const card = order[place];
      const last = order[--left];
      if (card === undefined || last === undefined) throw new RangeError(`The pack has no card ${place + 1}`);
      order[place] = last;
      order[left] = card;
      return card;
    },
    reshuffle(): void {
      left = order.length;
    },
  };
}
