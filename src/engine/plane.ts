/** Across and down a map, from its north-west corner. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

export function distance(a: Position, b: Position): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The point that lies `share` of the way from `a` to `b`. */
export function between(a: Position, b: Position, share: number): Position {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
