import type { Shape } from "../drawing.ts";
import { GREY, HAIRLINE, INK } from "../palette.ts";
import { mm } from "../paper.ts";

/** How far cut lines reach beyond the cards. */
export const OVERRUN = mm(2);
export const RULER_HEIGHT = mm(7);

/** One card's outline and corner crosses. Every card has its own, so no cut removes the guide for the next. */
export function cutMarks(x: number, y: number, width: number, height: number): Shape[] {
  const crosses = [x, x + width].flatMap((left) =>
    [y, y + height].map(
      (top) => `M${left - OVERRUN} ${top}L${left + OVERRUN} ${top}M${left} ${top - OVERRUN}L${left} ${top + OVERRUN}`,
    ),
  );
  return [
    { type: "rect", x, y, width, height, stroke: HAIRLINE, lineWidth: 0.25 },
    { type: "path", d: crosses.join(""), stroke: INK, lineWidth: 0.35 },
  ];
}

export function foldMark(x: number, y: number, height: number): Shape {
  return { type: "line", x1: x, y1: y, x2: x, y2: y + height, stroke: GREY, lineWidth: 0.35, dash: [2, 2.5] };
}

/** Shows at a glance whether the printer shrank the page. */
export function checkRuler(x: number, y: number, advice: string): Shape[] {
  const floor = y + RULER_HEIGHT - 2;
  const ticks = Array.from({ length: 11 }, (_, tick) => {
    const left = x + mm(tick * 5);
    return `M${left} ${floor}L${left} ${floor - (tick % 2 === 0 ? 5 : 2.5)}`;
  });
  return [
    { type: "path", d: `M${x} ${floor}L${x + mm(50)} ${floor}${ticks.join("")}`, stroke: INK, lineWidth: 0.5 },
    { type: "text", text: `50 mm at actual size. ${advice}`, x: x + mm(53), y: floor, size: 8, fill: GREY },
  ];
}
