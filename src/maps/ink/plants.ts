import { at } from "../../engine/at.ts";
import { fraction } from "../../engine/chance/dice.ts";
import type { Point } from "../../print/drawing.ts";
import { GREY, INK, WHITE } from "../../print/palette.ts";
import { between } from "./geometry.ts";
import { curves, plotter, polyline, sway } from "./lines.ts";
import { type DrawSymbol, stamped } from "./stamped.ts";
import { FOLIAGE, SHADOW } from "./tones.ts";

// Each plant stands on `foot` and is about `size` tall. Draw from north to south.

/** A pale, round-headed tree, for open woods. */
export const tree: DrawSymbol = stamped("tree", 4, (foot, size, dice) => {
  const plot = plotter(foot, size);
  const heart = { x: foot.x, y: foot.y - size * 0.58 };
  const notches = plot(0, -0.27, -0.31, -0.44, -0.21, -0.8, 0.19, -0.82, 0.32, -0.45).map((notch) =>
    between(heart, notch, 0.95 + sway(dice) * 0.1),
  );
  const crown = notches.flatMap((from, index) => {
    const to = at(notches, (index + 1) % notches.length);
    return [between(heart, between(from, to, 0.15), 1.62), between(heart, between(from, to, 0.85), 1.62), to];
  });
  const outline = `${curves([at(notches, 0), ...crown])}Z`;
  return [
    { type: "path", d: polyline(plot(0, 0, 0.38, 0)), stroke: SHADOW, lineWidth: size * 0.15 },
    { type: "path", d: outline + polyline(plot(0, -0.4, 0, 0)), fill: WHITE, stroke: INK, lineWidth: 0.45 },
  ];
});

/** A dark, pointed tree, for deep forest. */
export const conifer: DrawSymbol = stamped("conifer", 3, (foot, size, dice) => {
  const plot = plotter(foot, size);
  const tip = sway(dice) * 0.03;
  const wide = 0.25 + fraction(dice) * 0.05;
  const side = (sign: number): Point[] =>
    plot(sign * wide * 0.62, -0.56, sign * wide * 0.3, -0.57, sign * wide, -0.17, sign * 0.03, -0.2, sign * 0.03, 0);
  const top = plot(tip, -1);
  return [
    {
      type: "path",
      d: polyline([...top, ...side(1), ...side(-1).reverse()], true),
      fill: FOLIAGE,
      stroke: INK,
      lineWidth: 0.35,
    },
    {
      type: "path",
      d: polyline([...plot(tip - 0.01, -0.88), ...plot(-wide * 0.8, -0.22, -0.03, -0.26)], true),
      fill: WHITE,
    },
  ];
});

export const palm: DrawSymbol = stamped("palm", 3, (foot, size, dice) => {
  const lean = sway(dice) * 0.15;
  const plot = plotter({ x: foot.x + lean * size, y: foot.y - size * 0.75 }, size);
  const fronds = plotter({ x: 0, y: 0 }, 1)(-0.4, 0.16, -0.36, -0.1, 0.04, -0.24, 0.38, -0.08, 0.38, 0.18).map(
    ({ x, y }) => curves(plot(0, 0, x * 0.3, y * 0.3 - 0.12, x * 0.75, y * 0.7 - 0.12, x, y)),
  );
  const trunk = curves(plot(0, 0, -lean * 0.6, 0.25, -lean, 0.5, -lean, 0.75));
  return [{ type: "path", d: trunk + fronds.join(""), stroke: INK, lineWidth: 0.55 }];
});

/** A tuft of grass, for plains. */
export const tuft: DrawSymbol = stamped("tuft", 3, (foot, size, dice) => {
  const plot = plotter(foot, size);
  const lean = sway(dice) * 0.15;
  const strokes = [
    plot(-0.3, 0, lean - 0.6, -0.6),
    plot(0, 0, lean, -1),
    plot(0.3, 0, lean + 0.6, -0.65),
    plot(0.75, 0.05, 1.4 + fraction(dice), 0.05),
  ];
  return [{ type: "path", d: strokes.map((stroke) => polyline(stroke)).join(""), stroke: GREY, lineWidth: 0.35 }];
});
