import { CENTIMETRES_A_PERIOD } from "../setup.ts";
import type { SeenField, SeenForce, SeenPlace, SeenRoad } from "./field.ts";
import { placeAt } from "./field.ts";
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

interface Step extends Start {
  readonly before: Step | null;
}

function takeCheapest(frontier: Step[]): Step | undefined {
  let best = frontier.pop();
  for (let slot = 0; best && slot < frontier.length; slot++) {
    const step = frontier[slot];
    if (step && step.cost < best.cost) {
      frontier[slot] = best;
      best = step;
    }
  }
  return best;
}

/** Dijkstra's search. The frontier is a handful of places, so a scan beats a heap. */
export function cheapestWay(field: SeenField, starts: readonly Start[], search: Search): Way | null {
  const settled = new Array<boolean>(field.places.length);
  const frontier = starts.map(({ place, cost }): Step => ({ place, cost, before: null }));
  for (let step = takeCheapest(frontier); step; step = takeCheapest(frontier)) {
    if (settled[step.place]) continue;
    settled[step.place] = true;
    const place = placeAt(field, step.place);
    if (step.cost > (search.limit ?? step.cost)) return null;
    if (search.isGoal(place)) return { places: trail(step), cost: step.cost };
    if (!search.passes(place)) continue;
    for (const road of place.roads) {
      const next = beyond(road, step.place);
      if (settled[next]) continue;
      const cost = step.cost + (search.cost?.(road, placeAt(field, next)) ?? road.link.periods);
      frontier.push({ place: next, cost, before: step });
    }
  }
  return null;
}

function trail(goal: Step): number[] {
  const places: number[] = [];
  for (let step: Step | null = goal; step; step = step.before) places.push(step.place);
  return places.reverse();
}

function periodsFor(centimetres: number): number {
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
  const here = placeAt(field, place);
  if (!barsTheWay(here)) return [{ place, cost: 0 }];
  return (cameBy ? [cameBy] : here.roads).map((back) => ({ place: beyond(back, place), cost: back.link.periods + 1 }));
}

/** A way as a force's route, which leaves out the place where it stands. */
export function routeOf(way: Way, force: SeenForce): number[] {
  return !force.road && way.places[0] === force.place ? way.places.slice(1) : way.places;
}
