import { range } from "../../engine/lists.ts";
import type { Rectangle, Shape } from "../../print/drawing.ts";
import { INK, WHITE } from "../../print/palette.ts";
import { boxAround, grow } from "./geometry.ts";
import { boxPath } from "./lines.ts";

/** How far a frame reaches in from its outer edge. */
export const FRAME_WIDTH = 7;

const BAND = 2.4;

/** A ruled and chequered border just within `outer`. Draw it last: it hides whatever lies under it. */
export function neatFrame(outer: Rectangle): Shape[] {
  const inner = grow(outer, -FRAME_WIDTH);
  const band = grow(inner, BAND);
  const chequers = (length: number): { start: number; span: number }[] => {
    const count = 2 * Math.round(length / 56) + 1;
    return range((count - 1) / 2).map((index) => ({ start: ((2 * index + 1) * length) / count, span: length / count }));
  };
  const bars = [
    ...chequers(inner.width).flatMap(({ start, span }) =>
      [band.y, inner.y + inner.height].map((y) => ({ x: inner.x + start, y, width: span, height: BAND })),
    ),
    ...chequers(inner.height).flatMap(({ start, span }) =>
      [band.x, inner.x + inner.width].map((x) => ({ x, y: inner.y + start, width: BAND, height: span })),
    ),
    ...[band.x, inner.x + inner.width].flatMap((x) =>
      [band.y, inner.y + inner.height].map((y) => boxAround({ x: x + BAND / 2, y: y + BAND / 2 }, BAND)),
    ),
  ];
  return [
    { type: "path", d: boxPath(outer) + boxPath(inner), fill: WHITE, evenOdd: true },
    { type: "path", d: bars.map(boxPath).join(""), fill: INK },
    { type: "path", d: boxPath(inner) + boxPath(band), stroke: INK, lineWidth: 0.4 },
    { type: "path", d: boxPath(grow(outer, -1)), stroke: INK, lineWidth: 1.3 },
  ];
}
