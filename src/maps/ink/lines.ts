import simplify from "simplify-js";
import { at } from "../../engine/at.ts";
import { type Dice, fraction } from "../../engine/chance/dice.ts";
import type { Point, Rectangle } from "../../print/drawing.ts";
import { rounded } from "../../print/round.ts";
import { between, distance, heading, resample } from "./geometry.ts";

export function pair(point: Point): string {
  return `${rounded(point.x)} ${rounded(point.y)}`;
}

/** Path data for straight strokes through the points. */
export function polyline(points: readonly Point[], closed = false): string {
  return points.length === 0 ? "" : `M${points.map(pair).join("L")}${closed ? "Z" : ""}`;
}

/** Path data for a rectangle, as a clip needs. */
export function boxPath({ x, y, width, height }: Rectangle): string {
  return `M${pair({ x, y })}L${pair({ x: x + width, y })}L${pair({ x: x + width, y: y + height })}L${pair({ x, y: y + height })}Z`;
}

/** Path data for a flowing curve through every point. */
export function smooth(points: readonly Point[], closed = false): string {
  const count = points.length;
  if (count < 3) return polyline(points, closed);
  const point = (index: number): Point =>
    at(points, closed ? (index + count) % count : Math.max(0, Math.min(count - 1, index)));
  let path = `M${pair(point(0))}`;
  for (let index = 0; index < (closed ? count : count - 1); index++) {
    const from = point(index);
    const to = point(index + 1);
    // Handles in proportion to this span alone, so that uneven spacing makes no loops.
    const reach = distance(from, to) / 3;
    const out = heading(point(index - 1), to);
    const back = heading(point(index + 2), from);
    path += `C${pair({ x: from.x + out.x * reach, y: from.y + out.y * reach })} `;
    path += `${pair({ x: to.x + back.x * reach, y: to.y + back.y * reach })} ${pair(to)}`;
  }
  return closed ? `${path}Z` : path;
}

/** The line with its corners cut off, `passes` times. An open line keeps its ends. */
export function soften(points: readonly Point[], passes: number, closed = false): Point[] {
  if (passes === 0 || points.length < 3) return [...points];
  const cut: Point[] = closed ? [] : [at(points, 0)];
  for (let index = 0; index < (closed ? points.length : points.length - 1); index++) {
    const from = at(points, index);
    const to = at(points, (index + 1) % points.length);
    cut.push(between(from, to, 0.25), between(from, to, 0.75));
  }
  if (!closed) cut.push(at(points, points.length - 1));
  return soften(cut, passes - 1, closed);
}

/** The line without the points that move it by less than `tolerance`. */
export function thin(points: readonly Point[], tolerance: number): Point[] {
  return simplify([...points], tolerance);
}

/** A number from −1 to 1. */
export function sway(dice: Dice): number {
  return fraction(dice) * 2 - 1;
}

/** The line as a hand would draw it: a point every `step`, up to `amount` to either side. It keeps its ends. */
export function wobble(points: readonly Point[], dice: Dice, amount: number, step: number): Point[] {
  const even = resample(points, step);
  let drift = 0;
  return even.map((point, index) => {
    if (index === 0 || index === even.length - 1) return point;
    drift = drift * 0.4 + sway(dice) * amount * 0.6;
    const along = heading(at(even, index - 1), at(even, index + 1));
    return { x: point.x - along.y * drift, y: point.y + along.x * drift };
  });
}

/** Path data, to be filled, for a pen stroke that swells and thins. `widthAt` is given 0 at the start, 1 at the end. */
export function penStroke(points: readonly Point[], widthAt: (share: number, index: number) => number): string {
  const last = points.length - 1;
  if (last < 1) return "";
  const left: Point[] = [];
  const right: Point[] = [];
  for (const [index, point] of points.entries()) {
    const along = heading(at(points, Math.max(0, index - 1)), at(points, Math.min(last, index + 1)));
    const half = widthAt(index / last, index) / 2;
    left.push({ x: point.x + along.y * half, y: point.y - along.x * half });
    right.push({ x: point.x - along.y * half, y: point.y + along.x * half });
  }
  return polyline([...left, ...right.reverse()], true);
}

/** For drawing a symbol in its own units: turns `x, y, x, y…` into points about `origin`, `size` to the unit. */
export function plotter(origin: Point, size: number): (...numbers: number[]) => Point[] {
  return (...numbers) => {
    const points: Point[] = [];
    for (let index = 0; index < numbers.length; index += 2) {
      points.push({ x: origin.x + at(numbers, index) * size, y: origin.y + at(numbers, index + 1) * size });
    }
    return points;
  };
}

/** Path data for a start point and then three points to each Bézier curve. */
export function curves(points: readonly Point[]): string {
  return points.map((point, index) => `${index === 0 ? "M" : index % 3 === 1 ? "C" : " "}${pair(point)}`).join("");
}

/** The line with its zigzags eased: `passes` times, each point moves towards the two beside it. It keeps its ends. */
export function relax(points: readonly Point[], passes: number): Point[] {
  if (passes === 0) return [...points];
  const eased = points.map((point, index) => {
    const before = points[index - 1];
    const after = points[index + 1];
    return before && after ? between(point, between(before, after, 0.5), 0.5) : point;
  });
  return relax(eased, passes - 1);
}
