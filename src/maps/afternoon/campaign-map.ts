import {
  type AfternoonSetup,
  COUNTRY,
  PLACE_KINDS,
  PLACE_RULES,
  type Place,
  type PlaceKind,
} from "../../engine/afternoon/setup.ts";
import { at } from "../../engine/at.ts";
import { SIDES } from "../../engine/battle/board.ts";
import { stream } from "../../engine/chance/stream.ts";
import { lowest } from "../../engine/lists.ts";
import type { Drawing, Measure, Point, Rectangle, Shape } from "../../print/drawing.ts";
import { ACCENT, INK, WHITE } from "../../print/palette.ts";
import type { Size } from "../../print/paper.ts";
import { cartouche } from "../ink/cartouche.ts";
import { compass } from "../ink/compass.ts";
import { FRAME_WIDTH, neatFrame } from "../ink/frame.ts";
import { boxAround, centreOf, grow, resample, round } from "../ink/geometry.ts";
import { placeLabels } from "../ink/labels.ts";
import { legend } from "../ink/legend.ts";
import { smooth, wobble } from "../ink/lines.ts";
import { emptySpace } from "../ink/space.ts";
import { city, dot, fort, town } from "../ink/towns.ts";
import { badge, numeral } from "./badge.ts";
import { makeGround } from "./ground.ts";
import { scenery } from "./scenery.ts";

export interface MapRequest {
  readonly setup: AfternoonSetup;
  readonly seed: string;
  /** For a cartouche, which is left out if it would hide anything. */
  readonly title?: string;
}

const SYMBOLS: Readonly<Record<PlaceKind, (centre: Point, size: number) => Shape[]>> = {
  capital: city,
  town,
  fort: (centre, size) => fort(centre, size * 0.85),
  village: (centre, size) => dot(centre, size * 0.45),
};

/** Below this width the lettering would swamp the land, so a smaller map goes without. */
const LEAST_LETTERED = 330;

function medallion(kind: PlaceKind, centre: Point, radius: number): Shape[] {
  const ring = (size: number, lineWidth: number): Shape => ({
    type: "circle",
    ...centre,
    radius: round(size),
    fill: WHITE,
    stroke: INK,
    lineWidth,
  });
  const rings = PLACE_RULES[kind].stronghold ? [ring(radius, 1.5), ring(radius * 0.87, 0.4)] : [ring(radius, 0.7)];
  return [...rings, ...SYMBOLS[kind](centre, radius * 1.12)];
}

function roadShapes(lines: readonly (readonly Point[])[]): Shape[] {
  const d = lines.map((line) => smooth(line)).join("");
  return [
    { type: "path", d, stroke: ACCENT, lineWidth: 2.8 },
    { type: "path", d, stroke: WHITE, lineWidth: 1.4 },
  ];
}

/** The corner where a plate of this size hides least, and whether it hides anything. */
function bestCorner(area: Rectangle, size: Size, taken: readonly Rectangle[]): { box: Rectangle; isClear: boolean } {
  const space = emptySpace(taken);
  const inner = grow(area, -5);
  const corners = [inner.y, inner.y + inner.height - size.height].flatMap((y) =>
    [inner.x, inner.x + inner.width - size.width].map((x) => ({
      x: round(x),
      y: round(y),
      width: size.width,
      height: size.height,
    })),
  );
  const box = at(
    lowest(corners, (corner) => space.crowding(grow(corner, 6))),
    0,
  );
  return { box, isClear: space.isFree(box) };
}

