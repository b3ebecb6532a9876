import { describe, expect, it } from "vitest";
import { actionBands, actionsFor, GIVE_UP_AT } from "../../../src/engine/battle/actions.ts";
import { D10, DIVISORS, type Divisor, hitsFor } from "../../../src/engine/battle/hits.ts";
import { meleeOdds, meleeProduct, meleeThrows, productThrows } from "../../../src/engine/battle/melee.ts";
import { failureOdds, moraleLevel } from "../../../src/engine/battle/morale.ts";
import { TROOPS } from "../../../src/engine/battle/troops.ts";
import { range } from "../../../src/engine/lists.ts";

const fresh = (divisor: Divisor, supported = false) => ({ divisor, stands: 3, supported });

describe("the article's examples", () => {
  it("gives the cannon 10 hits for a numerator of 28, and its target 70% morale", () => {
    expect(hitsFor(9, 3)).toBe(10);
    expect(moraleLevel(10)).toBe(70);
  });

  it("leaves 2 actions, and so ends the battle, on a total of 76 at −40", () => {
    expect(actionsFor(76 - 40, 40)).toBe(2);
    expect(GIVE_UP_AT).toBe(2);
  });

  it("multiplies the die by stands and hits", () => {
    expect([meleeProduct(1, 3, 5), meleeProduct(7, 3, 10)]).toEqual([8, 91]);
  });

  it("has each troop type's divisors, with muskets at a third of a gun's range", () => {
    const divisors = Object.entries(TROOPS).map(([type, { divisor, fire }]) => [
      type,
      fire ? [divisor, fire.divisor] : divisor,
    ]);
    expect(Object.fromEntries(divisors)).toEqual({
      "heavy-cavalry": 3,
      "heavy-infantry": 4,
      "medium-cavalry": 5,
      "medium-infantry": 6,
      "light-infantry": 10,
      archers: [6, 4],
      muskets: [6, 4],
      cannon: [10, 3],
    });
    expect(TROOPS.cannon.fire.range).toBe(3 * TROOPS.muskets.fire.range);
  });
});

describe("exact odds", () => {
  it("rounds hits up", () => {
    expect(DIVISORS.map((divisor) => D10.map((die) => hitsFor(die, divisor)).join(" "))).toEqual([
      "4 5 6 6 7 8 8 9 10 10",
      "3 4 4 5 5 6 6 7 7 8",
      "3 3 4 4 4 5 5 6 6 6",
      "2 3 3 3 4 4 4 5 5 5",
      "2 2 2 2 2 3 3 3 3 3",
    ]);
  });

  it("counts the throws of the article's melee", () => {
    expect(productThrows(8, 13)).toEqual({ win: 29, tie: 0, lose: 71 });
    expect(productThrows(8, 11)).toEqual({ win: 35, tie: 0, lose: 65 });
    expect(productThrows(7, 13)).toEqual({ win: 25, tie: 0, lose: 75 });
    expect(meleeThrows(fresh(6, true), fresh(4))).toEqual({ win: 4497, tie: 284, lose: 5219 });
    expect(meleeThrows(fresh(6), fresh(4))).toEqual({ win: 3882, tie: 266, lose: 5852 });
  });

  it("counts wins and ties for every pairing", () => {
    const rows = DIVISORS.map((ours) =>
      DIVISORS.map((theirs) => meleeThrows(fresh(ours), fresh(theirs)))
        .map(({ win, tie }) => `${win}/${tie}`)
        .join(" "),
    );
    expect(rows).toEqual([
      "4902/196 5752/182 6209/185 6660/153 7395/125",
      "4066/182 4866/268 5351/280 5852/266 6725/215",
      "3606/185 4369/280 4817/366 5361/319 6330/230",
      "3187/153 3882/266 4320/319 4815/370 5825/295",
      "2480/125 3060/215 3440/230 3880/295 4725/550",
    ]);
  });

  it("shares out every tie once it is thrown again", () => {
    expect(meleeOdds(fresh(5), fresh(5))).toBeCloseTo(0.5, 12);
    expect(meleeOdds(fresh(3), fresh(6)) + meleeOdds(fresh(6), fresh(3))).toBeCloseTo(1, 12);
    expect(meleeOdds(fresh(3), fresh(6))).toBeGreaterThan(0.666);
    expect(meleeOdds(fresh(3), fresh(6))).toBeLessThan(0.6813);
  });

  it("breaks a stand with about a quarter of all volleys", () => {
    expect([3, 4, 6, 10].map(failureOdds)).toEqual([0.273, 0.255, 0.238, 0.225]);
  });

  it.each([
    [0, { 8: 33, 7: 33, 6: 34 }],
    [10, { 7: 23, 6: 33, 5: 34, 4: 10 }],
    [20, { 6: 13, 5: 33, 4: 34, 3: 20 }],
    [30, { 5: 3, 4: 33, 3: 34, 2: 30 }],
    [40, { 3: 26, 2: 34, 1: 40 }],
    [50, { 2: 16, 1: 34, 0: 50 }],
  ])("gives the right actions at %i lost, by the rule and by the printed bands", (lost, chances) => {
    const counted = {};
    for (const die of range(100)) counted[actionsFor(die + 1, lost)] = (counted[actionsFor(die + 1, lost)] ?? 0) + 1;
    expect(counted).toEqual(chances);
    expect(Object.fromEntries(actionBands(lost).map(({ actions, from, to }) => [actions, to - from + 1]))).toEqual(
      chances,
    );
  });
});
