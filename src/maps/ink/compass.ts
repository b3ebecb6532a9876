import { at } from "../../engine/at.ts";
import type { Point, Shape } from "../../print/drawing.ts";
import { ACCENT, INK, WHITE } from "../../print/palette.ts";
import { round } from "../../print/round.ts";
import { between, heading } from "./geometry.ts";
import { polyline } from "./lines.ts";

const ORIGIN: Point = { x: 0, y: 0 };
const CARDINALS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** The directions halfway between each of these and the next. */
function halfway(directions: readonly Point[]): Point[] {
  return directions.map((from, index) =>
    heading(ORIGIN, between(from, at(directions, (index + 1) % directions.length), 0.5)),
  );
}

function doubled(directions: readonly Point[]): Point[] {
  const halves = halfway(directions);
  return directions.flatMap((direction, index) => [direction, at(halves, index)]);
}

/** A compass rose that, with its N, fits a square 2 × `radius` wide. It needs a radius of 16 or more. */
export function compass(centre: Point, radius: number): Shape[] {
  const reach = radius - 4.5;
  const hub = { x: round(centre.x), y: round(centre.y + 4.5) };
  const out = (way: Point, along: number, aside = 0): Point => ({
    x: hub.x + (way.x * along - way.y * aside) * reach,
    y: hub.y + (way.y * along + way.x * aside) * reach,
  });
  const points = (ways: readonly Point[], length: number, waist: number): Shape[] =>
    [1, -1].map((side) => ({
      type: "path",
      d: ways.map((way) => polyline([hub, out(way, length), out(way, waist, waist * side)], true)).join(""),
      fill: side === 1 ? INK : WHITE,
      stroke: INK,
      lineWidth: 0.35,
    }));
  const eight = doubled(CARDINALS);
  const ticks = doubled(doubled(doubled(eight))).map((way) => polyline([out(way, 0.68), out(way, 0.75)]));
  const north = at(CARDINALS, 0);
  return [
    { type: "circle", ...hub, radius: round(reach * 0.75), fill: WHITE, stroke: INK, lineWidth: 0.6 },
    { type: "circle", ...hub, radius: round(reach * 0.68), stroke: INK, lineWidth: 0.3 },
    { type: "circle", ...hub, radius: round(reach * 0.4), stroke: INK, lineWidth: 0.25 },
    { type: "path", d: ticks.join(""), stroke: INK, lineWidth: 0.25 },
    ...points(halfway(eight), 0.54, 0.07),
    ...points(halfway(CARDINALS), 0.68, 0.1),
    ...points(CARDINALS, 1, 0.125),
    { type: "path", d: polyline([hub, out(north, 1), out(north, 0.125, 0.125)], true), fill: ACCENT },
    { type: "circle", ...hub, radius: round(reach * 0.05), fill: WHITE, stroke: INK, lineWidth: 0.35 },
    { type: "text", text: "N", x: hub.x, y: round(hub.y - reach - 2), size: 9, face: "bold", anchor: "middle" },
  ];
}
