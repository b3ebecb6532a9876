import { at } from "../at.ts";
import { TROOPS, type TroopType } from "./troops.ts";

export const LANE_LETTERS: readonly string[] = ["A", "B", "C", "D", "E", "F", "G"];
export const LANES = LANE_LETTERS.length;
export const ROWS = 9;
/** Squares that a beaten unit goes back. */
export const FALL_BACK = 2;

/** Side 0 starts on the first row and side 1 on the last. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** Both counted from 0. */
export interface Square {
  readonly lane: number;
  readonly row: number;
}

/** In steps, none of them diagonal. */
export function distance(from: Square, to: Square): number {
  return Math.abs(from.lane - to.lane) + Math.abs(from.row - to.row);
}

export function squareName({ lane, row }: Square): string {
  return `${at(LANE_LETTERS, lane)}${row + 1}`;
}

const LANES_FROM_CENTRE = [3, 2, 4, 1, 5, 0, 6];

/** Where each unit of a roster starts: foot from the centre outwards, then horse. Side 1 is side 0 turned about. */
export function startingSquares(types: readonly TroopType[], side: Side): Square[] {
  const mounted = (index: number): number => Number(TROOPS[at(types, index)].mounted);
  const order = [...types.keys()].sort((a, b) => mounted(a) - mounted(b));
  return types.map((_, index) => {
    const lane = at(LANES_FROM_CENTRE, order.indexOf(index));
    return side === 0 ? { lane, row: 0 } : { lane: LANES - 1 - lane, row: ROWS - 1 };
  });
}
