import type { Dice } from "../../engine/chance/dice.ts";
import { stream } from "../../engine/chance/stream.ts";
import type { Point, Shape, Stamp } from "../../print/drawing.ts";

export type DrawSymbol = (foot: Point, size: number, dice: Dice) => Shape[];

/** Stamps are cut in sizes this far apart, so that scaling one hardly changes the weight of its lines. */
const SIZE_STEP = 1.4;

/**
 * A symbol that is drawn in a few variants and then stamped. A map has thousands, and nobody can tell that
 * they repeat: drawing each afresh would triple the file and the time.
 */
export function stamped(name: string, variants: number, draw: DrawSymbol): DrawSymbol {
  const stamps = new Map<string, Stamp>();
  return (foot, size, dice) => {
    let cut = 1;
    let step = 0;
    for (; cut * Math.sqrt(SIZE_STEP) < size; step++) cut *= SIZE_STEP;
    const id = `${name}-${step}-${dice.roll(variants)}`;
    let stamp = stamps.get(id);
    if (!stamp) {
      stamp = { id, shapes: draw({ x: 0, y: 0 }, cut, stream(id)), reach: Math.ceil(cut * 3) };
      stamps.set(id, stamp);
    }
    return [{ type: "stamp", stamp, x: foot.x, y: foot.y, scale: size / cut }];
  };
}
