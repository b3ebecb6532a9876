import { at } from "../../engine/at.ts";
import { type Dice, fraction } from "../../engine/chance/dice.ts";
import { range } from "../../engine/lists.ts";
import type { Point, Shape } from "../../print/drawing.ts";
import { GREY, INK, WHITE } from "../../print/palette.ts";
import { between, resample } from "./geometry.ts";
import { curves, penStroke, plotter, polyline, soften, sway } from "./lines.ts";
import { type DrawSymbol, stamped } from "./stamped.ts";
import { SHADOW } from "./tones.ts";

// Each symbol stands on `foot`, is about `size` wide and is lit from the west. Draw from north to south,
// so that the nearer hides the farther.

/** From the summit down one side, hollowed, with a shoulder part of the way. */
function slope(summit: Point, base: Point, size: number, dice: Dice): Point[] {
  const shoulder = 0.3 + fraction(dice) * 0.2;
  const rise = fraction(dice) * 0.1;
  const step = (across: number, down: number): Point => ({
    x: summit.x + (base.x - summit.x) * across + sway(dice) * size * 0.012,
    y: summit.y + (base.y - summit.y) * down,
  });
  return [
    summit,
    step(shoulder * 0.45, shoulder * 0.6),
    step(shoulder * 0.8, shoulder + 0.04),
    step(shoulder + 0.1, shoulder + 0.08 - rise),
    step(shoulder + 0.26, shoulder + 0.34),
    step(0.84, 0.9),
    base,
  ];
}

export const mountain: DrawSymbol = stamped("mountain", 7, (foot, size, dice) => {
  const height = size * (0.58 + fraction(dice) * 0.2);
  const summit = { x: foot.x + sway(dice) * size * 0.09, y: foot.y - height };
  const west = slope(summit, { x: foot.x - size / 2, y: foot.y }, size, dice);
  const east = slope(summit, { x: foot.x + size / 2, y: foot.y }, size, dice);
  const spur = range(6).map((step) => ({
    x: summit.x + (step === 0 ? 0 : (step % 2 === 0 ? 0.05 : -0.035) + sway(dice) * 0.03 + step * 0.004) * size,
    y: summit.y + (height * step) / 4.7,
  }));
  const toe = at(spur, 5);
  const strokes = Math.max(3, Math.round(size / 2.6));
  const crest = resample(east, (size * 0.85) / strokes).slice(1, -1);
  const hatching = crest.map((from, index) => {
    const fall = Math.min(foot.y + size * 0.03 - from.y, height * (0.3 + fraction(dice) * 0.16));
    const lean = Math.min(fall * 0.4, (from.x - summit.x) * (index === 0 ? 0.5 : 0.8));
    return polyline([from, { x: from.x - lean, y: from.y + fall }]);
  });
  const crease = at(west, 3);
  const weight = 0.45 + size * 0.022;
  return [
    { type: "path", d: polyline([...west.toReversed(), ...east.slice(1), toe], true), fill: WHITE },
    { type: "path", d: polyline([...east, ...spur.slice(1).reverse()], true), fill: SHADOW },
    {
      type: "path",
      d: hatching.join("") + polyline([crease, { x: crease.x + size * 0.02, y: crease.y + height * 0.22 }]),
      stroke: INK,
      lineWidth: 0.3,
    },
    {
      type: "path",
      d:
        penStroke(spur, (share) => weight * 0.75 * (1 - share) + 0.1) +
        penStroke(west, (share) => weight * 0.8 * (1 - share * share) + 0.12) +
        penStroke(east, (share) => weight * 1.15 * (1 - share * share) + 0.15),
      fill: INK,
    },
  ];
});

export const hill: DrawSymbol = stamped("hill", 4, (foot, size, dice) => {
  const plot = plotter(foot, size);
  const top = -(0.34 + fraction(dice) * 0.12);
  const lean = sway(dice) * 0.07;
  const corners = plot(-0.5, 0, -0.33, top * 0.42, lean - 0.13, top, lean + 0.15, top, 0.35, top * 0.4, 0.52, 0.02);
  const outline = resample(soften(corners, 2), size / 8);
  const shading = outline.slice(-5, -1).map((from, index) => {
    const to = between(from, { x: from.x - size * 0.1, y: foot.y + size * 0.04 }, 0.6 + index * 0.12);
    return polyline([between(from, to, 0.1), to]);
  });
  return [
    { type: "path", d: polyline(outline, true), fill: WHITE },
    { type: "path", d: shading.join(""), stroke: GREY, lineWidth: 0.3 },
    { type: "path", d: penStroke(outline, (share) => 0.15 + share * (1 - share) * (1.4 + share * 1.6)), fill: INK },
  ];
});

/** Specks of sand, scattered over an oval `size` wide. */
export function sand(centre: Point, size: number, dice: Dice, specks = 6): Shape[] {
  const dots = range(specks).map(() => {
    const speck = { x: centre.x + (sway(dice) * size) / 2, y: centre.y + (sway(dice) * size) / 3 };
    return polyline([speck, { x: speck.x + 0.1, y: speck.y }]);
  });
  return [{ type: "path", d: dots.join(""), stroke: GREY, lineWidth: 0.55 }];
}

export const dune: DrawSymbol = stamped("dune", 4, (foot, size, dice) => {
  const plot = plotter(foot, size);
  const peak = 0.05 + sway(dice) * 0.08;
  const top = -(0.17 + fraction(dice) * 0.07);
  const lee = curves(plot(peak, top, peak + 0.12, top * 0.6, 0.32, -0.03, 0.5, -0.01));
  const ridge = plot(0.5, -0.01, 0.3, 0.04, 0.1, 0.07, peak - 0.12, 0.07, peak + 0.1, -0.02, peak - 0.04, top / 2);
  const back = curves([...ridge, ...plot(peak, top)]).replace(/^M[^C]*/, "");
  const windward = curves(plot(-0.5, 0, -0.25, -0.02, peak - 0.2, top * 0.9, peak, top));
  return [
    { type: "path", d: `${lee}${back}Z`, fill: SHADOW },
    { type: "path", d: windward + lee, stroke: INK, lineWidth: 0.45 },
  ];
});
