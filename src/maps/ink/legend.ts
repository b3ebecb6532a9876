import { chunk, sum } from "../../engine/lists.ts";
import type { Drawing, Measure, Point, Shape, TextStyle } from "../../print/drawing.ts";
import { round } from "../../print/round.ts";
import { plaque } from "./cartouche.ts";

export interface LegendEntry {
  readonly label: string;
  /** Draws a sample, up to 22 wide and 12 high, about this point. */
  readonly symbol: (centre: Point) => readonly Shape[];
}

export interface LegendOptions {
  /** Defaults to 1. Entries run down each column in turn. */
  readonly columns?: number;
  /** Spreads the columns over this width with no plaque: for a strip under a map. */
  readonly stripWidth?: number;
}

const STYLE: TextStyle = { size: 8 };
const SYMBOL_WIDTH = 27;
const ROW = 14;
const GAP = 8;

/** A key to a map's symbols. Put its shapes in a group to place it. */
export function legend(entries: readonly LegendEntry[], measure: Measure, options: LegendOptions = {}): Drawing {
  const rows = Math.ceil(entries.length / (options.columns ?? 1));
  const columns = chunk(entries, rows).map((column) => ({
    column,
    width: SYMBOL_WIDTH + Math.max(...column.map((entry) => measure(entry.label, STYLE))),
  }));
  const padding = options.stripWidth === undefined ? 9 : 0;
  const filled = sum(columns.map(({ width }) => width));
  const width = options.stripWidth ?? filled + GAP * (columns.length - 1) + 2 * padding + 2;
  const gap = options.stripWidth === undefined ? GAP : (width - filled) / Math.max(1, columns.length - 1);
  const size = { width: round(width), height: rows * ROW + 2 * padding };
  const shapes = options.stripWidth === undefined ? plaque(size) : [];
  let x = padding;
  for (const { column, width: columnWidth } of columns) {
    for (const [row, entry] of column.entries()) {
      const y = padding + (row + 0.5) * ROW;
      shapes.push(...entry.symbol({ x: round(x + 11), y }));
      shapes.push({ type: "text", text: entry.label, x: round(x + SYMBOL_WIDTH), y: y + 2.6, ...STYLE });
    }
    x += columnWidth + gap;
  }
  return { ...size, shapes };
}
