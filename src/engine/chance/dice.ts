import { at } from "../at.ts";

/** All chance comes through this one call, so a test can feed play the dice of a worked example. */
export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}

export const AVERAGE_DIE_FACES: readonly number[] = [2, 3, 3, 4, 4, 5];

export function averageDie(dice: Dice): number {
  return at(AVERAGE_DIE_FACES, dice.roll(6) - 1);
}

export function rollMany(dice: Dice, count: number, sides: number): number[] {
  const rolls: number[] = [];
  for (let thrown = 0; thrown < count; thrown++) rolls.push(dice.roll(sides));
  return rolls;
}

const FRACTION_STEPS = 1 << 30;

/** A number from 0 up to, but short of, 1. */
export function fraction(dice: Dice): number {
  return (dice.roll(FRACTION_STEPS) - 1) / FRACTION_STEPS;
}

/** One item at random. A choice of one rolls nothing. */
export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return at(items, items.length === 1 ? 0 : dice.roll(items.length) - 1);
}

export function shuffle<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = dice.roll(last + 1) - 1;
    const moved = at(shuffled, last);
    shuffled[last] = at(shuffled, other);
    shuffled[other] = moved;
  }
  return shuffled;
}
