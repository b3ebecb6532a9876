import { distance } from "fastest-levenshtein";
import { describe, expect, it } from "vitest";
import UNWANTED from "../../../content/names/unwanted.json" with { type: "json" };
import { stream } from "../../../src/engine/chance/stream.ts";
import { range } from "../../../src/engine/lists.ts";
import { inventLanguages } from "../../../src/engine/names/language.ts";
import { drawNames } from "../../../src/engine/names/register.ts";

const languages = inventLanguages(stream("names", "languages"), 16);
const requests = (count, sort, tongues = 4) =>
  range(count).map((index) => ({ dice: stream("names", sort, index), language: languages[index % tongues], sort }));

describe("invented names", () => {
  it("gives every language its own style, and keeps the first when more are asked for", () => {
    expect(new Set(languages.map((language) => language.name)).size).toBe(16);
    expect(inventLanguages(stream("names", "languages"), 3)).toEqual(languages.slice(0, 3));
  });

  it("keeps 500 places at least two letters apart", () => {
    const names = drawNames(requests(500, "place"));
    const close = names.filter((name, index) => names.slice(0, index).some((other) => distance(name, other) < 2));
    expect(close).toEqual([]);
  });

  it("finds thousands of persons in one language", () => {
    expect(new Set(drawNames(requests(3000, "person", 1))).size).toBe(3000);
  });

  it("is short and polite in every style", () => {
    for (const name of drawNames(requests(640, "place", 16))) {
      expect(name).toMatch(/^[A-Z][a-z]{3,10}$/);
      expect(UNWANTED.anywhere.filter((word) => name.toLowerCase().includes(word))).toEqual([]);
    }
  });

  it("changes nothing else when one thing is renamed or re-rolled", () => {
    const before = drawNames(requests(200, "place"));
    const changed = requests(200, "place");
    changed[3].given = `${before[50]}a`;
    changed[7].rerolled = stream("names", "again");
    const after = drawNames(changed);
    expect(range(200).filter((index) => before[index] !== after[index])).toEqual([3, 7]);
  });

  it("gives way when the user takes an invented name", () => {
    const before = drawNames(requests(10, "place"));
    const changed = requests(10, "place");
    changed[0].given = before[5].toUpperCase();
    expect(drawNames(changed)[5]).not.toBe(before[5]);
  });
});
