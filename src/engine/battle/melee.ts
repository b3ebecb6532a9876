import { D10, type Divisor, hitsFor } from "./hits.ts";

/** However many friends stand by. */
export const SUPPORT_HITS = 1;

/** The article's P. The higher wins. */
export function meleeProduct(die: number, stands: number, hits: number): number {
  return die * (stands + hits);
}

export interface Fighter {
  readonly divisor: Divisor;
  readonly stands: number;
  readonly supported: boolean;
}

/** Counts of equally likely throws. */
export interface Throws {
  readonly win: number;
  readonly tie: number;
  readonly lose: number;
}

/** The 100 throws of the two product dice, once each side's stands and hits are known. */
export function productThrows(ours: number, theirs: number): Throws {
  let win = 0;
  let tie = 0;
  for (const die of D10) {
    for (const other of D10) {
      if (die * ours > other * theirs) win++;
      else if (die * ours === other * theirs) tie++;
    }
  }
  return { win, tie, lose: 100 - win - tie };
}

function everyPairing(fighter: Fighter, enemy: Fighter): Throws[] {
  const totals = ({ divisor, stands, supported }: Fighter): number[] =>
    D10.map((die) => stands + hitsFor(die, divisor) + (supported ? SUPPORT_HITS : 0));
  const theirs = totals(enemy);
  return totals(fighter).flatMap((ours) => theirs.map((other) => productThrows(ours, other)));
}

/** The 10,000 throws of a melee's four dice, before any tie is thrown again. */
export function meleeThrows(fighter: Fighter, enemy: Fighter): Throws {
  return everyPairing(fighter, enemy).reduce((total, { win, tie, lose }) => ({
    win: total.win + win,
    tie: total.tie + tie,
    lose: total.lose + lose,
  }));
}

/** The exact chance of winning in the end. A tie keeps its hits, so each pair of hit dice is settled apart. */
export function meleeOdds(fighter: Fighter, enemy: Fighter): number {
  const pairings = everyPairing(fighter, enemy);
  return pairings.reduce((total, { win, lose }) => total + win / (win + lose), 0) / pairings.length;
}
