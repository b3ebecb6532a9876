import { range } from "../../engine/lists.ts";
import type { Point, Shape } from "../../print/drawing.ts";
import { ACCENT, INK, WHITE } from "../../print/palette.ts";
import { round } from "../../print/round.ts";
import { curves, plotter, polyline } from "./lines.ts";
import { RIPPLE } from "./tones.ts";

interface GalleyLook {
  /** It heads east if this is 1, and west if −1. */
  readonly way?: 1 | -1;
  /** Two characters for the sail to bear in place of its stripes. */
  readonly device?: string;
}

/** Smaller than this, lines are finer and oars fewer, so that they do not run together. */
const FULL_DETAIL = 40;

/** A galley under sail and oars that fits a square `size` wide. */
export function galley(centre: Point, size: number, { way = 1, device }: GalleyLook = {}): Shape[] {
  const plot = (...numbers: number[]): Point[] =>
    plotter(centre, size / 100)(...numbers.map((number, index) => (index % 2 === 0 ? number * way : number)));
  const isSmall = size < FULL_DETAIL;
  const pen = (width: number): number => (isSmall ? round(width * 0.75) : width);
  const line = (...numbers: number[]): string => polyline(plot(...numbers));
  const curve = (numbers: string): string => curves(plot(...numbers.split(" ").map(Number)));
  const hull = curve(
    "-30 -14 -44 -16 -48 2 -38 16 -32 24 -24 26 -14 26 0 26 30 26 48 25 44 22 40 20 40 14 40 8 44 2 41 -4 38 2 36 12 28 13 " +
      "10 14 -10 14 -26 13 -38 10 -42 -8 -30 -14",
  );
  const sail = curve("-20 -34 -8 -36 8 -36 22 -34 30 -22 30 -10 25 2 12 -3 -4 -3 -16 2 -12 -10 -13 -22 -20 -34");
  const stripes = [-8, 8].map((x) =>
    curve(
      `${x - 2} -35 ${x + 5} -24 ${x + 6} -12 ${x + 2} -2 ${x + 4} -2 ${x + 6} -2 ${x + 8} -1.6 ${x + 12} -12 ${x + 11} -24 ${x + 4} -35`,
    ),
  );
  const rigging =
    line(2, 14, 2, -46) + line(2, -42, 39, 6) + line(2, -42, -34, 9) + line(25, 2, 20, 13) + line(-16, 2, -22, 13);
  const oars = range(isSmall ? 7 : 10)
    .map((oar) => oar * (isSmall ? 8.1 : 5.4))
    .map((x) => line(x - 20, 20, x - 29, 35));
  const waves = plot(-44, 32, -22, 40, 4, 39, 28, 33).map(({ x, y }) =>
    curves(
      plotter({ x, y }, size / 100)(0, 0, 4 * way, -3, 6 * way, 3, 10 * way, 0, 14 * way, -3, 16 * way, 3, 20 * way, 0),
    ),
  );
  const pennant = line(2, -46, 14, -44, 2, -41);
  const onSail = { x: round(centre.x + way * size * 0.065), y: round(centre.y - size * 0.1) };
  const lettering: Shape[] = device
    ? [{ type: "text", text: device, ...onSail, size: 8, face: "bold", anchor: "middle" }]
    : [];
  return [
    { type: "path", d: waves.join(""), stroke: RIPPLE, lineWidth: 0.45 },
    { type: "path", d: rigging, stroke: INK, lineWidth: pen(0.4) },
    { type: "path", d: `${sail}Z`, fill: WHITE, stroke: INK, lineWidth: pen(0.6) },
    { type: "path", d: `${[...(device ? [] : stripes), pennant].join("Z")}Z`, fill: ACCENT },
    { type: "path", d: curve("-25 -33 -8 -37 8 -37 27 -33"), stroke: INK, lineWidth: pen(1) },
    { type: "path", d: `${hull}Z`, fill: INK },
    { type: "path", d: line(-28, 17, 33, 17), stroke: WHITE, lineWidth: pen(1.2), dash: [0.01, 2.4] },
    { type: "path", d: oars.join(""), stroke: INK, lineWidth: pen(0.5) },
    ...lettering,
  ];
}
