import { at } from "../../at.ts";
import { CENTIMETRES_A_PERIOD } from "../setup.ts";
import type { SeenField, SeenForce, SeenPlace, SeenRoad } from "./field.ts";
import { barsTheWay, beyond } from "./places.ts";

export interface Way {
  /** From the first place reached, or stood at, to the goal. */
  readonly places: number[];
  readonly cost: number;
}

export interface Start {
  readonly place: number;
  readonly cost: number;
}

export interface Search {
  isGoal(place: SeenPlace): boolean;
  /** Whether a way may run on beyond this place. */
  passes(place: SeenPlace): boolean;
  /** Defaults to the link's periods. */
  cost?(road: SeenRoad, to: SeenPlace): number;
  readonly limit?: number;
}

/** Dijkstra's search. The frontier is a handful of places, so a scan beats a heap. */
export function cheapestWay(field: SeenField, starts: readonly Start[], search: Search): Way | null {
  const costs = new Array<number>(field.places.length).fill(Number.POSITIVE_INFINITY);
  const before = new Array<number>(field.places.length).fill(-1);
  const frontier = starts.map(({ place }) => place);
  for (const { place, cost } of starts) costs[place] = cost;
  while (frontier.length > 0) {
    let best = 0;
    for (let slot = 1; slot < frontier.length; slot++) {
      if (at(costs, at(frontier, slot)) < at(costs, at(frontier, best))) best = slot;
    }
    const index = at(frontier, best);
    frontier[best] = at(frontier, frontier.length - 1);
    frontier.pop();
    const place = at(field.places, index);
    const cost = at(costs, index);
    if (cost > (search.limit ?? cost)) return null;
    if (search.isGoal(place)) return { places: trail(before, index), cost };
    if (!search.passes(place)) continue;
    for (const road of place.roads) {
      const next = beyond(road, index);
      const total = cost + (search.cost?.(road, at(field.places, next)) ?? road.link.periods);
      if (total >= at(costs, next)) continue;
      if (costs[next] === Number.POSITIVE_INFINITY) frontier.push(next);
      costs[next] = total;
      before[next] = index;
    }
  }
  return null;
}

function trail(before: readonly number[], goal: number): number[] {
  const places: number[] = [];
  for (let place = goal; place >= 0; place = at(before, place)) places.push(place);
  return places.reverse();
}

export function periodsFor(centimetres: number): number {
  return Math.ceil(centimetres / CENTIMETRES_A_PERIOD);
}

/** The places from which a force can go on, and the periods that it needs to stand at each. */
export function startsOf(field: SeenField, force: SeenForce): Start[] {
  const { road, place, covered, cameBy } = force;
  if (road) {
    return [
      { place, cost: periodsFor(covered) },
      { place: beyond(road, place), cost: periodsFor(road.link.centimetres - covered) },
    ];
  }
  const here = at(field.places, place);
  if (!barsTheWay(here)) return [{ place, cost: 0 }];
  return (cameBy ? [cameBy] : here.roads).map((back) => ({ place: beyond(back, place), cost: back.link.periods + 1 }));
}

/** A way as a force's route, which leaves out the place where it stands. */
export function routeOf(way: Way, force: SeenForce): number[] {
  return !force.road && way.places[0] === force.place ? way.places.slice(1) : way.places;
}
