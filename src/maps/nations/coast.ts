import { at } from "../../engine/at.ts";
import { fraction } from "../../engine/chance/dice.ts";
import { onCircle } from "../../engine/nations/world/plane.ts";
import type { Point } from "../../print/drawing.ts";
import { boundsOf, distance, grow, lengthOf } from "../ink/geometry.ts";
import { type Ring, ringsOf } from "../ink/rings.ts";
import { fieldOf, flood, type Grid, gridOver } from "./grid.ts";
import { type Field, roughness } from "./noise.ts";
import { distanceToLine, type Survey } from "./survey.ts";

// The sea floods out from the sea routes and from one side of the map. It cannot cross a road, and keeps farther
// from roads the farther it has come, so that gulfs narrow to a head and the back country stays dry.

export interface Coast {
  readonly grid: Grid;
  readonly land: readonly Ring[];
  /** Roughly how far inland a point lies; below zero at sea. */
  readonly inland: Field;
}

const OVERHANG = 24;
const FAR = 160;

/** For each cell, how far it is from the nearest of these lines, up to `FAR`. */
function distancesTo(grid: Grid, lines: readonly (readonly Point[])[], far: number): number[] {
  const distances = grid.points.map(() => far);
  for (const line of lines) {
    const near = grow(boundsOf(line), far);
    for (const [cell, point] of grid.points.entries()) {
      if (point.x < near.x || point.y < near.y || point.x > near.x + near.width || point.y > near.y + near.height)
        continue;
      distances[cell] = Math.min(at(distances, cell), distanceToLine(point, line));
    }
  }
  return distances;
}

export function chartCoast(survey: Survey): Coast {
  const { width, height, grain, cities, courses } = survey;
  const area = grow({ x: 0, y: 0, width, height }, OVERHANG);
  const grid = gridOver(area, 3.5 + 3 * grain);
  const far = FAR * grain;
  const linesOf = (kind: string): (readonly Point[])[] =>
    courses.filter((c) => c.kind === kind).map(({ line }) => line);
  const toSeaRoute = distancesTo(grid, linesOf("sea"), far / 3);
  const toRoad = distancesTo(grid, linesOf("land"), far);
  const toPass = distancesTo(grid, linesOf("mountain"), far);
  const toCity = distancesTo(
    grid,
    cities.map((city) => [city, city]),
    far,
  );
  const toDryGround = grid.points.map((_, cell) => Math.min(at(toRoad, cell), at(toPass, cell), at(toCity, cell)));

  const seaward = onCircle(fraction(survey.dice("ocean")));
  const isOcean = ({ x, y }: Point): boolean =>
    (x < 0 || y < 0 || x > width || y > height) && (x / width - 0.5) * seaward.x + (y / height - 0.5) * seaward.y > 0.2;
  const { costs } = flood(
    grid,
    grid.points.map((point, cell) => {
      if (at(toSeaRoute, cell) < grid.step && at(toDryGround, cell) > grid.step) return 0;
      return isOcean(point) ? 30 * grain : Number.POSITIVE_INFINITY;
    }),
    toDryGround.map((gap) => (gap > grid.step * 0.75 ? 1 : 40)),
  );

  const swell = roughness(survey.dice("swell"), 150 * grain, 2);
  const room = grid.points.map((_, cell) =>
    Math.min(at(toRoad, cell) - 3 * grain, at(toPass, cell) - 20 * grain, at(toCity, cell) - 10 * grain),
  );
  const depth = fieldOf(
    grid,
    grid.points.map((point, cell) => {
      const come = Math.min(at(costs, cell), 900 * grain);
      const shore = Math.min(7 * grain + come * 0.35, 19 * grain + come * 0.13) * (1 + 0.6 * swell(point));
      return at(room, cell) - shore;
    }),
  );
  const roomAt = fieldOf(grid, room);
  const channel = fieldOf(
    grid,
    grid.points.map((_, cell) =>
      Math.min(12 * grain - at(toSeaRoute, cell), at(toDryGround, cell) - 5 * grain, at(toCity, cell) - 6 - 7 * grain),
    ),
  );
  const capes = roughness(survey.dice("capes"), 62 * grain, 4);
  const inland: Field = (point) => {
    const rough = capes(point);
    const reach = Math.max(0, Math.min(34 * grain, roomAt(point) * 0.72));
    return -Math.max(depth(point) + rough * reach, channel(point) + rough * 3 * grain);
  };
  const isSpeck = (ring: Ring): boolean =>
    lengthOf(ring) < 26 * grain && cities.every((city) => distance(city, at(ring, 0)) > 20);
  return { grid, inland, land: ringsOf(inland, area, 1.4 + 1.4 * grain).filter((ring) => !isSpeck(ring)) };
}
