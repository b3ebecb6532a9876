import type { Measure, TextShape } from "./drawing.ts";

/** From a text's `x` to its left end. */
export function anchorShift(shape: TextShape, measure: Measure): number {
  if (shape.anchor === undefined || shape.anchor === "start") return 0;
  return -measure(shape.text, shape) * (shape.anchor === "middle" ? 0.5 : 1);
}
