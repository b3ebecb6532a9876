import { type Card, cardValue } from "../../chance/cards.ts";
import type { Element } from "../setup.ts";
import { bySeniority, disbandIfEmpty, guestsPresent, strengthOf } from "./armies.ts";
import { firstCard } from "./draws.ts";
import type { Game, Nation } from "./game.ts";
import type { LossCause, LostElement } from "./log.ts";

/** In a battle the quick result, and not a card, says whether the general's element is among the lost. */
type GeneralsFate = "lost" | "spared" | "by-card";

/** Sends elements to the reserve, chosen by card. A card that names none is followed by another. */
export function loseElements(
  game: Game,
  nation: Nation,
  count: number,
  cause: LossCause,
  fate: GeneralsFate = "by-card",
): void {
  if (count === 0) return;
  const draws: Card[] = [];
  const lost: LostElement[] = [];
  if (count >= strengthOf(nation)) lost.push(...loseWholeArmy(nation));
  else {
    const general = fate === "by-card" ? undefined : nation.field.toSorted(bySeniority)[0];
    if (general && fate === "lost") lost.push(toReserve(nation, nation.field, general));
    while (lost.length < count) {
      const card = draws.length === 0 ? firstCard(game) : game.pack.draw();
      draws.push(card);
      const casualty = loseNumber(nation, cardValue(card), general);
      if (casualty) lost.push(casualty);
    }
    if (nation.guests?.elements.length === 0) nation.guests = null;
  }
  game.note?.(nation, { rule: "losses", given: { cause, count }, draws, result: lost });
}

/** The army's own element of that number, or failing that its guests'. */
function loseNumber(nation: Nation, number: number, spared: Element | undefined): LostElement | undefined {
  const own = nation.field.find((element) => element.number === number && element !== spared);
  if (own) return toReserve(nation, nation.field, own);
  const guests = guestsPresent(nation);
  const guest = guests?.elements.find((element) => element.number === number);
  return guests && guest ? toReserve(guests.donor, guests.elements, guest) : undefined;
}

function toReserve(owner: Nation, from: Element[], element: Element): LostElement {
  from.splice(from.indexOf(element), 1);
  owner.reserve.push(element);
  return { nation: owner.name, number: element.number };
}

function loseWholeArmy(nation: Nation): LostElement[] {
  const lost = [...nation.field].map((element) => toReserve(nation, nation.field, element));
  const guests = guestsPresent(nation);
  if (guests) {
    for (const element of [...guests.elements]) lost.push(toReserve(guests.donor, guests.elements, element));
    nation.guests = null;
  }
  disbandIfEmpty(nation);
  return lost;
}

/** An army caught in a fallen city, or beaten with nowhere to go, is lost whole. */
export function surrender(game: Game, nation: Nation): void {
  game.note?.(nation, { rule: "surrender", given: { city: nation.at.name }, draws: [], result: strengthOf(nation) });
  loseWholeArmy(nation);
}
