import { at } from "../at.ts";

/** A side with this many times the enemy's strength wins whatever the scores. */
export const OVERWHELMING = 4;

interface LossColumn {
  /** The least enemy strength that reads this column. */
  readonly from: number;
  /** Losses for a fate die of 1 to 10. */
  readonly won: readonly number[];
  readonly lost: readonly number[];
}

// Read by the enemy's strength, never one's own, so that bringing more troops cannot cost more.
export const LOSS_COLUMNS: readonly LossColumn[] = [
  { from: 1, won: [1, 1, 0, 0, 0, 0, 0, 0, 0, 0], lost: [2, 2, 2, 1, 1, 1, 1, 1, 1, 1] },
  { from: 4, won: [2, 1, 1, 1, 1, 1, 0, 0, 0, 0], lost: [3, 3, 3, 2, 2, 2, 2, 2, 1, 1] },
  { from: 8, won: [2, 2, 2, 1, 1, 1, 1, 1, 0, 0], lost: [5, 4, 4, 4, 3, 3, 3, 3, 2, 2] },
  { from: 12, won: [3, 2, 2, 2, 2, 1, 1, 1, 1, 0], lost: [6, 5, 5, 4, 4, 4, 4, 3, 3, 3] },
];

export type LeaderFate = "safe" | "killed" | "captured";

export function lossColumn(enemyStrength: number): LossColumn {
  let found = at(LOSS_COLUMNS, 0);
  for (const column of LOSS_COLUMNS) if (enemyStrength >= column.from) found = column;
  return found;
}

export function beatenLeaderFate(fateDie: number): LeaderFate {
  if (fateDie === 1) return "killed";
  return fateDie === 2 ? "captured" : "safe";
}
