import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { D10, DIVISORS } from "../../../src/engine/battle/hits.ts";
import { mixedDivisor } from "../../../src/engine/battle/mixed-divisor.ts";
import { quickOdds } from "../../../src/engine/battle/quick-odds.ts";
import { type QuickSide, quickDraws, quickResult } from "../../../src/engine/battle/quick-result.ts";
import { LOSS_COLUMNS, lossColumn } from "../../../src/engine/battle/quick-table.ts";
import { scriptedDice } from "../../../src/engine/chance/scripted.ts";
import { range } from "../../../src/engine/lists.ts";

const sides = fc.record({
  strength: fc.integer({ min: 1, max: 16 }),
  divisor: fc.constantFrom(...DIVISORS),
  leader: fc.integer({ min: -1, max: 2 }),
});
const sixDice = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 6, maxLength: 6 });

/** Totals over all million throws of the six dice. */
function enumerate(attacker: QuickSide, defender: QuickSide) {
  const totals = { attacker: { wins: 0, losses: 0, fallen: 0 }, defender: { wins: 0, losses: 0, fallen: 0 } };
  let digits = 0;
  const dice = {
    roll() {
      const face = (digits % 10) + 1;
      digits = Math.floor(digits / 10);
      return face;
    },
  };
  for (let throws = 0; throws < 1_000_000; throws++) {
    digits = throws;
    const result = quickResult(dice, attacker, defender);
    totals[result.winner].wins++;
    totals.attacker.losses += result.attacker.losses;
    totals.defender.losses += result.defender.losses;
    if (result.attacker.leaderFate !== "safe") totals.attacker.fallen++;
    if (result.defender.leaderFate !== "safe") totals.defender.fallen++;
  }
  return totals;
}

describe("the quick result", () => {
  it("multiplies strength, leader and hits by a die, and reads losses by the enemy's strength", () => {
    const rolls = [7, 6, 4, 3, 5, 2];
    const result = quickResult(
      scriptedDice(rolls),
      { strength: 12, divisor: 4, leader: 1 },
      { strength: 9, divisor: 5 },
    );
    expect(result).toMatchObject({
      winner: "attacker",
      attacker: { hits: 6, score: 114, losses: 1, leaderFate: "safe" },
      defender: { hits: 4, score: 65, losses: 5, leaderFate: "captured" },
    });
    expect(quickDraws(result)).toEqual(rolls);
  });

  it("gives the day to four times the strength, and takes the leader of a side wiped out", () => {
    const result = quickResult(
      scriptedDice([10, 10, 10, 1, 1, 10]),
      { strength: 3, divisor: 3 },
      { strength: 12, divisor: 10 },
    );
    expect(result).toMatchObject({ winner: "defender", attacker: { losses: 3, leaderFate: "captured" } });
  });

  it("refuses a side with nobody in it", () => {
    expect(() => quickResult(scriptedDice([]), { strength: 0, divisor: 3 }, { strength: 1, divisor: 3 })).toThrow(
      /strength/,
    );
  });

  it("treats equal sides alike in wins, losses and leaders, over every throw", () => {
    const side = { strength: 5, divisor: 10, leader: 1 } as const;
    const { attacker, defender } = enumerate(side, side);
    expect(attacker.wins).toBe(500_000);
    expect(attacker).toEqual(defender);
  });

  it("has the odds that every throw gives, with no edge for attacking", () => {
    const strong = { strength: 12, divisor: 4 } as const;
    const weak = { strength: 5, divisor: 5, leader: -1 } as const;
    const attacking = enumerate(strong, weak);
    const defending = enumerate(weak, strong);
    expect(attacking.attacker.wins / 1_000_000).toBe(quickOdds(strong, weak));
    expect(attacking).toEqual({ attacker: defending.defender, defender: defending.attacker });
  });

  it("gives any two equal sides an even chance", () => {
    fc.assert(
      fc.property(sides, (side) => quickOdds(side, side) === 0.5),
      { seed: 1 },
    );
  });

  it.each([
    [3, 10],
    [4, 4],
    [10, 3],
  ])("has better exact odds for each point of strength, on divisor %i against %i", (divisor, enemyDivisor) => {
    const strengths = range(21).map((index) => index + 1);
    for (const enemy of strengths) {
      const odds = strengths.map((strength) =>
        quickOdds({ strength, divisor, leader: -1 }, { strength: enemy, divisor: enemyDivisor }),
      );
      const undecided = odds.filter((chance) => chance > 0 && chance < 1);
      expect(odds).toEqual(odds.toSorted((a, b) => a - b));
      expect(new Set(undecided).size).toBe(undecided.length);
    }
  });

  it("has better exact odds for each better divisor and each better leader", () => {
    const enemy = { strength: 8, divisor: 5 };
    const byDivisor = DIVISORS.toReversed().map((divisor) => quickOdds({ strength: 8, divisor }, enemy));
    const byLeader = [-1, 0, 1, 2].map((leader) => quickOdds({ ...enemy, leader }, enemy));
    for (const odds of [byDivisor, byLeader]) expect(odds).toEqual([...new Set(odds)].sort((a, b) => a - b));
  });

  it("never turns out worse, on the same dice, for more strength, better troops or a better leader", () => {
    const gains = fc.record({ strength: fc.nat(4), divisor: fc.constantFrom(...DIVISORS), leader: fc.nat(1) });
    fc.assert(
      fc.property(sides, sides, gains, sixDice, (side, enemy, gain, rolls) => {
        const better = {
          strength: side.strength + gain.strength,
          divisor: Math.min(gain.divisor, side.divisor),
          leader: side.leader + gain.leader,
        };
        const before = quickResult(scriptedDice(rolls), side, enemy);
        const after = quickResult(scriptedDice(rolls), better, enemy);
        if (before.winner === "attacker") expect(after.winner).toBe("attacker");
        if (before.attacker.leaderFate === "safe") expect(after.attacker.leaderFate).toBe("safe");
        expect(better.strength - after.attacker.losses).toBeGreaterThanOrEqual(side.strength - before.attacker.losses);
        expect(after.defender.losses).toBeGreaterThanOrEqual(before.defender.losses);
        // Only a side that had nothing more to lose can lose more by being larger.
        if (side.strength - before.attacker.losses > 1)
          expect(after.attacker.losses).toBeLessThanOrEqual(before.attacker.losses);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it("never charges less for losing, or for meeting a stronger enemy, in any cell", () => {
    for (const { from, won, lost } of LOSS_COLUMNS) {
      const weaker = lossColumn(from - 1);
      for (const index of D10.keys()) {
        expect(lost[index]).toBeGreaterThan(won[index]);
        expect(won[index]).toBeGreaterThanOrEqual(weaker.won[index]);
        expect(lost[index]).toBeGreaterThanOrEqual(weaker.lost[index]);
      }
    }
  });
});

describe("the divisor of a mix", () => {
  it("is the best that half the troops match or beat", () => {
    expect(
      mixedDivisor([
        { divisor: 3, count: 1 },
        { divisor: 4, count: 5 },
        { divisor: 10, count: 6 },
      ]),
    ).toBe(4);
    expect(
      mixedDivisor([
        { divisor: 4, count: 4800 },
        { divisor: 6, count: 4801 },
      ]),
    ).toBe(6);
    expect(mixedDivisor([])).toBe(10);
  });
});
