import { Delaunay } from "d3-delaunay";
import { at } from "../../at.ts";
import { type Dice, fraction } from "../../chance/dice.ts";
import { ASPECT, type Cell, type Ghost, type Mesh, type Position, type Side, WILD } from "./ground.ts";

/** Enough cells for a shapely coast in a small world, and for a shapely triban in a large one. */
function cellsFor(tribans: number): number {
  return Math.max(5000, 1700 + 120 * tribans);
}

/** A jittered grid is as even as relaxed random points, and far quicker to make and to search. */
export function makeMesh(dice: Dice, width: number, tribans: number): Mesh {
  const down = 2 * Math.round(Math.sqrt(cellsFor(tribans) / ASPECT) / 2);
  const across = down * ASPECT;
  const spacing = width / across;
  const cells: (Cell & { neighbours: Cell[] })[] = [];
  const ghosts: Ghost[] = [];
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const x = (column + (row % 2) * 0.4 + fraction(dice) * 0.6) * spacing;
      const y = (row + 0.2 + fraction(dice) * 0.6) * spacing;
      const index = cells.length;
      const cell = {
        x,
        y,
        index,
        neighbours: [],
        owner: WILD,
        cover: null,
        height: 0,
        peak: 0,
        down: null,
        flow: 0,
        river: false,
      };
      cells.push(cell);
      const east = column === 0 ? -1 : Number(column === across - 1);
      const south = row === 0 ? -1 : Number(row === down - 1);
      const outward =
        east !== 0 && south !== 0
          ? [
              [east, 0],
              [0, south],
              [east, south],
            ]
          : [[east, south]];
      if (east === 0 && south === 0) continue;
      for (const [stepX = 0, stepY = 0] of outward) {
        ghosts.push({ x: x + stepX * spacing * 1.2, y: y + stepY * spacing * 1.2, mirrors: cell });
        ghosts.push({ x: x + stepX * spacing * 8, y: y + stepY * spacing * 8, mirrors: null });
      }
    }
  }
  const { triangles, halfedges } = new Delaunay(Float64Array.from([...cells, ...ghosts].flatMap(({ x, y }) => [x, y])));
  for (let edge = 0; edge < triangles.length; edge++) {
    const to = cells[at(triangles, nextEdge(edge))];
    if (to) cells[at(triangles, edge)]?.neighbours.push(to);
  }
  return { width, height: width / ASPECT, spacing, across, cells, ghosts, triangles, halfedges };
}

/** The next edge round the same triangle. */
export function nextEdge(edge: number): number {
  return edge % 3 === 2 ? edge - 2 : edge + 1;
}

/** The cell nearest to a place, on the map or off it. */
export function cellAt(mesh: Mesh, place: Position): Cell {
  const within = (along: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(along / mesh.spacing)));
  const guess = at(
    mesh.cells,
    within(place.y, mesh.cells.length / mesh.across) * mesh.across + within(place.x, mesh.across),
  );
  const away = (cell: Cell): number =>
    (cell.x - place.x) * (cell.x - place.x) + (cell.y - place.y) * (cell.y - place.y);
  let nearest = guess;
  for (const next of guess.neighbours) if (away(next) < away(nearest)) nearest = next;
  return nearest;
}

/** The side of the map that a cell lies on, if any. */
export function sideOf(mesh: Mesh, cell: Cell): Side | null {
  if (cell.index < mesh.across) return "north";
  if (cell.index >= mesh.cells.length - mesh.across) return "south";
  if (cell.index % mesh.across === 0) return "west";
  return cell.index % mesh.across === mesh.across - 1 ? "east" : null;
}
