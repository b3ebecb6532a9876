import { at } from "../../engine/at.ts";
import { type Dice, fraction } from "../../engine/chance/dice.ts";
import { type Cell, COVERS, type Cover, isLand, territories } from "../../engine/decimo/land/ground.ts";
import { best } from "../../engine/decimo/land/spread.ts";
import type { Point, Rectangle, Shape } from "../../print/drawing.ts";
import { boxAround, grow, resample } from "../ink/geometry.ts";
import { conifer, tree, tuft } from "../ink/plants.ts";
import { dune, hill, mountain, sand } from "../ink/relief.ts";
import { scatter } from "../ink/scatter.ts";
import { emptySpace, type Space } from "../ink/space.ts";
import { type Geography, penFor } from "./geography.ts";
import type { Piece } from "./piece.ts";

interface Planting {
  readonly spacing: number;
  /** The symbol's size here, or 0 to leave a space. */
  size(cell: Cell, dice: Dice): number;
  /** Its width and height, as shares of its size. */
  readonly spread: readonly [number, number];
  draw(foot: Point, size: number, dice: Dice): Shape[];
}

/** Woods grow in copses: whether a spot is in one depends on the cell that it lies in. */
function inCopse(cell: Cell): boolean {
  return (cell.x * 7 + cell.y * 13) % 1 < 0.72;
}

const PLANTINGS: Readonly<Record<Cover, Planting>> = {
  mountain: {
    spacing: 9.6,
    size: (cell, dice) => 13 + cell.peak * 12 + fraction(dice) * fraction(dice) * 8,
    spread: [0.62, 0.55],
    draw: mountain,
  },
  hill: {
    spacing: 11,
    size: (_, dice) => (fraction(dice) < 0.9 ? 10 + fraction(dice) * 4.5 : 0),
    spread: [0.85, 0.36],
    draw: hill,
  },
  forest: { spacing: 4.7, size: (_, dice) => 7.2 + fraction(dice) * 2.2, spread: [0.4, 0.8], draw: conifer },
  wood: {
    spacing: 6.4,
    size: (cell, dice) => (inCopse(cell) ? 6 + fraction(dice) * 1.4 : 0),
    spread: [0.7, 0.9],
    draw: tree,
  },
  desert: {
    spacing: 8,
    size: (_, dice) => (fraction(dice) < 0.27 ? 12 + fraction(dice) * 5 : 7),
    spread: [0.8, 0.25],
    draw: (foot, size, dice) => (size > 10 ? dune(foot, size, dice) : sand(foot, size, dice)),
  },
  plain: {
    spacing: 13,
    size: (_, dice) => (fraction(dice) < 0.75 ? 2.5 + fraction(dice) * 0.8 : 0),
    spread: [2.4, 1],
    draw: tuft,
  },
};

const LAST_RESORT: Readonly<Record<Cover, number>> = {
  mountain: 13,
  hill: 10,
  forest: 8,
  wood: 6.5,
  desert: 12,
  plain: 3,
};

export interface Planted extends Piece {
  readonly cover: Cover;
  readonly owner: number;
  readonly foot: Point;
}

function bodyOf(cover: Cover, foot: Point, size: number): Rectangle {
  const [wide, tall] = PLANTINGS[cover].spread;
  return { x: foot.x - (wide * size) / 2, y: foot.y - tall * size, width: wide * size, height: tall * size };
}

function along(lines: readonly (readonly Point[])[], width: number): Rectangle[] {
  return lines.flatMap((line) => resample(line, 3).map((point) => boxAround(point, width)));
}

/**
 * The symbols for every kind of country, from north to south. They keep clear of shores, rivers, roads and whatever
 * is `reserved`; all but mountains keep off borders too. Every triban shows each kind that it lists at least once.
 */
export function plantCountry(geography: Geography, roads: readonly (readonly Point[])[], reserved: Space): Planted[] {
  const { land, area, boundaries, rivers } = geography;
  const pen = penFor(land, "country");
  const isBorder = ({ right }: { readonly right: number }): boolean => right >= 0;
  const waters = [...boundaries.filter((boundary) => !isBorder(boundary)), ...rivers].map(({ points }) => points);
  const ways = emptySpace([...along(waters, 1.4), ...along(roads, 2.2)]);
  const borders = emptySpace(
    along(
      boundaries.filter(isBorder).map(({ points }) => points),
      1.4,
    ),
  );
  const peaks = emptySpace();
  // Small tribans take smaller symbols, and a world of a few large ones takes larger.
  const scale = Math.max(0.78, Math.min(1.1, geography.grain / 8));
  const planted: Planted[] = [];
  const plant = (cover: Cover, owner: number, foot: Point, size: number): void => {
    const body = bodyOf(cover, foot, size);
    if (cover === "mountain") peaks.take(grow(body, 0.5));
    planted.push({ cover, owner, foot, box: grow(body, size / 2), shapes: PLANTINGS[cover].draw(foot, size, pen) });
  };
  const isClear = (cover: Cover, body: Rectangle): boolean =>
    reserved.isFree(body) &&
    ways.isFree(body) &&
    (cover === "mountain" || (borders.isFree(body) && peaks.isFree(body)));
  for (const cover of COVERS.toSorted((a, b) => Number(b === "mountain") - Number(a === "mountain"))) {
    const planting = PLANTINGS[cover];
    for (const heart of scatter(area, planting.spacing * scale, pen)) {
      const cell = geography.cellUnder(heart);
      if (cell.cover !== cover || !isLand(cell)) continue;
      const wanted = planting.size(cell, pen) * scale;
      const footFor = (size: number): Point => ({ x: heart.x, y: heart.y + planting.spread[1] * size * 0.42 });
      const sizes = cover === "mountain" ? [wanted, wanted * 0.7] : [wanted];
      const size = sizes.find((tried) => tried > 0 && isClear(cover, bodyOf(cover, footFor(tried), tried)));
      if (size) plant(cover, cell.owner, footFor(size), size);
    }
  }
  const shown = new Set(planted.map(({ owner, cover }) => `${owner} ${cover}`));
  for (const [owner, cells] of territories(land.ground, land.tribans.length).entries()) {
    for (const cover of COVERS) {
      if (!at(land.tribans, owner).features.includes(cover) || shown.has(`${owner} ${cover}`)) continue;
      const size = LAST_RESORT[cover] * scale;
      const spot = best(cells, (cell) => {
        const body = bodyOf(cover, geography.place(cell), size);
        return Number(cell.cover === cover) + 2 * Number(isClear(cover, body)) + 4 * Number(reserved.isFree(body));
      });
      plant(cover, owner, geography.place(spot), size);
    }
  }
  return planted.sort((a, b) => a.foot.y - b.foot.y);
}
