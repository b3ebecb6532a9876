import { at } from "../at.ts";
import type { Dice } from "../chance/dice.ts";
import { type Divisor, hitsFor } from "./hits.ts";
import { beatenLeaderFate, type LeaderFate, lossColumn, OVERWHELMING } from "./quick-table.ts";

export interface QuickSide {
  /** A whole number, 1 or more. The table suits sides of up to about 16. */
  readonly strength: number;
  readonly divisor: Divisor;
  /** The leader's modifier, from −1 to +2. */
  readonly leader?: number;
}

/** What one side threw, and what became of it. */
export interface QuickOutcome {
  readonly hitDie: number;
  readonly scoreDie: number;
  readonly fateDie: number;
  readonly hits: number;
  readonly score: number;
  /** In points of strength. A winner always keeps one. */
  readonly losses: number;
  /** Only a beaten side's leader can fall. */
  readonly leaderFate: LeaderFate;
}

export interface QuickResult {
  readonly winner: "attacker" | "defender";
  readonly attacker: QuickOutcome;
  readonly defender: QuickOutcome;
}

export function quickScore(side: QuickSide, hitDie: number, scoreDie: number): number {
  return scoreDie * (side.strength + (side.leader ?? 0) + hitsFor(hitDie, side.divisor));
}

export function overwhelms(side: QuickSide, enemy: QuickSide): boolean {
  return side.strength >= OVERWHELMING * enemy.strength;
}

/** Settles a fight with three d10 a side: the attacker's hit, score and fate dice, then the defender's. */
export function quickResult(dice: Dice, attacker: QuickSide, defender: QuickSide): QuickResult {
  if (attacker.strength < 1 || defender.strength < 1) throw new RangeError("Both sides of a fight need some strength");
  const attackerHit = dice.roll(10);
  const attackerScore = dice.roll(10);
  const attackerFate = dice.roll(10);
  const defenderHit = dice.roll(10);
  const defenderScore = dice.roll(10);
  const defenderFate = dice.roll(10);

  const margin = quickScore(attacker, attackerHit, attackerScore) - quickScore(defender, defenderHit, defenderScore);
  // Whether two dice match in parity is an even chance whatever either shows, so a tie needs no fourth die.
  const outscored = margin === 0 ? attackerFate % 2 === defenderFate % 2 : margin > 0;
  const won = overwhelms(attacker, defender) || (outscored && !overwhelms(defender, attacker));
  return {
    winner: won ? "attacker" : "defender",
    attacker: outcome(attacker, defender, won, attackerHit, attackerScore, attackerFate),
    defender: outcome(defender, attacker, !won, defenderHit, defenderScore, defenderFate),
  };
}

function outcome(
  side: QuickSide,
  enemy: QuickSide,
  won: boolean,
  hitDie: number,
  scoreDie: number,
  fateDie: number,
): QuickOutcome {
  const column = lossColumn(enemy.strength);
  const losses = Math.min(at(won ? column.won : column.lost, fateDie - 1), won ? side.strength - 1 : side.strength);
  const fate = won ? "safe" : beatenLeaderFate(fateDie);
  return {
    hitDie,
    scoreDie,
    fateDie,
    hits: hitsFor(hitDie, side.divisor),
    score: quickScore(side, hitDie, scoreDie),
    losses,
    leaderFate: fate === "safe" && losses === side.strength ? "captured" : fate,
  };
}

/** The six dice in the order thrown: the `draws` of a line in the play log. */
export function quickDraws({ attacker, defender }: QuickResult): number[] {
  return [attacker.hitDie, attacker.scoreDie, attacker.fateDie, defender.hitDie, defender.scoreDie, defender.fateDie];
}
