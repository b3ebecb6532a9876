import { range } from "../../engine/lists.ts";
import type { Point, Shape } from "../../print/drawing.ts";
import { ACCENT, INK, WHITE } from "../../print/palette.ts";
import { curves, plotter, polyline } from "./lines.ts";
import { RIPPLE } from "./tones.ts";

/** A few small crests, `size` wide in all. */
export function waves(centre: Point, size: number, crests = 3): Shape[] {
  const plot = plotter({ x: centre.x - size / 2, y: centre.y }, size / crests);
  const dips = range(crests).flatMap((crest) => plot(crest + 0.25, 0.36, crest + 0.75, 0.36, crest + 1, 0));
  return [{ type: "path", d: curves([...plot(0, 0), ...dips]), stroke: RIPPLE, lineWidth: 0.4 }];
}

/** A galley under oars and sail that fits a square `size` wide. It heads east if `way` is 1, and west if −1. */
export function galley(centre: Point, size: number, way: 1 | -1): Shape[] {
  const plot = (...numbers: number[]): Point[] =>
    plotter(centre, size)(...numbers.map((number, index) => (index % 2 === 0 ? number * way : number)));
  const hull = plot(
    ...[-0.38, -0.1, -0.5, -0.08, -0.48, 0.15, -0.28, 0.15],
    ...[-0.1, 0.17, 0.15, 0.17, 0.3, 0.14, 0.37, 0.13, 0.38, 0.05, 0.42, -0.02],
    ...[0.44, 0.08, 0.38, 0.2, 0.5, 0.26, 0.2, 0.28, -0.1, 0.28, -0.27, 0.26],
    ...[-0.54, 0.22, -0.55, -0.13, -0.38, -0.1],
  );
  const cloth = (from: number, to: number): string =>
    `${curves(plot(from, -0.34, from + 0.09, -0.22, from + 0.09, -0.08, from + 0.02, 0.04, from + 0.04, 0.02, to, 0.02, to + 0.02, 0.04, to + 0.09, -0.08, to + 0.09, -0.22, to, -0.34))}Z`;
  const oars = range(7).map((oar) => plot(oar * 0.075 - 0.19, 0.22, oar * 0.075 - 0.27, 0.37));
  const rigging = [plot(0, -0.46, 0, 0.16), plot(0, -0.41, -0.38, 0.13), plot(0, -0.41, 0.37, 0.1)];
  return [
    ...waves({ x: centre.x, y: centre.y + size * 0.34 }, size, 8),
    { type: "path", d: [...rigging, ...oars].map((line) => polyline(line)).join(""), stroke: INK, lineWidth: 0.35 },
    { type: "path", d: cloth(-0.22, 0.2), fill: WHITE, stroke: INK, lineWidth: 0.5 },
    {
      type: "path",
      d: cloth(-0.136, -0.052) + cloth(0.032, 0.116) + polyline(plot(0, -0.47, 0.16, -0.44, 0, -0.41), true),
      fill: ACCENT,
    },
    { type: "path", d: polyline(plot(-0.26, -0.34, 0.24, -0.34)), stroke: INK, lineWidth: 0.8 },
    { type: "path", d: `${curves(hull)}Z`, fill: INK },
  ];
}
