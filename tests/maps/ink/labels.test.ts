import { describe, expect, it } from "vitest";
import { range } from "../../../src/engine/lists.ts";
import { cartouche } from "../../../src/maps/ink/cartouche.ts";
import { arc, labelAlong } from "../../../src/maps/ink/curved-label.ts";
import { boxAround, encloses, inside, overlaps } from "../../../src/maps/ink/geometry.ts";
import { placeLabels } from "../../../src/maps/ink/labels.ts";
import { ringsOf } from "../../../src/maps/ink/rings.ts";
import { testPress } from "../../support/press.ts";
import { textsIn } from "../../support/shapes.ts";

const { measure } = testPress();
const bounds = { x: 0, y: 0, width: 400, height: 300 };
const style = { size: 10 };
const middle = { x: 200, y: 150 };

describe("labels", () => {
  it("keep apart, off obstacles and on the map even when all want one spot", () => {
    const obstacles = [boxAround(middle, 20)];
    const requests = range(30).map((index) => ({ text: `Place ${index}`, at: middle, clearance: 10, style }));
    const boxes = placeLabels(requests, { bounds, obstacles, measure }).map(({ box }) => box);
    for (const [index, box] of boxes.entries()) {
      expect(encloses(bounds, box)).toBe(true);
      expect([...obstacles, ...boxes.slice(0, index)].filter((other) => overlaps(box, other))).toEqual([]);
    }
  });

  it("wrap a name of 80 letters whole, or print its key if it has one", () => {
    const request = { text: "Щ".repeat(80), at: middle, style };
    const [whole, keyed] = placeLabels([request, { ...request, at: { x: 50, y: 50 }, key: "7" }], {
      bounds,
      obstacles: [],
      measure,
    });
    expect(textsIn(whole.shapes).join("")).toBe(request.text);
    expect(whole.box.width).toBeLessThanOrEqual(84);
    expect([keyed.keyed, textsIn(keyed.shapes)]).toEqual([true, ["7"]]);
  });

  it("drop an optional name that has no room, and name any other in an error", () => {
    const ground = { bounds, obstacles: [bounds], measure };
    expect(placeLabels([{ text: "Pella", at: middle, style, optional: true }], ground)).toEqual([undefined]);
    expect(() => placeLabels([{ text: "Pella", at: middle, style }], ground)).toThrow("Pella");
  });

  it("read from west to east along a curve, and refuse one too short", () => {
    const curve = arc({ x: 200, y: 0 }, { x: 100, y: 20 }, { x: 0, y: 0 });
    const { shapes } = labelAlong("Nile", curve, style, measure);
    expect(textsIn(shapes.toSorted((a, b) => a.x - b.x)).join("")).toBe("Nile");
    expect(labelAlong("Nile".repeat(20), curve, style, measure)).toBeUndefined();
  });
});

it("keeps a long title within its cartouche", () => {
  const plaque = cartouche("W".repeat(80), "A subtitle", 170, measure);
  expect(plaque.width).toBeLessThanOrEqual(170);
  expect(textsIn(plaque.shapes).join("")).toBe(`${"W".repeat(80)}A subtitle`);
});

it("traces a field's outline where it crosses the level", () => {
  const rings = ringsOf(({ x, y }) => 50 - Math.hypot(x - 200, y - 150), bounds, 5);
  expect([inside(rings, { x: 249, y: 150 }), inside(rings, { x: 251, y: 150 })]).toEqual([true, false]);
});
