import type { Terrain, Way } from "../../engine/judea/setup.ts";
import type { Point, Rectangle, Shape } from "../../print/drawing.ts";
import { ACCENT, GREY, INK, WHITE } from "../../print/palette.ts";
import { boxAround, round } from "../ink/geometry.ts";
import { curves, plotter, polyline } from "../ink/lines.ts";

/** A road is a double line, so that a mono printer cannot make it look like a river. */
export function wayShapes(way: Way, d: string, weight = 1): Shape[] {
  if (way === "track") {
    return [
      { type: "path", d, stroke: INK, lineWidth: round(1.1 * weight), dash: [round(3 * weight), round(2.7 * weight)] },
    ];
  }
  return [
    { type: "path", d, stroke: ACCENT, lineWidth: round(2.8 * weight) },
    { type: "path", d, stroke: WHITE, lineWidth: round(1 * weight) },
  ];
}

export function gazaLineShape(from: Point, to: Point): Shape {
  return { type: "path", d: polyline([from, to]), stroke: GREY, lineWidth: 0.6, dash: [9, 2.5, 0.6, 2.5] };
}

/** Nine points wide. Each has an outline of its own, so that they are told apart at a glance. */
export function terrainGlyph(terrain: Terrain, centre: Point): Shape[] {
  const plot = plotter(centre, 1);
  const solid = (d: string): Shape[] => [{ type: "path", d, fill: INK }];
  const stroked = (d: string): Shape[] => [{ type: "path", d, stroke: INK, lineWidth: 0.85 }];
  const wave = (y: number): string => curves(plot(-4, y, -1.5, y - 3.2, 1.5, y + 3.2, 4, y));
  const cliff = (side: number): string =>
    polyline(plot(side * 4.2, 3.2, side * 4.2, -3.2, side * 2.4, -3.2, side * 0.6, 3.2), true);
  switch (terrain) {
    case "open":
      return [];
    case "hills":
      return solid(`${curves(plot(-4.6, 2.6, -3, -4.4, -1, -4.4, 0.8, 0.2, 2, -2.2, 3.4, -2, 4.6, 2.6))}Z`);
    case "wooded-hills":
      return solid(
        polyline(
          plot(
            0,
            -4.2,
            2.2,
            -0.9,
            1.1,
            -0.9,
            3.2,
            2.2,
            0.6,
            2.2,
            0.6,
            3.9,
            -0.6,
            3.9,
            -0.6,
            2.2,
            -3.2,
            2.2,
            -1.1,
            -0.9,
            -2.2,
            -0.9,
          ),
          true,
        ),
      );
    case "river":
      return stroked(wave(-1.5) + wave(1.5));
    case "defile":
      return solid(cliff(1) + cliff(-1));
  }
}

export function badgeBox(terrain: Terrain, centre: Point): Rectangle {
  return boxAround(centre, terrain === "open" ? 11 : 20, 11);
}

/** The periods that a stage takes, and its terrain. */
export function badge(periods: number, terrain: Terrain, centre: Point): Shape[] {
  const box = badgeBox(terrain, centre);
  const x = round(box.x);
  const y = round(box.y);
  const digitX = round(x + (terrain === "open" ? 5.5 : 4.8));
  return [
    { type: "rect", ...box, x, y, radius: 3, fill: WHITE, stroke: GREY, lineWidth: 0.4 },
    { type: "text", text: String(periods), x: digitX, y: round(y + 8.1), size: 8.5, face: "bold", anchor: "middle" },
    ...terrainGlyph(terrain, { x: x + 13.2, y: centre.y }),
  ];
}

export function milestone(centre: Point, size = 1): Shape[] {
  const plot = plotter(centre, size);
  const stone = `${curves(plot(-2.4, 3.4, -2.6, -6, 2.6, -6, 2.4, 3.4))}Z`;
  return [
    { type: "path", d: stone, fill: WHITE, stroke: INK, lineWidth: 0.8 },
    {
      type: "path",
      d: polyline(plot(-3.6, 3.5, 3.6, 3.5)) + polyline(plot(0, -0.8, 0, 1.6)),
      stroke: INK,
      lineWidth: 0.8,
    },
  ];
}
