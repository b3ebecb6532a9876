import type { Side } from "./board.ts";
import type { Divisor } from "./hits.ts";

interface Line<Rule extends string, Given extends object, Result> {
  readonly bound: number;
  readonly side: Side;
  readonly rule: Rule;
  readonly given: Given;
  readonly draws: readonly number[];
  readonly result: Result;
}

/** Units go by their numbers on the roster, and squares by their names. */
interface UnitLine<Rule extends string, Given extends object, Result> extends Line<Rule, Given, Result> {
  readonly unit: number;
}

export interface MeleeSide {
  readonly stands: number;
  /** With any support. */
  readonly hits: number;
  readonly supported: boolean;
}

/** How a battle ended: too few actions, no units left, or nightfall. */
export type Ending = "gave-up" | "destroyed" | "nightfall";

export type BattleEntry =
  | Line<"first-turn", object, "attacker" | "defender">
  | Line<"actions", { readonly lost: number }, number>
  | UnitLine<"move", { readonly from: string }, string>
  | UnitLine<"limber", object, "limbered" | "unlimbered">
  | UnitLine<"hits", { readonly divisor: Divisor }, number>
  | UnitLine<"morale", { readonly shooter: number; readonly level: number }, "passed" | "failed">
  | UnitLine<
      "melee",
      { readonly target: number; readonly charger: MeleeSide; readonly charged: MeleeSide },
      "won" | "lost" | "tied"
    >
  /** The result is where it stops, or null if that was its last stand. */
  | UnitLine<"fall-back", { readonly from: string; readonly stands: number }, string | null>
  | Line<"defeat", { readonly lost: number }, Ending>;
