import { at } from "../../engine/at.ts";
import { between, distance } from "../../engine/plane.ts";
import type { Point, Rectangle } from "../../print/drawing.ts";

export { between, distance };

// Nothing here uses trigonometry, whose last bits differ between Node and browsers.

/** A step of length 1 from `a` towards `b`. */
export function heading(a: Point, b: Point): Point {
  const length = distance(a, b);
  return length === 0 ? { x: 1, y: 0 } : { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
}

export function lengthOf(line: readonly Point[]): number {
  let length = 0;
  for (let index = 1; index < line.length; index++) length += distance(at(line, index - 1), at(line, index));
  return length;
}

/** The same line, ends included, as evenly spaced points about `step` apart. */
export function resample(line: readonly Point[], step: number): Point[] {
  const length = lengthOf(line);
  if (length === 0) return [...line];
  const pieces = Math.max(1, Math.round(length / step));
  const points = [at(line, 0)];
  let walked = 0;
  for (let index = 1; index < line.length; index++) {
    const from = at(line, index - 1);
    const to = at(line, index);
    const span = distance(from, to);
    while (points.length < pieces && (points.length * length) / pieces <= walked + span) {
      points.push(between(from, to, ((points.length * length) / pieces - walked) / span));
    }
    walked += span;
  }
  return [...points, at(line, line.length - 1)];
}

export function boxAround(centre: Point, width: number, height: number = width): Rectangle {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

export function boundsOf(points: readonly Point[]): Rectangle {
  let { x: left, y: top } = at(points, 0);
  let right = left;
  let bottom = top;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function centreOf(box: Rectangle): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The point of a box that is nearest to `point`: itself, if it lies within. */
export function nearestIn({ x, y, width, height }: Rectangle, point: Point): Point {
  return { x: Math.max(x, Math.min(x + width, point.x)), y: Math.max(y, Math.min(y + height, point.y)) };
}

/** Larger by `margin` on every side; smaller if it is negative. */
export function grow(box: Rectangle, margin: number): Rectangle {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function encloses(outer: Rectangle, inner: Rectangle): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** Whether a point lies within the rings, by the even-odd rule. */
export function inside(rings: readonly (readonly Point[])[], point: Point): boolean {
  let within = false;
  for (const ring of rings) {
    let from = at(ring, ring.length - 1);
    for (const to of ring) {
      const crosses = from.y > point.y !== to.y > point.y;
      if (crosses && point.x < from.x + ((to.x - from.x) * (point.y - from.y)) / (to.y - from.y)) within = !within;
      from = to;
    }
  }
  return within;
}
