export const MORALE = 80;

/** Whether a morale test counts the hits of this volley alone, or of every volley in the battle so far. */
export const MORALE_HITS = ["volley", "cumulative"] as const;
export type MoraleHits = (typeof MORALE_HITS)[number];

/** A unit under fire stands firm on a d100 of this or less. */
export function moraleLevel(hits: number): number {
  return MORALE - hits;
}
