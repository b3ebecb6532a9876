import { describe, expect, it } from "vitest";
import { quickResultBlocks } from "../../../src/handouts/battle/quick-result.ts";
import { readPdf, sheetsPdf, testPress } from "../../support/press.ts";

async function printed(wording) {
  const blocks = quickResultBlocks(testPress(), wording);
  return (await readPdf(await sheetsPdf([{ id: "quick", title: "Quick", summary: "", onePage: true, blocks }]))).text;
}

describe("the printed quick result", () => {
  it("has the table's rows and an example that can be followed in them", async () => {
    const text = await printed({ unit: "element" });
    expect(text).toContain("2 5 4 3 3 2 1 2 1 3 2 4 2 5 Captured");
    expect(text).toMatch(/d10 3 4 5 6 10 Won/i);
    expect(text).toContain("6 × (12 + 1 + 6) = 114");
    expect(text).toContain("The defender loses 5 elements, and its leader is captured.");
  });

  it("can do without leaders", async () => {
    const text = await printed({ unit: "stand", leaders: false });
    expect(text).toContain("6 × (12 + 6) = 108");
    expect(text).not.toMatch(/leader/i);
  });
});
