import { sum } from "../lists.ts";
import { DIVISORS, type Divisor } from "./hits.ts";

export interface Troops {
  readonly divisor: Divisor;
  /** Elements, units or men. */
  readonly count: number;
}

/**
 * One divisor for a mix of troops: the best that at least half of them match or beat.
 * A median needs no division on paper, and a few skirmishers cannot spoil it.
 */
export function mixedDivisor(troops: readonly Troops[]): Divisor {
  const total = sum(troops.map(({ count }) => count));
  const asGoodAs = (divisor: Divisor): number => sum(troops.map((each) => (each.divisor <= divisor ? each.count : 0)));
  return DIVISORS.find((divisor) => total > 0 && 2 * asGoodAs(divisor) >= total) ?? 10;
}
