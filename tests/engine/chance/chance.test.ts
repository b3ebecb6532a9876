import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardValue, isCourt, isRed, PACK, PACK_WITH_JOKERS } from "../../../src/engine/chance/cards.ts";
import { averageDie, rollMany, shuffle } from "../../../src/engine/chance/dice.ts";
import { shuffledPack } from "../../../src/engine/chance/pack.ts";
import { scriptedDice } from "../../../src/engine/chance/scripted.ts";
import { stream } from "../../../src/engine/chance/stream.ts";
import { range, sum } from "../../../src/engine/lists.ts";

describe("streams", () => {
  const rolls = (...name) => rollMany(stream(...name), 12, 100);

  test("repeat for one name and differ for another", () => {
    expect(rolls("a", "triban", 7)).toEqual(rolls("a", "triban", 7));
    expect(rolls("a", "triban", 7)).not.toEqual(rolls("a", "triban", 8));
    expect(rolls("a", "bc")).not.toEqual(rolls("ab", "c"));
  });

  test("treat both spellings of an accent as one seed", () => {
    expect(rolls("caf\u00e9")).toEqual(rolls("cafe\u0301"));
  });

  test("give neighbouring seeds unrelated first rolls", () => {
    const first = range(3601).map((seed) => stream(String(seed)).roll(6));
    const pairs = range(36).map((pair) => range(3600).filter((i) => first[i] * 6 + first[i + 1] - 7 === pair).length);
    expect(sum(pairs.map((count) => (count - 100) ** 2 / 100))).toBeLessThan(67);
  });
});

test("the average die has mean 7/2 and variance 11/12", () => {
  const dice = scriptedDice([1, 2, 3, 4, 5, 6]);
  const faces = range(6).map(() => averageDie(dice));
  expect(sum(faces) / 6).toBe(3.5);
  expect(sum(faces.map((face) => (face - 3.5) ** 2)) / 6).toBeCloseTo(11 / 12, 12);
});

test("a shuffle reaches every order equally", () => {
  const orders = [1, 2, 3].flatMap((a) => [1, 2].map((b) => shuffle(scriptedDice([a, b]), ["x", "y", "z"]).join("")));
  expect(new Set(orders).size).toBe(6);
});

describe("packs", () => {
  test("hold the usual cards", () => {
    expect([PACK.length, PACK_WITH_JOKERS.length]).toEqual([52, 54]);
    expect([PACK.filter(isRed).length, PACK.filter(isCourt).length]).toEqual([26, 12]);
    expect(["AS", "10H", "JD", "KC"].map(cardValue)).toEqual([1, 10, 11, 13]);
  });

  test("deal every card once before any twice, and again after a reshuffle", () => {
    const wholePacks = fc.property(fc.string(), fc.nat(51), (seed, early) => {
      const pack = shuffledPack(stream(seed), PACK);
      for (const _ of range(early)) pack.draw();
      pack.reshuffle();
      for (const _ of range(2)) expect(new Set(range(52).map(() => pack.draw())).size).toBe(52);
    });
    fc.assert(wholePacks, { seed: 1 });
  });
});
