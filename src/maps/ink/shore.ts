import type { Rectangle, Shape } from "../../print/drawing.ts";
import { type Colour, INK, WHITE } from "../../print/palette.ts";
import { boxPath, thin } from "./lines.ts";
import { type Ring, ringsPath } from "./rings.ts";
import { RIPPLE, WATER } from "./tones.ts";

/** From the farthest out: how far each ripple lies from the shore, and its width. */
const RIPPLES = [
  { offset: 11.5, width: 0.16 },
  { offset: 7.2, width: 0.22 },
  { offset: 4.1, width: 0.3 },
  { offset: 1.8, width: 0.4 },
] as const;

/** A broad stroke with a slightly narrower one over it leaves a line at an even distance from any shore. */
function ripples(shores: readonly Ring[], spread: number): Shape[] {
  return RIPPLES.flatMap(({ offset, width }): Shape[] => {
    const d = ringsPath(shores.map((ring) => thin(ring, 0.15 + offset * spread * 0.06)));
    return [
      { type: "path", d, stroke: RIPPLE, lineWidth: 2 * offset * spread + width },
      { type: "path", d, stroke: WATER, lineWidth: 2 * offset * spread - width },
    ];
  });
}

export interface ShoreOptions {
  /** Scales the distance between ripples. */
  readonly spread?: number;
  readonly land?: Colour;
}

/**
 * The sea over all of `area`, and the land upon it with ripples along its shores. Draw it first.
 * Where land runs off the map, take its ring a little way beyond `area`.
 */
export function seaAndLand(land: readonly Ring[], area: Rectangle, options: ShoreOptions = {}): Shape {
  return {
    type: "group",
    clip: boxPath(area),
    shapes: [
      { type: "path", d: boxPath(area), fill: WATER },
      ...ripples(land, options.spread ?? 1),
      { type: "path", d: ringsPath(land), fill: options.land ?? WHITE, stroke: INK, lineWidth: 0.9, evenOdd: true },
    ],
  };
}

/** Water within the land, with ripples of its own. */
export function lake(shore: Ring, spread = 0.7): Shape[] {
  const d = ringsPath([shore]);
  return [
    { type: "group", clip: d, shapes: [{ type: "path", d, fill: WATER }, ...ripples([shore], spread).slice(2)] },
    { type: "path", d, stroke: INK, lineWidth: 0.75 },
  ];
}
