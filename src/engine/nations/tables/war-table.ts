import type { Character } from "./characters.ts";

/** Scores are one d6, less one for each element short of a full army. They may fall below 1. */
export interface WarTableRow {
  /** The highest score that gives Tributary; null if none does. */
  readonly tributary: number | null;
  /** The lowest score that gives Declare War. */
  readonly war: number;
}

export type WarTable = Readonly<Record<Character, WarTableRow>>;
export type WarTableResult = "tributary" | "nothing" | "declare-war";

/** The article's own table is lost. This is our reconstruction, which the `warTable` option replaces. */
export const HOUSE_WAR_TABLE: WarTable = {
  coward: { tributary: 2, war: 6 },
  incompetent: { tributary: 1, war: 5 },
  veteran: { tributary: 0, war: 4 },
  tyrant: { tributary: null, war: 3 },
};

export function readWarTable(row: WarTableRow, score: number): WarTableResult {
  if (score >= row.war) return "declare-war";
  return row.tributary !== null && score <= row.tributary ? "tributary" : "nothing";
}
