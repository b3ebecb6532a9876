import { D10 } from "./hits.ts";
import { overwhelms, type QuickSide, quickScore } from "./quick-result.ts";

/** The exact chance that `side` wins the quick result, whether it attacks or defends. */
export function quickOdds(side: QuickSide, enemy: QuickSide): number {
  if (overwhelms(side, enemy)) return 1;
  if (overwhelms(enemy, side)) return 0;
  const ours = everyScore(side);
  const theirs = everyScore(enemy);
  let halves = 0;
  for (const score of ours) {
    for (const other of theirs) halves += 1 + Math.sign(score - other);
  }
  return halves / (2 * ours.length * theirs.length);
}

function everyScore(side: QuickSide): number[] {
  return D10.flatMap((hitDie) => D10.map((scoreDie) => quickScore(side, hitDie, scoreDie)));
}
