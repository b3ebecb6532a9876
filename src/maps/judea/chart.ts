import chart from "../../../content/judea/map.json" with { type: "json" };
import { at } from "../../engine/at.ts";
import { stream } from "../../engine/chance/stream.ts";
import { JUDEA_MAP } from "../../engine/judea/map.ts";
import type { Link } from "../../engine/judea/setup.ts";
import type { Point, Rectangle } from "../../print/drawing.ts";
import { resample } from "../ink/geometry.ts";
import { soften, thin, wobble } from "../ink/lines.ts";

// Where things lie on the whole chart, before any part of it is chosen or scaled.

export const WHOLE_CHART: Rectangle = { x: 0, y: 0, width: 718, height: 960 };

/** They overlap by one row of places, so that every link lies whole on one tile or the other. */
export const TILES = {
  north: { ...WHOLE_CHART, height: 510 },
  south: { ...WHOLE_CHART, y: 450, height: 510 },
} as const;

export function positionOf(place: number): Point {
  const { x, y } = at(chart.locations, place);
  return { x, y };
}

/** A stretch of a link between places or milestones. */
export interface Stage {
  readonly periods: number;
  readonly middle: Point;
}

export interface Route {
  readonly link: Link;
  readonly course: readonly Point[];
  readonly stages: readonly Stage[];
  readonly milestones: readonly Point[];
}

function routeOf(link: Link, index: number): Route {
  const { via } = at(chart.links, index);
  const bend = via ? [{ x: at(via, 0), y: at(via, 1) }] : [];
  const line = soften([positionOf(link.from), ...bend, positionOf(link.to)], 2);
  const wander = link.way === "road" && link.terrain === "open" ? 2 : 4;
  const course = resample(soften(wobble(line, stream("judea", "route", index), wander, 17), 2), 3);
  const stops = [0, ...link.milestones, link.periods];
  // Stages are drawn alike in length, and clear of the rings at either end.
  const clear = 3;
  const along = (stages: number): Point =>
    at(course, Math.round(clear + (stages / (stops.length - 1)) * (course.length - 1 - 2 * clear)));
  return {
    link,
    course: thin(course, 0.2),
    stages: stops.slice(1).map((stop, stage) => ({ periods: stop - at(stops, stage), middle: along(stage + 0.5) })),
    milestones: link.milestones.map((_, stage) => along(stage + 1)),
  };
}

let charted: readonly Route[] | undefined;

export function routes(): readonly Route[] {
  charted ??= JUDEA_MAP.links.map(routeOf);
  return charted;
}