export function drawCampaignMap({ setup, seed, title }: MapRequest, measure: Measure, room: Size): Drawing {
  const height = round(Math.min(room.height, room.width * 0.7));
  const width = round(Math.min(room.width, height * 2));
  const area = grow({ x: 0, y: 0, width, height }, -FRAME_WIDTH);
  const land = grow(area, -height * 0.035);
  const unit = Math.sqrt(land.width * land.height) / 5;
  const radius = round(unit * 0.19);
  const spots = setup.places.map(({ x, y }) => ({
    x: round(land.x + (land.width * x) / COUNTRY.width),
    y: round(land.y + (land.height * y) / COUNTRY.height),
  }));
  const pen = stream(seed, "map", "roads");
  const links = setup.places.flatMap((place, from) =>
    place.roads.filter((to) => to > from).map((to) => ({ from: at(spots, from), to: at(spots, to) })),
  );
  const roads = links.map(({ from, to }) => wobble([from, to], pen, unit * 0.08, unit * 0.3));
  const isLettered = width >= LEAST_LETTERED;
  const flags = (isLettered ? setup.forces : []).map((force) => {
    const { x, y } = at(spots, force.start);
    return {
      force,
      box: boxAround({ x: x + radius * (force.side === 0 ? -0.85 : 0.85), y: y - radius * 0.85 }, 15, 12),
    };
  });
  const symbols = [...spots.map((spot) => boxAround(spot, 2 * radius)), ...flags.map(({ box }) => box)];
  const verges = roads.flatMap((road) => resample(road, 4).map((point) => boxAround(point, 7)));

  const plates: Rectangle[] = [];
  const furniture: Shape[] = [];
  const plate = (drawings: readonly Drawing[]): void => {
    for (const drawing of drawings) {
      const { box, isClear } = bestCorner(area, drawing, [...symbols, ...verges, ...plates]);
      if (!isClear) continue;
      plates.push(box);
      furniture.push({ type: "group", x: box.x, y: box.y, shapes: drawing.shapes });
      return;
    }
  };
  if (title) plate([190, 150, 120].map((widest) => cartouche(title, undefined, widest, measure)));
  const rose = boxAround({ x: 0, y: 0 }, round(Math.max(36, unit * 0.5)));
  if (isLettered) plate([{ ...rose, shapes: compass(centreOf({ ...rose, x: 0, y: 0 }), rose.width / 2) }]);

  const labels = placeLabels(
    (isLettered ? setup.places : []).map((place, index) => ({
      ...captionOf(place, index),
      at: at(spots, index),
      clearance: radius,
      maxWidth: unit * 0.95,
      style: {
        size: round(Math.max(8, Math.min(11, unit / 10))),
        face: place.kind === "capital" ? "boldCaps" : "bold",
      },
    })),
    { bounds: grow(area, -2), obstacles: [...symbols, ...plates], lines: roads, measure },
  ).filter((label) => label !== undefined);

  const ground = makeGround(stream(seed, "map", "ground"), area, links, unit);
  const taken = [...symbols, ...verges, ...plates, ...labels.map(({ box }) => grow(box, 2))];
  return {
    width,
    height,
    shapes: [
      ...scenery({ area, ground, unit, places: spots, taken }, stream(seed, "map", "scenery")),
      ...roadShapes(roads),
      ...setup.places.flatMap(({ kind }, index) => medallion(kind, at(spots, index), radius)),
      ...flags.flatMap(({ force, box }) =>
        badge(centreOf(box), force.side, numeral(force.number), box.height, box.width),
      ),
      ...labels.flatMap(({ shapes }) => shapes),
      ...furniture,
      ...neatFrame({ x: 0, y: 0, width, height }),
    ],
  };
}

/** Counters cover a place's symbol, so its label carries its number and its points. */
function captionOf({ name, kind }: Place, index: number): { text: string; key: string } {
  const points = `(${PLACE_RULES[kind].points})`;
  return { text: `${index + 1}\u00a0${name}\u00a0${points}`, key: `${index + 1} ${points}` };
}

export function drawMapKey(measure: Measure, width: number, { withStarts }: { readonly withStarts: boolean }): Drawing {
  const places = PLACE_KINDS.map((kind) => {
    const { points, stronghold } = PLACE_RULES[kind];
    const label = `${kind.charAt(0).toUpperCase()}${kind.slice(1)} (${points} ${points === 1 ? "point" : "points"})`;
    return {
      label: stronghold ? `${label}, a stronghold` : label,
      symbol: (centre: Point): Shape[] => SYMBOLS[kind](centre, 12),
    };
  });
  const starts = SIDES.map((side) => ({
    label: `${side === 0 ? "A western" : "An eastern"} force starts`,
    symbol: (centre: Point): Shape[] => badge(centre, side, numeral(1), 11, 14),
  }));
  return legend(withStarts ? [...places, ...starts] : places, measure, {
    columns: withStarts ? 2 : 1,
    stripWidth: width,
  });
}
