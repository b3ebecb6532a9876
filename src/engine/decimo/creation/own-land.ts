import { plainName } from "../../names/register.ts";
import type { GivenTriban } from "../land/land.ts";
import type { OwnTriban } from "../options.ts";

/** Finds a triban by the name that the user gave it: by its very spelling, or failing that by case and accents. */
export function tribanFinder(own: readonly OwnTriban[]): (name: string) => number | undefined {
  const exact = new Map(own.map((triban, index) => [triban.name, index]));
  const loose = new Map(own.map((triban, index) => [plainName(triban.name ?? ""), index]));
  return (name) => exact.get(name) ?? loose.get(plainName(name));
}

/** The races that the user named, in order of first mention. */
export function ownRaces(own: readonly OwnTriban[]): string[] {
  const races = new Map<string, string>();
  for (const { race } of own) if (race !== undefined && !races.has(plainName(race))) races.set(plainName(race), race);
  return [...races.values()];
}

/** The user's tribans with every name turned into a position, so that the land cannot depend on a name. */
export function givenLand(own: readonly OwnTriban[]): GivenTriban[] {
  const find = tribanFinder(own);
  const races = ownRaces(own).map(plainName);
  return own.map(({ features, neighbours, race }) => ({
    features,
    neighbours: neighbours?.flatMap((name) => find(name) ?? []),
    race: race === undefined ? undefined : races.indexOf(plainName(race)),
  }));
}
