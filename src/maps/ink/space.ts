import type { Rectangle } from "../../print/drawing.ts";
import { overlaps } from "./geometry.ts";

/** The boxes taken so far on a map, sorted into squares so that a large map is as quick to search as a small one. */
export interface Space {
  take(box: Rectangle): void;
  isFree(box: Rectangle): boolean;
  /** Roughly how many taken boxes this one touches: a box that spans squares may count more than once. */
  crowding(box: Rectangle): number;
}

const SQUARE = 24;

export function emptySpace(taken: readonly Rectangle[] = []): Space {
  const squares = new Map<number, Rectangle[]>();
  /** Visits the squares under a box until told to stop, and says whether it was. */
  const visit = (box: Rectangle, stop: (key: number) => boolean): boolean => {
    for (let row = Math.floor(box.y / SQUARE); row * SQUARE <= box.y + box.height; row++) {
      for (let column = Math.floor(box.x / SQUARE); column * SQUARE <= box.x + box.width; column++) {
        if (stop(row * 4096 + column)) return true;
      }
    }
    return false;
  };
  const space: Space = {
    take(box: Rectangle): void {
      visit(box, (key) => {
        const square = squares.get(key);
        if (square) square.push(box);
        else squares.set(key, [box]);
        return false;
      });
    },
    isFree: (box: Rectangle): boolean =>
      !visit(box, (key) => squares.get(key)?.some((other) => overlaps(box, other)) ?? false),
    crowding(box: Rectangle): number {
      let count = 0;
      visit(box, (key) => {
        for (const other of squares.get(key) ?? []) if (overlaps(box, other)) count++;
        return false;
      });
      return count;
    },
  };
  for (const box of taken) space.take(box);
  return space;
}
