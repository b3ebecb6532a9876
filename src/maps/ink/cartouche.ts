import type { Drawing, Measure, Shape, TextStyle } from "../../print/drawing.ts";
import { ACCENT, INK, WHITE } from "../../print/palette.ts";
import type { Size } from "../../print/paper.ts";
import { round } from "../../print/round.ts";
import { pair, plotter, polyline } from "./lines.ts";
import { wrap } from "./wrap.ts";

const PADDING = 15;
const TITLE_SIZES = [20, 18, 16, 14, 12, 10];
const SUBTITLE: TextStyle = { size: 8.5, face: "italic" };

/** A rectangle with a quarter circle bitten from each corner. */
function tablet({ width, height }: Size, inset: number, bite: number): string {
  const corner = (x: number, y: number, fromX: number, fromY: number, toX: number, toY: number): string => {
    const point = (from: number, to: number): string =>
      pair({ x: x + (fromX * from + toX * to) * bite, y: y + (fromY * from + toY * to) * bite });
    return `${point(1, 0)}C${point(1, 0.55)} ${point(0.55, 1)} ${point(0, 1)}`;
  };
  const right = width - inset;
  const foot = height - inset;
  const corners = [
    corner(inset, inset, 0, 1, 1, 0),
    corner(right, inset, -1, 0, 0, 1),
    corner(right, foot, 0, -1, -1, 0),
    corner(inset, foot, 1, 0, 0, -1),
  ];
  return `M${corners.join("L")}Z`;
}

/** The white, double-ruled ground of a cartouche or legend. */
export function plaque(size: Size): Shape[] {
  return [
    { type: "path", d: tablet(size, 0.5, 6), fill: WHITE, stroke: INK, lineWidth: 1 },
    { type: "path", d: tablet(size, 2.8, 6), stroke: INK, lineWidth: 0.3 },
  ];
}

/** A map's title on a plaque no wider than `maxWidth`. Put its shapes in a group to place it. */
export function cartouche(title: string, subtitle: string | undefined, maxWidth: number, measure: Measure): Drawing {
  const room = maxWidth - 2 * PADDING;
  const styleAt = (size: number): TextStyle => ({ size, face: "caps", tracking: round(size * 0.06) });
  const suits = (size: number): boolean =>
    title.split(/\s+/).every((word) => measure(word, styleAt(size)) <= room) &&
    wrap(title, styleAt(size), room, measure).length <= (size > 12 ? 2 : 3);
  const style = styleAt(TITLE_SIZES.find(suits) ?? 9);
  const titles = wrap(title, style, room, measure);
  const subtitles = subtitle ? wrap(subtitle, SUBTITLE, room, measure) : [];
  const widths = [...titles.map((line) => measure(line, style)), ...subtitles.map((line) => measure(line, SUBTITLE))];
  const width = round(Math.max(50, ...widths) + 2 * PADDING);
  const x = round(width / 2);
  const shapes: Shape[] = [];
  let y = 9 - style.size * 0.2;
  for (const text of titles) {
    y += style.size * 1.08;
    shapes.push({ type: "text", text, x, y: round(y), ...style, anchor: "middle" });
  }
  y += 7.5;
  const plot = plotter({ x, y }, 1);
  const arm = Math.min(42, x - PADDING);
  const ornament = [plot(-3, 0, 0, -2, 3, 0, 0, 2), plot(5, -0.5, arm, 0, 5, 0.5), plot(-5, -0.5, -arm, 0, -5, 0.5)];
  shapes.push({ type: "path", d: ornament.map((part) => polyline(part, true)).join(""), fill: ACCENT });
  y += 1;
  for (const text of subtitles) {
    y += 10.5;
    shapes.push({ type: "text", text, x, y: round(y), ...SUBTITLE, anchor: "middle" });
  }
  const size = { width, height: round(y + 10) };
  return { ...size, shapes: [...plaque(size), ...shapes] };
}
