import { sum } from "../lists.ts";
import { D10, type Divisor, hitsFor } from "./hits.ts";

export const MORALE = 80;

/** Whether a morale test counts the hits of this volley alone, or of every volley in the battle so far. */
export const MORALE_HITS = ["volley", "cumulative"] as const;
export type MoraleHits = (typeof MORALE_HITS)[number];

/** A unit under fire stands firm on a d100 of this or less. */
export function moraleLevel(hits: number): number {
  return MORALE - hits;
}

/** The exact chance that one volley breaks a stand of a unit that has not been hit before. */
export function failureOdds(divisor: Divisor): number {
  return sum(D10.map((die) => 100 - moraleLevel(hitsFor(die, divisor)))) / (100 * D10.length);
}
