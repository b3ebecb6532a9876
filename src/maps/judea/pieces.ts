import { JUDEA_MAP } from "../../engine/judea/map.ts";
import type { Location } from "../../engine/judea/setup.ts";
import type { Point, Rectangle, Shape } from "../../print/drawing.ts";
import { between, boxAround, encloses } from "../ink/geometry.ts";
import type { LabelRequest } from "../ink/labels.ts";
import { positionOf, routes } from "./chart.ts";
import { badge, badgeBox, milestone } from "./link-marks.ts";
import { exitName, placeName } from "./names.ts";
import { anchor, exitArrow, type PlaceMarks } from "./place-marks.ts";
import type { View } from "./view.ts";

/** Something drawn, and the room that names and scenery must leave it. */
export interface Piece {
  readonly box: Rectangle;
  readonly shapes: readonly Shape[];
}

interface NamedPiece extends Piece {
  readonly name: LabelRequest;
}

function placesIn(view: View): { location: Location; point: Point }[] {
  return JUDEA_MAP.locations
    .map((location, place) => ({ location, point: view.project(positionOf(place)) }))
    .filter(({ point }) => view.holds(point, 14));
}

export function placePieces(view: View, marks: PlaceMarks): NamedPiece[] {
  return placesIn(view).map(({ location, point }) => {
    const reach = marks.reach(location);
    return {
      box: boxAround(point, 2 * reach),
      shapes: marks.draw(location, point),
      name: placeName(location, point, reach, view),
    };
  });
}

/** Which way each main road leaves its last town. */
function exitTip({ exit, port }: Location, { x, y }: Point): Point {
  if (exit === "egypt") return { x: x - 22, y: y + 24 };
  return port ? { x: x + 16, y: y - 24 } : { x: x + 14, y: y - 34 };
}

export function exitPieces(view: View): NamedPiece[] {
  return placesIn(view).flatMap(({ location, point }) => {
    const tip = exitTip(location, point);
    if (!location.exit || !view.holds(tip, 0)) return [];
    return [
      {
        box: boxAround(between(point, tip, 0.75), 10),
        shapes: exitArrow(point, tip),
        name: exitName(location.exit, tip),
      },
    ];
  });
}

export function portPieces(view: View, marks: PlaceMarks): Piece[] {
  return placesIn(view)
    .filter(({ location }) => location.port)
    .map(({ location, point }) => {
      const offshore = { x: point.x - 18 * view.scale - marks.reach(location) / 2 - 4, y: point.y };
      return { box: boxAround(offshore, 11), shapes: anchor(offshore) };
    });
}

/** Milestones and, if asked for, each link's badge. */
export function linkPieces(view: View, badges: boolean): Piece[] {
  const pieces = routes().flatMap(({ link, ...route }): Piece[] => {
    const stones = route.milestones
      .map(view.project)
      .map((point) => ({ box: boxAround(point, 5, 6), shapes: milestone(point, badges ? 1 : 0.7) }));
    const middle = view.project(route.badge);
    return badges ? [...stones, { box: badgeBox(link, middle), shapes: badge(link, middle) }] : stones;
  });
  return pieces.filter(({ box }) => encloses(view.inner, box));
}
