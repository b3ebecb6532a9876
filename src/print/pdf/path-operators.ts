import svgpath from "svgpath";
import { round } from "../round.ts";

const SEGMENT = /([MLCZ])([^MLCZ]*)/g;
const NUMBER = /-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/g;
const NEEDS_REWRITING = /[a-df-zABD-KN-Y]/;

/** SVG path data as PDF operators. */
export function pathOperators(data: string): string {
  let operators = "";
  for (const [, command, rest = ""] of (NEEDS_REWRITING.test(data) ? simplified(data) : data).matchAll(SEGMENT)) {
    if (command === "Z") operators += "h ";
    const numbers = rest.match(NUMBER) ?? [];
    const step = command === "C" ? 6 : 2;
    for (let index = 0; index < numbers.length; index++) {
      operators += `${round(Number(numbers[index]))} `;
      if (index % step === step - 1) operators += command === "C" ? "c " : command === "M" && index === 1 ? "m " : "l ";
    }
  }
  return operators;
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
      if (segment[0] === "H") simple += `L${segment[1]} ${y}`;
      else if (segment[0] === "V") simple += `L${x} ${segment[1]}`;
      else if (segment[0] === "Q") {
        const [, cx, cy, toX, toY] = segment;
        simple += `C${(x + 2 * cx) / 3} ${(y + 2 * cy) / 3} ${(toX + 2 * cx) / 3} ${(toY + 2 * cy) / 3} ${toX} ${toY}`;
      } else simple += segment[0] + segment.slice(1).join(" ");
    });
  return simple;
}

/** How far along its tangents a Bézier's handles lie to follow a quarter circle. */
const KAPPA = 0.5523;

export function roundedRectOperators(x: number, y: number, width: number, height: number, radius: number): string {
  const [left, top, right, foot] = [round(x), round(y), round(x + width), round(y + height)];
  const inward = (distance: number): number[] =>
    [x + distance, y + distance, x + width - distance, y + height - distance].map(round);
  const [l, t, r, f] = inward(radius);
  const [hl, ht, hr, hf] = inward(radius * (1 - KAPPA));
  const edge = (to: string, length: number): string => (length > 2 * radius ? `${to} l ` : "");
  return (
    `${l} ${top} m ${edge(`${r} ${top}`, width)}${hr} ${top} ${right} ${ht} ${right} ${t} c ` +
    `${edge(`${right} ${f}`, height)}${right} ${hf} ${hr} ${foot} ${r} ${foot} c ` +
    `${edge(`${l} ${foot}`, width)}${hl} ${foot} ${left} ${hf} ${left} ${f} c ` +
    `${edge(`${left} ${t}`, height)}${left} ${ht} ${hl} ${top} ${l} ${top} c h `
  );
}
