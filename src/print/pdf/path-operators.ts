import svgpath from "svgpath";
import type { Rectangle } from "../drawing.ts";
import { round } from "../round.ts";
import type { Operators } from "./operators.ts";

const [SPACE, MINUS, POINT, NINE] = [32, 45, 46, 57];
const [UPPER_C, UPPER_L, UPPER_M, UPPER_Z, LOWER_H, LOWER_CASE] = [67, 76, 77, 90, 104, 32];

/** Anything but absolute M, L, C and Z with plain decimals that do not run together. */
const NEEDS_REWRITING = /[^MLCZ\d ,.-]|\d-|\.\d*[.]/;

/** Writes SVG path data as PDF operators. Our maps are nearly all in the plain form, which is copied in one pass. */
export function writePath(out: Operators, data: string): void {
  const plain = NEEDS_REWRITING.test(data) ? simplified(data) : data;
  out.raw(3 * plain.length + 3, (bytes, start) => copyPlainPath(plain, bytes, start));
}

/** Numbers are copied to two decimal places, and each command goes after its numbers, as PDF wants. */
function copyPlainPath(data: string, bytes: Uint8Array, start: number): number {
  let at = start;
  let command = UPPER_M;
  let count = 0;
  let inNumber = false;
  let limit = bytes.length;
  for (let index = 0; index <= data.length; index++) {
    const code = index < data.length ? data.charCodeAt(index) : SPACE;
    if (code >= MINUS && code <= NINE) {
      if (code === POINT) limit = at + 3;
      if (at < limit) bytes[at++] = code;
      inNumber = true;
      continue;
    }
    if (inNumber) {
      inNumber = false;
      limit = bytes.length;
      bytes[at++] = SPACE;
      if (++count === (command === UPPER_C ? 6 : 2)) {
        bytes[at++] = command + LOWER_CASE;
        bytes[at++] = SPACE;
        count = 0;
        // Further points after a move are lines.
        if (command === UPPER_M) command = UPPER_L;
      }
    }
    if (code === UPPER_Z) {
      bytes[at++] = LOWER_H;
      bytes[at++] = SPACE;
    } else if (code > NINE) command = code;
  }
  return at;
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
