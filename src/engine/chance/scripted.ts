import type { Dice } from "./dice.ts";
import type { Pack } from "./pack.ts";

/** Dice that give these results in order: for worked examples, and for replaying a game from paper. */
export function scriptedDice(rolls: readonly number[]): Dice {
  const { draw } = scriptedPack(rolls);
  return {
    roll(sides: number): number {
      const roll = draw();
      if (roll < 1 || roll > sides) throw new RangeError(`A d${sides} cannot roll ${roll}`);
      return roll;
    },
  };
}

/** A pack that gives these cards in order, whatever reshuffles are called for. */
export function scriptedPack<Item>(cards: readonly Item[]): Pack<Item> {
  let next = 0;
  return {
    draw(): Item {
      const card = cards[next++];
      if (card === undefined) throw new RangeError(`The script ran out after ${cards.length} draws`);
      return card;
    },
    reshuffle(): void {},
  };
}
