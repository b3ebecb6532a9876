import type { Drawing } from "../../print/drawing.ts";
import { ACCENT, INK } from "../../print/palette.ts";

/** A swelled rule with a lozenge at its middle. */
export function ornament(): Drawing {
  return {
    width: 200,
    height: 8,
    shapes: [
      { type: "path", d: "M0 4L90 3.2L90 4.8ZM200 4L110 3.2L110 4.8Z", fill: INK },
      { type: "path", d: "M94 4L100 0L106 4L100 8Z", fill: ACCENT },
    ],
  };
}
