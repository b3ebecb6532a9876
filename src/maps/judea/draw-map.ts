import { at } from "../../engine/at.ts";
import { GAZA_LINE, JUDEA_MAP } from "../../engine/judea/map.ts";
import { type Location, WAYS } from "../../engine/judea/setup.ts";
import type { Drawing, GroupShape, Measure, Point, Rectangle, Shape } from "../../print/drawing.ts";
import { WHITE } from "../../print/palette.ts";
import { neatFrame } from "../ink/frame.ts";
import { between, boxAround, encloses, grow, resample } from "../ink/geometry.ts";
import { type LabelRequest, placeLabels } from "../ink/labels.ts";
import { boxPath, polyline, thin } from "../ink/lines.ts";
import { emptySpace } from "../ink/space.ts";
import { positionOf, routes } from "./chart.ts";
import { groundShapes, judeanGeography } from "./geography.ts";
import { badge, badgeBox, gazaLineShape, milestone, wayShapes } from "./link-marks.ts";
import { exitName, landscapeNames, placeName } from "./names.ts";
import { anchor, exitArrow, type PlaceMarks } from "./place-marks.ts";
import { sceneryShapes } from "./scenery.ts";
import type { View } from "./view.ts";

/** Something drawn, and the room that names and scenery must leave it. */
export interface Piece {
  readonly box: Rectangle;
  readonly shapes: readonly Shape[];
}

export interface MapPlan {
  readonly view: View;
  readonly marks: PlaceMarks;
  /** Whether links carry their periods and terrain. */
  readonly badges: boolean;
  /** A cartouche, a compass. */
  readonly ornaments?: readonly Piece[];
  /** For the site: makes a place's mark and name a link. */
  readonly linkTo?: (place: number) => Omit<GroupShape, "type" | "shapes">;
}

/** Which way each main road leaves its last town. */
function exitTip({ exit, port }: Location, { x, y }: Point): Point {
  if (exit === "egypt") return { x: x - 22, y: y + 24 };
  return port ? { x: x + 16, y: y - 24 } : { x: x + 14, y: y - 34 };
}

function linkPieces({ view, badges }: MapPlan): Piece[] {
  const pieces = routes().flatMap(({ link, stages, milestones }): Piece[] => [
    ...milestones
      .map(view.project)
      .map((point) => ({ box: boxAround(point, 8), shapes: milestone(point, badges ? 1 : 0.75) })),
    ...(badges ? stages : []).map(({ periods, middle }) => {
      const point = view.project(middle);
      return { box: badgeBox(link.terrain, point), shapes: badge(periods, link.terrain, point) };
    }),
  ]);
  return pieces.filter(({ box }) => encloses(view.inner, box));
}

export function drawMap(plan: MapPlan, measure: Measure): Drawing {
  const { view, marks, ornaments = [], linkTo } = plan;
  const places = JUDEA_MAP.locations
    .map((location, index) => ({
      location,
      index,
      point: view.project(positionOf(index)),
      reach: marks.reach(location),
    }))
    .filter(({ point }) => view.holds(point, 14));
  const exits = places.flatMap(({ location, point }) => {
    const tip = exitTip(location, point);
    return location.exit && view.holds(tip, 0) ? [{ name: exitName(location.exit, tip), point, tip }] : [];
  });
  const pieces: Piece[] = [
    ...linkPieces(plan),
    ...exits.map(({ point, tip }) => ({
      box: boxAround(between(point, tip, 0.75), 10),
      shapes: exitArrow(point, tip),
    })),
    ...places
      .filter(({ location }) => location.port)
      .map(({ point, reach }) => ({ x: point.x - 18 * view.scale - reach / 2 - 4, y: point.y }))
      .map((point) => ({ box: boxAround(point, 11), shapes: anchor(point) })),
    ...ornaments,
  ];
  const ways = routes()
    .map(({ link, course }) => ({ way: link.way, course: course.map(view.project) }))
    .filter(({ course }) => course.some((point) => view.holds(point, 0)));
  const gazaLine = [GAZA_LINE.from, GAZA_LINE.to].map(positionOf).map(view.project);
  const { coast, lakes, rivers, borders } = judeanGeography();
  const waters = [coast, ...lakes, ...rivers.map(({ course }) => course)].map((line) => line.map(view.project));

  const obstacles = [
    ...pieces.map(({ box }) => grow(box, 0.5)),
    ...places.map(({ point, reach }) => boxAround(point, 2 * reach)),
  ];
  const requests: LabelRequest[] = [
    ...places.map(({ location, point, reach }) => placeName(location, point, reach, view)),
    ...exits.map(({ name }) => name),
    ...landscapeNames(view),
  ];
  const roads = ways.map(({ course }) => course);
  // Roads are listed twice, so that a name would sooner cross a shore than hide a way.
  const lines = [...roads, ...roads, ...waters];
  const labels = placeLabels(requests, { bounds: grow(view.inner, -1.5), obstacles, lines, measure });

  const trodden = [...roads, ...waters, gazaLine, ...borders.map((line) => line.map(view.project))]
    .flatMap((line) => resample(line, 4))
    .filter((point) => view.holds(point, 0))
    .map((point) => boxAround(point, 4));
  const space = emptySpace([
    ...obstacles,
    ...trodden,
    ...labels.flatMap((label) => (label ? [grow(label.box, 1)] : [])),
  ]);
  const pathOf = (way: string): string =>
    ways.flatMap((line) => (line.way === way ? [polyline(thin(line.course, 0.12))] : [])).join("");
  const land: Shape[] = [
    { type: "rect", ...view.outer, fill: WHITE },
    ...groundShapes(view),
    ...sceneryShapes(view, space),
    gazaLineShape(at(gazaLine, 0), at(gazaLine, 1)),
    ...WAYS.flatMap((way) => wayShapes(way, pathOf(way), plan.badges ? 1 : 0.75)),
  ];
  const shapes: Shape[] = [
    { type: "group", clip: boxPath(view.inner), shapes: land },
    ...pieces.flatMap((piece) => piece.shapes),
    ...labels.slice(places.length).flatMap((label) => label?.shapes ?? []),
    ...places.map(({ location, point, index }, order): Shape => {
      const name = labels[order]?.shapes ?? [];
      return { type: "group", ...linkTo?.(index), shapes: [...name, ...marks.draw(location, point)] };
    }),
    ...neatFrame(view.outer),
  ];
  return { width: view.outer.width, height: view.outer.height, shapes };
}
