import type { Point, Shape } from "../../print/drawing.ts";
import { ACCENT, type Colour, INK, WHITE } from "../../print/palette.ts";
import { round } from "../../print/round.ts";
import { curves, plotter, polyline } from "./lines.ts";

// Each symbol fits a square `size` wide about `centre`.

function building(d: string, fill: Colour): Shape {
  return { type: "path", d, fill, stroke: INK, lineWidth: 0.5 };
}

/** The plainest mark of a place: a ringed dot. */
export function dot(centre: Point, size: number): Shape[] {
  const place = { x: round(centre.x), y: round(centre.y) };
  return [
    { type: "circle", ...place, radius: round(size * 0.44), fill: WHITE, stroke: INK, lineWidth: 0.6 },
    { type: "circle", ...place, radius: round(size * 0.18), fill: INK },
  ];
}

/** Two houses and a tower. */
export function town(centre: Point, size: number): Shape[] {
  const plot = plotter(centre, size);
  const shape = (...numbers: number[]): string => polyline(plot(...numbers), true);
  const walls =
    shape(-0.44, 0.4, -0.44, 0.1, 0.44, 0.1, 0.44, 0.4) + shape(-0.13, 0.4, -0.13, -0.2, 0.13, -0.2, 0.13, 0.4);
  const roofs =
    shape(-0.17, -0.2, 0, -0.48, 0.17, -0.2) +
    shape(-0.49, 0.12, -0.36, -0.06, -0.13, -0.06, -0.13, 0.12) +
    shape(0.49, 0.12, 0.36, -0.06, 0.13, -0.06, 0.13, 0.12);
  return [building(walls, WHITE), building(roofs + shape(-0.025, 0.4, -0.025, 0.24, 0.025, 0.24, 0.025, 0.4), INK)];
}

/** A walled city with a gate, two towers and a flag. */
export function city(centre: Point, size: number, roofs: Colour = ACCENT): Shape[] {
  const plot = plotter(centre, size);
  const shape = (...numbers: number[]): string => polyline(plot(...numbers), true);
  const block = (left: number, right: number, top: number): string =>
    shape(left, 0.45, left, top, right, top, right, 0.45);
  const spire = (x: number, eaves: number): string => shape(x - 0.14, eaves, x, eaves - 0.23, x + 0.14, eaves);
  const slit = (x: number, y: number): string => polyline(plot(x, y, x, y + 0.07));
  return [
    building(block(-0.11, 0.11, -0.12), WHITE),
    building(block(-0.3, 0.3, 0.14), WHITE),
    building(block(-0.45, -0.25, 0.03) + block(0.25, 0.45, 0.03), WHITE),
    building(
      spire(0, -0.12) + spire(-0.35, 0.03) + spire(0.35, 0.03) + shape(0, -0.35, 0, -0.5, 0.19, -0.455, 0, -0.41),
      roofs,
    ),
    building(`${curves(plot(-0.08, 0.45, -0.11, 0.18, 0.11, 0.18, 0.08, 0.45))}Z`, INK),
    {
      type: "path",
      d: slit(0, -0.03) + slit(-0.35, 0.14) + slit(0.35, 0.14),
      stroke: INK,
      lineWidth: round(size * 0.045),
    },
  ];
}

/** A battlemented tower. */
export function fort(centre: Point, size: number, fill: Colour = WHITE): Shape[] {
  const plot = plotter(centre, size);
  const half = plot(
    0.08,
    -0.45,
    0.08,
    -0.3,
    0.21,
    -0.3,
    0.21,
    -0.45,
    0.37,
    -0.45,
    0.37,
    -0.16,
    0.27,
    -0.07,
    0.33,
    0.45,
  );
  const mirrored = half.map(({ x, y }) => ({ x: 2 * centre.x - x, y })).reverse();
  const gate = `${curves(plot(-0.1, 0.45, -0.13, 0.05, 0.13, 0.05, 0.1, 0.45))}Z`;
  return [
    building(polyline([...half, ...mirrored], true), fill),
    { type: "path", d: gate, fill: fill === WHITE ? INK : WHITE },
  ];
}

/** Broken columns. */
export function ruin(centre: Point, size: number, fill: Colour = WHITE): Shape[] {
  const plot = plotter(centre, size);
  const shape = (...numbers: number[]): string => polyline(plot(...numbers), true);
  const columns =
    shape(-0.38, 0.33, -0.38, -0.3, -0.23, -0.3, -0.23, 0.33) +
    shape(-0.08, 0.33, -0.08, -0.3, 0.07, -0.3, 0.07, 0.33) +
    shape(0.23, 0.33, 0.23, -0.02, 0.38, 0.1, 0.38, 0.33);
  const stones =
    shape(-0.46, -0.3, -0.46, -0.44, 0.08, -0.44, 0.19, -0.3) + shape(-0.48, 0.45, -0.48, 0.33, 0.48, 0.33, 0.48, 0.45);
  return [building(columns, fill), building(stones, fill)];
}
