import { lowest } from "../../lists.ts";
import { SCORE } from "../tables/base-campaign.ts";
import { citiesOf, type Game, isStanding, type Nation } from "./game.ts";

export interface Holdings {
  readonly prestige: number;
  readonly cities: number;
  readonly tributaryCities: number;
}

export function holdingsOf(game: Game, nation: Nation): Holdings {
  return {
    prestige: nation.prestige,
    cities: citiesOf(game, nation).length,
    tributaryCities: game.cities.filter(({ owner }) => owner?.overlord === nation).length,
  };
}

export function scoreOf(game: Game, nation: Nation): number {
  const { prestige, cities, tributaryCities } = holdingsOf(game, nation);
  return prestige + cities * SCORE.city + tributaryCities * SCORE.tributaryCity;
}

/** The standing nations with the highest score. */
export function winnersOf(game: Game): Nation[] {
  return lowest(game.nations.filter(isStanding), (nation) => -scoreOf(game, nation));
}
