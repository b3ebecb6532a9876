import { range } from "../../engine/lists.ts";
import type { Point, Shape } from "../../print/drawing.ts";
import { curves, plotter } from "./lines.ts";
import { RIPPLE } from "./tones.ts";

/** A few small crests, `size` wide in all. */
export function waves(centre: Point, size: number, crests = 3): Shape[] {
  const plot = plotter({ x: centre.x - size / 2, y: centre.y }, size / crests);
  const dips = range(crests).flatMap((crest) => plot(crest + 0.25, 0.36, crest + 0.75, 0.36, crest + 1, 0));
  return [{ type: "path", d: curves([...plot(0, 0), ...dips]), stroke: RIPPLE, lineWidth: 0.4 }];
}
