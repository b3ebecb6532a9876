import { at } from "../at.ts";
import type { World } from "./world.ts";

/** The world as campaign.json holds it: things refer to each other by name, and the ground is left out. */
export function worldJson(world: World): object {
  const nameOf = (index: number): string => at(world.tribans, index).name;
  return {
    name: world.name,
    races: world.races.map(({ name }, race) => ({
      name,
      tribans: world.tribans.filter((triban) => triban.race === race).map((triban) => triban.name),
    })),
    tribans: world.tribans.map((triban) => ({
      ...triban,
      race: at(world.races, triban.race).name,
      neighbours: triban.neighbours.map(nameOf),
    })),
    routes: world.routes.map(({ path }) => ({ path: path.map(nameOf) })),
  };
}
