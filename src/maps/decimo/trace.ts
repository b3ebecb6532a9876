import { at } from "../../engine/at.ts";
import { BEYOND, type Ground, middleOf } from "../../engine/decimo/land/ground.ts";
import { nextEdge } from "../../engine/decimo/land/mesh.ts";
import type { Point } from "../../print/drawing.ts";
import type { Ring } from "../ink/rings.ts";

/** The line between two owners, from one meeting of three owners to the next, or all the way round. */
export interface Boundary {
  readonly left: number;
  readonly right: number;
  /** The triangles of the mesh at its two ends. */
  readonly start: number;
  readonly end: number;
  readonly points: readonly Point[];
}

/** Every boundary, once, through the middles of the triangles that it crosses. */
export function traceBoundaries(ground: Ground): Boundary[] {
  const { triangles, halfedges, cells, ghosts } = ground;
  const places: readonly Point[] = [...cells, ...ghosts];
  const owners = [...cells.map((cell) => cell.owner), ...ghosts.map((ghost) => ghost.mirrors?.owner ?? BEYOND)];
  const sides = Array.from(triangles, (point) => at(owners, point));
  const triangleOf = (edge: number): number => Math.floor(edge / 3);
  const middle = (triangle: number): Point =>
    middleOf([0, 1, 2].map((corner) => at(places, at(triangles, triangle * 3 + corner))));
  const crossed = new Set<number>();
  const follow = (first: number): Boundary => {
    const left = at(sides, first);
    const right = at(sides, nextEdge(first));
    const points = [middle(triangleOf(first))];
    let end = triangleOf(first);
    for (let edge: number | undefined = first; edge !== undefined && !crossed.has(edge); ) {
      crossed.add(edge);
      const entry: number = at(halfedges, edge);
      if (entry < 0) break;
      end = triangleOf(entry);
      points.push(middle(end));
      edge = [nextEdge(entry), nextEdge(nextEdge(entry))].find(
        (exit) => sides[exit] === left && sides[nextEdge(exit)] === right,
      );
    }
    return { left, right, start: triangleOf(first), end, points };
  };
  const dividing = [...sides.keys()].filter((edge) => at(sides, edge) > at(sides, nextEdge(edge)));
  const fromMeeting = (edge: number): boolean =>
    ![sides[edge], sides[nextEdge(edge)]].includes(sides[nextEdge(nextEdge(edge))]);
  const boundaries = dividing.filter(fromMeeting).map(follow);
  for (const edge of dividing) if (!crossed.has(edge)) boundaries.push(follow(edge));
  return boundaries;
}

/** The outlines of all the ground whose owners are `within`. Holes run the other way round. */
export function ringsAround(boundaries: readonly Boundary[], within: (owner: number) => boolean): Ring[] {
  const onward = new Map<number, { readonly end: number; readonly points: readonly Point[] }>();
  for (const { left, right, start, end, points } of boundaries) {
    if (within(left) === within(right)) continue;
    if (within(left)) onward.set(start, { end, points });
    else onward.set(end, { end: start, points: points.toReversed() });
  }
  const rings: Ring[] = [];
  for (const first of onward.keys()) {
    const ring: Point[] = [];
    let meeting = first;
    for (let piece = onward.get(meeting); piece; piece = onward.get(meeting)) {
      onward.delete(meeting);
      ring.push(...piece.points.slice(1));
      meeting = piece.end;
    }
    rings.push(ring);
  }
  return rings;
}
