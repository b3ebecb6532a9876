import svgpath from "svgpath";
import type { Rectangle } from "../drawing.ts";
import { round } from "../round.ts";
import type { Operators } from "./operators.ts";

/** Anything but absolute M, L, C and Z with plain decimals. */
const NEEDS_REWRITING = /[^MLCZ\d ,.-]/;
const [MINUS, POINT, ZERO, NINE, C, M, Z] = [45, 46, 48, 57, 67, 77, 90];

/** Writes SVG path data as PDF operators. Our maps are nearly all in the plain form, which is read in one pass. */
export function writePath(out: Operators, given: string): void {
  const data = NEEDS_REWRITING.test(given) ? simplified(given) : given;
  let command = M;
  let count = 0;
  for (let index = 0; index < data.length; ) {
    let code = data.charCodeAt(index++);
    if (code === Z) out.text("h ");
    if (code > NINE) {
      command = code;
      count = 0;
    }
    if (code > NINE || code < MINUS) continue;

    const sign = code === MINUS ? -1 : 1;
    if (code === MINUS) code = data.charCodeAt(index++);
    let digits = 0;
    let divisor = 0;
    while ((code >= ZERO && code <= NINE) || (code === POINT && divisor === 0)) {
      if (code === POINT) divisor = 1;
      else {
        digits = digits * 10 + code - ZERO;
        divisor *= 10;
      }
      code = data.charCodeAt(index++);
    }
    index--;
    out.number((sign * digits) / (divisor || 1));
    count++;
    if (count % (command === C ? 6 : 2) === 0)
      out.text(command === C ? "c " : command === M && count === 2 ? "m " : "l ");
  }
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
