import { at } from "../../at.ts";
import { pick } from "../../chance/dice.ts";
import { stream } from "../../chance/stream.ts";
import { range } from "../../lists.ts";
import type { Feature, GivenTriban, Land, TribanLand } from "./land.ts";

const COVERS: readonly Feature[] = ["plain", "plain", "hill", "wood", "mountain", "forest", "desert"];

/** The land of a seed: so many tribans, or the user's own. */
export function makeLand(seed: string, tribans: number | readonly GivenTriban[]): Land {
  const given: readonly GivenTriban[] = typeof tribans === "number" ? range(tribans).map(() => ({})) : tribans;
  const across = Math.ceil(Math.sqrt(given.length));
  const named = given.some((triban) => triban.neighbours);
  const touch = (a: number, b: number): boolean =>
    named
      ? [at(given, a).neighbours?.includes(b), at(given, b).neighbours?.includes(a)].includes(true)
      : Math.abs((a % across) - (b % across)) + Math.abs(Math.floor(a / across) - Math.floor(b / across)) === 1;
  const races = Math.ceil(given.length / 8);
  const lands = given.map((triban, index): TribanLand => {
    const cover = pick(stream(seed, "land", index), COVERS);
    return {
      features: triban.features ?? (index % 3 === 0 ? ["coast", cover] : [cover]),
      borders: range(given.length)
        .filter((other) => touch(index, other))
        .map((to) => ({ to, crossing: "open", distance: 100 })),
      race: Math.floor(index / 8),
      edges: index < across ? ["north"] : [],
      seat: { x: 50 + (index % across) * 100, y: 50 + Math.floor(index / across) * 100 },
    };
  });
  return { width: across * 100, height: across * 100, races, tribans: lands };
}
