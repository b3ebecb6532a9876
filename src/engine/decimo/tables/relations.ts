import type { Suit } from "../../chance/cards.ts";

export const WAR = 7;

/** The highest score of each standing. */
export const STANDINGS = [
  { upTo: 2, name: "allies" },
  { upTo: 4, name: "neutral" },
  { upTo: 6, name: "tense" },
  { upTo: WAR, name: "war" },
] as const;

export const SUIT_SHIFTS: Readonly<Record<Suit, number>> = { S: 1, H: -1, D: 0, C: 0 };

/** A politician has his way on this face of a d6, or a lower one. */
export const POLITICIAN_SUCCEEDS = 3;

/** A red card ends a war, and leaves the border at this score. */
export const AFTER_PEACE = 3;

/** By the border's score: the suits that keep an ally at home. Higher scores are not alliances. */
export const ALLY_STAYS_HOME: readonly (readonly Suit[])[] = [[], ["S"], ["S", "C"]];

/** An ally lends half its levy. */
export function alliedUnits(levy: number): number {
  return Math.floor(levy / 2);
}
