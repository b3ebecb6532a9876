import type { Rectangle } from "../../print/drawing.ts";

const SQUARE = 24;

/** The boxes taken so far on a map, sorted into squares so that a large map is as quick to search as a small one. */
export class Space {
  /** The left, top, right and bottom of each box that reaches into a square. */
  private readonly squares = new Map<number, number[]>();

  take({ x, y, width, height }: Rectangle): void {
    const right = x + width;
    const bottom = y + height;
    for (let row = Math.floor(y / SQUARE); row * SQUARE <= bottom; row++) {
      for (let column = Math.floor(x / SQUARE); column * SQUARE <= right; column++) {
        const edges = this.squares.get(row * 4096 + column);
        if (edges) edges.push(x, y, right, bottom);
        else this.squares.set(row * 4096 + column, [x, y, right, bottom]);
      }
    }
  }

  isFree(box: Rectangle): boolean {
    return this.crowding(box, 1) === 0;
  }

  /** Roughly how many taken boxes this one touches, up to `most`: a box that spans squares may count more than once. */
  crowding({ x, y, width, height }: Rectangle, most: number = 1e9): number {
    const right = x + width;
    const bottom = y + height;
    let count = 0;
    for (let row = Math.floor(y / SQUARE); row * SQUARE <= bottom; row++) {
      for (let column = Math.floor(x / SQUARE); column * SQUARE <= right; column++) {
        const edges = this.squares.get(row * 4096 + column);
        for (let at = 0; edges && at < edges.length; at += 4) {
          const across = (edges[at] ?? 0) < right && x < (edges[at + 2] ?? 0);
          if (across && (edges[at + 1] ?? 0) < bottom && y < (edges[at + 3] ?? 0) && ++count === most) return count;
        }
      }
    }
    return count;
  }
}

export function emptySpace(taken: readonly Rectangle[] = []): Space {
  const space = new Space();
  for (const box of taken) space.take(box);
  return space;
}
