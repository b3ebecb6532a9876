import { range } from "../../engine/lists.ts";
import type { Point, Shape } from "../../print/drawing.ts";
import { ACCENT, INK, WHITE } from "../../print/palette.ts";
import { curves, plotter, polyline } from "../ink/lines.ts";
import { RIPPLE } from "../ink/tones.ts";

/** A galley under sail and oars, standing in to the coast. It fits a square `size` wide. */
export function galley(centre: Point, size: number): Shape[] {
  const plot = plotter(centre, size / 100);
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
  const oars = range(10).map((oar) => line(-20 + oar * 5.4, 20, -29 + oar * 5.4, 35));
  const waves = plot(-44, 32, -22, 40, 4, 39, 28, 33).map(({ x, y }) =>
    curves(plotter({ x, y }, size / 100)(0, 0, 4, -3, 6, 3, 10, 0, 14, -3, 16, 3, 20, 0)),
  );
  return [
    { type: "path", d: waves.join(""), stroke: RIPPLE, lineWidth: 0.45 },
    { type: "path", d: rigging, stroke: INK, lineWidth: 0.4 },
    { type: "path", d: `${sail}Z`, fill: WHITE, stroke: INK, lineWidth: 0.6 },
    { type: "path", d: `${stripes.join("Z")}Z${line(2, -46, 14, -44, 2, -41)}Z`, fill: ACCENT },
    { type: "path", d: curve("-25 -33 -8 -37 8 -37 27 -33"), stroke: INK, lineWidth: 1 },
    { type: "path", d: `${hull}Z`, fill: INK },
    { type: "path", d: line(-28, 17, 33, 17), stroke: WHITE, lineWidth: 1.2, dash: [0.01, 2.4] },
    { type: "path", d: oars.join(""), stroke: INK, lineWidth: 0.5 },
  ];
}
