/** The divisors that the article prints, best first. */
export const DIVISORS = [3, 4, 5, 6, 10] as const;
export type Divisor = (typeof DIVISORS)[number];

/** The faces of a d10. Its 0 is ten. */
export const D10: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The Dreaded Divisor: double the d10, add ten, divide, and round up. */
export function hitsFor(die: number, divisor: Divisor): number {
  return Math.ceil((2 * die + 10) / divisor);
}
