import TinyQueue from "tinyqueue";
import { at } from "../../engine/at.ts";
import { range } from "../../engine/lists.ts";
import type { Point, Rectangle } from "../../print/drawing.ts";
import type { Field } from "./noise.ts";

/** Points in rows, at which slow fields are worked out once. */
export interface Grid {
  readonly points: readonly Point[];
  readonly across: number;
  readonly step: number;
}

export function gridOver(area: Rectangle, step: number): Grid {
  const across = Math.ceil(area.width / step) + 1;
  const points = range(across * (Math.ceil(area.height / step) + 1)).map((cell) => ({
    x: area.x + (cell % across) * step,
    y: area.y + Math.floor(cell / across) * step,
  }));
  return { points, across, step };
}

/** The field that has these values at the grid's points, and slopes evenly between them. */
export function fieldOf({ points, across, step }: Grid, values: readonly number[]): Field {
  const origin = at(points, 0);
  const down = points.length / across;
  return ({ x, y }) => {
    const column = Math.max(0, Math.min(across - 1.001, (x - origin.x) / step));
    const row = Math.max(0, Math.min(down - 1.001, (y - origin.y) / step));
    const cell = Math.floor(row) * across + Math.floor(column);
    const along = (left: number): number => at(values, left) + (at(values, left + 1) - at(values, left)) * (column % 1);
    return along(cell) + (along(cell + across) - along(cell)) * (row % 1);
  };
}

export interface Flood {
  /** The cost of the cheapest way to each cell; infinite where there is none. */
  readonly costs: readonly number[];
  /** The cell before each on that way, or −1. */
  readonly before: readonly number[];
}

/** Spreads from cells with a finite starting cost. `hardness` multiplies the length of each step into a cell. */
export function flood({ across, step }: Grid, starts: readonly number[], hardness: readonly number[]): Flood {
  const costs = [...starts];
  const before = starts.map(() => -1);
  const queue = new TinyQueue(
    starts.flatMap((cost, cell) => (Number.isFinite(cost) ? [{ cell, cost }] : [])),
    (a, b) => a.cost - b.cost,
  );
  for (let next = queue.pop(); next; next = queue.pop()) {
    if (next.cost > at(costs, next.cell)) continue;
    for (let way = 0; way < 9; way++) {
      const east = (way % 3) - 1;
      const south = Math.floor(way / 3) - 1;
      const column = (next.cell % across) + east;
      const cell = next.cell + south * across + east;
      if (column < 0 || column >= across || cell < 0 || cell >= costs.length) continue;
      const cost = next.cost + step * (east * south === 0 ? 1 : Math.SQRT2) * at(hardness, cell);
      if (cost >= at(costs, cell)) continue;
      costs[cell] = cost;
      before[cell] = next.cell;
      queue.push({ cell, cost });
    }
  }
  return { costs, before };
}
