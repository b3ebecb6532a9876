import { Delaunay } from "d3-delaunay";
import { at } from "../../engine/at.ts";
import type { Dice } from "../../engine/chance/dice.ts";
import { stream } from "../../engine/chance/stream.ts";
import type { Terrain } from "../../engine/judea/setup.ts";
import type { Point, Shape } from "../../print/drawing.ts";
import { boxAround, distance, inside } from "../ink/geometry.ts";
import { palm, tree, tuft } from "../ink/plants.ts";
import { dune, hill, mountain, sand } from "../ink/relief.ts";
import { scatter } from "../ink/scatter.ts";
import type { Space } from "../ink/space.ts";
import { routes, WHOLE_CHART } from "./chart.ts";
import { judeanGeography } from "./geography.ts";
import type { View } from "./view.ts";

// The land takes its look from the nearest link, so that the picture cannot disagree with the rules.

interface Feature {
  readonly draw: (foot: Point, size: number, dice: Dice) => Shape[];
  readonly size: number;
  /** Of the room that it needs, as shares of its size. */
  readonly width: number;
  readonly height: number;
}

const HILL: Feature = { draw: hill, size: 18, width: 0.85, height: 0.36 };
const CRAG: Feature = { draw: mountain, size: 17, width: 0.72, height: 0.5 };
const TREE: Feature = { draw: tree, size: 8.5, width: 0.7, height: 0.85 };
const PALM: Feature = { draw: palm, size: 10, width: 0.8, height: 1 };
const TUFT: Feature = { draw: tuft, size: 2.6, width: 3, height: 1.2 };
const DUNE: Feature = { draw: dune, size: 22, width: 1, height: 0.4 };
const SAND: Feature = { draw: sand, size: 11, width: 0.8, height: 0.4 };

/** What may stand at a spot, each as likely as the next. */
const COVER: Readonly<Record<Terrain | "desert", readonly (Feature | null)[]>> = {
  open: [TUFT, null, null, null, null, null, null],
  hills: [HILL, HILL, HILL, null],
  "wooded-hills": [TREE, TREE, TREE, HILL],
  river: [PALM, TUFT, null, null, null, null, null, null],
  defile: [CRAG, CRAG, null],
  desert: [DUNE, SAND, SAND, SAND, null, null],
};

const SPACING = 10.5;
const LINKS_REACH = 44;

interface Spot {
  readonly foot: Point;
  readonly feature: Feature;
}

function findSpots(): Spot[] {
  const { land, lakes, deserts } = judeanGeography();
  const samples = routes().flatMap(({ course, link }) =>
    course.filter((_, index) => index % 6 === 5).map((point) => ({ point, terrain: link.terrain })),
  );
  const nearest = Delaunay.from(samples.map(({ point }): [number, number] => [point.x, point.y]));
  const dice = stream("judea", "scenery");
  return scatter(WHOLE_CHART, SPACING, dice).flatMap((foot) => {
    const { point, terrain } = at(samples, nearest.find(foot.x, foot.y));
    const near = distance(point, foot) < LINKS_REACH ? terrain : "open";
    const cover = COVER[inside(deserts, foot) ? "desert" : near];
    const feature = at(cover, dice.roll(cover.length) - 1);
    return feature && inside([land, ...lakes], foot) ? [{ foot, feature }] : [];
  });
}

let spots: readonly Spot[] | undefined;

/** Hills, woods and sands, wherever the roads and names have left room. */
export function sceneryShapes(view: View, space: Space): Shape[] {
  spots ??= findSpots();
  const dice = stream("judea", "pen");
  return spots.flatMap(({ foot, feature }) => {
    const point = view.project(foot);
    const size = feature.size * Math.min(1, view.scale + 0.1);
    const height = size * feature.height;
    const box = boxAround({ x: point.x, y: point.y - height / 2 }, size * feature.width, height);
    if (!view.holds(point, 0) || !space.isFree(box)) return [];
    space.take(box);
    return feature.draw(point, size, dice);
  });
}
