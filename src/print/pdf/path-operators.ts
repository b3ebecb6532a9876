import svgpath from "svgpath";
import type { Rectangle } from "../drawing.ts";
import { round } from "../round.ts";
import type { Operators } from "./operators.ts";

/** Anything but absolute M, L, C and Z with plain decimals that do not run together. */
const NEEDS_REWRITING = /[^MLCZ\d ,.-]|\d-|\.\d*[.]/;

/** Writes SVG path data as PDF operators. Our maps are nearly all in the plain form, which is copied in one pass. */
export function writePath(out: Operators, data: string): void {
  out.plainPath(NEEDS_REWRITING.test(data) ? simplified(data) : data);
}

/** The same path in absolute M, L, C and Z, which are all that PDF has. */
function simplified(data: string): string {
  if (/NaN|Infinity|undefined/.test(data)) throw new RangeError(`A path has no number in it: ${data.slice(0, 80)}`);
  let simple = "";
  svgpath(data)
    .abs()
    .unarc()
    .unshort()
    .iterate((segment, _index, x, y) => {
      const add = (command: string, numbers: readonly number[]): void => {
        simple += command + numbers.map(round).join(" ");
      };
      if (segment[0] === "H") add("L", [segment[1], y]);
      else if (segment[0] === "V") add("L", [x, segment[1]]);
      else if (segment[0] === "Q") {
        const [, cx, cy, toX, toY] = segment;
        add("C", [(x + 2 * cx) / 3, (y + 2 * cy) / 3, (toX + 2 * cx) / 3, (toY + 2 * cy) / 3, toX, toY]);
      } else add(segment[0], segment.slice(1).map(Number));
    });
  return simple;
}

/** How far along its tangents a Bézier's handles lie to follow a quarter circle. */
const KAPPA = 0.5523;

export function writeRoundedRect(out: Operators, { x, y, width, height }: Rectangle, radius: number): void {
  const [right, foot, handle] = [x + width, y + height, radius * (1 - KAPPA)];
  const [isWide, isTall] = [width > 2 * radius, height > 2 * radius];
  out.point(x + radius, y).text("m ");
  if (isWide) out.point(right - radius, y).text("l ");
  out.point(right - handle, y).point(right, y + handle);
  out.point(right, y + radius).text("c ");
  if (isTall) out.point(right, foot - radius).text("l ");
  out.point(right, foot - handle).point(right - handle, foot);
  out.point(right - radius, foot).text("c ");
  if (isWide) out.point(x + radius, foot).text("l ");
  out.point(x + handle, foot).point(x, foot - handle);
  out.point(x, foot - radius).text("c ");
  if (isTall) out.point(x, y + radius).text("l ");
  out.point(x, y + handle).point(x + handle, y);
  out.point(x + radius, y).text("c h ");
}
