import type { Point, Shape } from "../../print/drawing.ts";
import { resample } from "./geometry.ts";
import { penStroke, soften } from "./lines.ts";
import { RIVER } from "./tones.ts";

/** A river that follows `course` from its source, widening as it goes. For meanders, `wobble` the course first. */
export function river(course: readonly Point[], mouthWidth = 2, sourceWidth = 0.3): Shape {
  const line = resample(soften(course, 2), 1.6);
  return { type: "path", d: penStroke(line, (share) => sourceWidth + (mouthWidth - sourceWidth) * share), fill: RIVER };
}
