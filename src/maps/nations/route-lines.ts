import { at } from "../../engine/at.ts";
import type { RouteKind } from "../../engine/nations/setup.ts";
import { SEA_DISTANCE } from "../../engine/nations/tables/actions.ts";
import type { Point, Shape } from "../../print/drawing.ts";
import { ACCENT, INK, WHITE } from "../../print/palette.ts";
import { round } from "../../print/round.ts";
import { heading, resample } from "../ink/geometry.ts";
import { plotter, polyline, soften } from "../ink/lines.ts";
import { WATER } from "../ink/tones.ts";

/** A road is a double line, a mountain route a zigzag and a sea route dashes, so that no colour is needed. */
export function routeLine(kind: RouteKind, course: readonly Point[], weight = 1): Shape[] {
  const line = soften(course, 2);
  const d = polyline(line);
  const wide = (width: number): number => round(width * weight);
  if (kind === "sea") {
    return [
      { type: "path", d, stroke: WATER, lineWidth: wide(2.6) },
      { type: "path", d, stroke: INK, lineWidth: wide(1.3), dash: [wide(4), wide(3.4)] },
    ];
  }
  if (kind === "land") {
    return [
      { type: "path", d, stroke: INK, lineWidth: wide(2.7) },
      { type: "path", d, stroke: WHITE, lineWidth: wide(1.5) },
    ];
  }
  const steps = resample(line, 3.4 * weight);
  const zigzag = steps.map((point, index) => {
    const way = heading(at(steps, Math.max(0, index - 1)), point);
    const swing = (index % 2 === 0 ? 1.7 : -1.7) * weight;
    return { x: point.x - way.y * swing, y: point.y + way.x * swing };
  });
  return [
    { type: "path", d, stroke: WHITE, lineWidth: wide(6) },
    { type: "path", d: polyline(zigzag), stroke: INK, lineWidth: wide(1.2) },
  ];
}

export const GALLEY_SIZE = 24;

/** A galley for the middle of a sea route. Where distance is counted double, its sail says so. */
export function galley(centre: Point, countsDouble: boolean): Shape[] {
  const plot = plotter(centre, GALLEY_SIZE / 24);
  const hull = plot(-12, -1, -10, 3.5, -7, 5, 8, 5, 9.5, 3.5, 10, 0.5, 11, 0.5, 10.6, 6, 12.5, 8, -6, 8, -10.5, 5.5);
  const oars = [-5, -2, 1, 4, 7].map((x) => polyline(plot(x, 7.5, x - 2, 11))).join("");
  const sail = soften(plot(-6.5, -7.5, -7.6, -2, -6, 3.2), 2).concat(soften(plot(7, 3.2, 8, -2, 6.5, -7.5), 2));
  const shapes: Shape[] = [
    { type: "path", d: polyline(plot(0, -11, 0, 5)) + oars, stroke: INK, lineWidth: 0.6 },
    { type: "path", d: polyline(sail, true), fill: WHITE, stroke: INK, lineWidth: 0.6 },
    { type: "path", d: polyline(plot(0, -11.5, 4.5, -10.2, 0, -9), true), fill: ACCENT },
    { type: "path", d: polyline(hull, true), fill: INK },
  ];
  const place = { x: round(centre.x + 0.2), y: round(centre.y + 0.6) };
  if (countsDouble)
    return [...shapes, { type: "text", text: `×${SEA_DISTANCE}`, ...place, size: 8, face: "bold", anchor: "middle" }];
  const stripes = [-3.5, 0.2, 3.9].map((x) => polyline(plot(x, -6.6, x, 2.3))).join("");
  return [...shapes, { type: "path", d: stripes, stroke: ACCENT, lineWidth: 1.2 }];
}
