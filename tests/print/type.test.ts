import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { houseFont } from "../../src/pipeline/house-fonts.ts";
import { PrintRun } from "../../src/print/pdf/print-run.ts";
import { FACES, FONT_OF, featuresOf } from "../../src/print/type/faces.ts";
import { COMMON } from "../../src/print/type/metrics.ts";
import { TypeCase } from "../../src/print/type/type-case.ts";
import { readPdf, sheetsPdf, workshop } from "../support/press.ts";

const { type } = workshop;

describe("the table of common characters", () => {
  test.each(FACES)("sets %s words as the font itself does", (face) => {
    const letters = fc.constantFrom(...COMMON.replace(/[^A-Za-z0-9.,’-]/g, ""));
    const sameAsFont = fc.property(fc.string({ unit: letters, minLength: 1, maxLength: 12 }), (word) => {
      const run = type.font(FONT_OF[face]).layout(word, featuresOf(face));
      expect(type.shape(word, face).map((sort) => sort.glyph)).toEqual(run.glyphs.map((glyph) => glyph.id));
      expect(type.measure(word, { size: 1000, face })).toBeCloseTo(run.advanceWidth, 6);
    });
    fc.assert(sameAsFont, { seed: 2, numRuns: 150 });
  });

  test.each(FACES)("prints every one in %s so that it reads back, and as wide as it was measured", async (face) => {
    const text = COMMON.replace(/\s/g, "");
    const run = new PrintRun(type);
    const plate = run.plate({ width: 900, height: 40, shapes: [{ type: "text", text, x: 9, y: 20, size: 10, face }] });
    const { runs } = (await readPdf(await run.bind("Common", [{ plate }]))).pages[0];
    expect(
      runs
        .map((each) => each.text)
        .join("")
        .replaceAll(" ", ""),
    ).toBe(text);
    expect(runs.at(-1).x + runs.at(-1).width - 9).toBeCloseTo(type.measure(text, { size: 10, face }), 1);
  });

  test("needs no font file", () => {
    const bare = new TypeCase(() => expect.unreachable());
    expect(bare.measure("Plain words, 12 ÷ 3.", { size: 10 })).toBeGreaterThan(50);
  });
});

test("accented Latin, Greek and Cyrillic read back from every face", async () => {
  const names = "Łódź Şırnak Ἀλέξανδρος Владимир";
  const blocks = FACES.map((face) => ({ type: "paragraph", text: { text: names, face } }));
  const { pages } = await readPdf(await sheetsPdf([{ id: "a", title: "T", untitled: true, blocks }]));
  expect(pages[0].runs.slice(0, 3).map((run) => run.text)).toEqual([names, names, names]);
  expect(pages[0].text).toContain("Łódź Şırnak");
});

test("a character that no font has is named", () => {
  expect(() => type.measure("Qin 秦", { size: 10 })).toThrow("“秦” (U+79E6), found in “Qin 秦”");
});

test("a user's own font prints the characters that ours lack", async () => {
  // Any font with other characters will do, and Playwright happens to ship one of icons.
  const folder = "node_modules/playwright-core";
  const file = readdirSync(folder, { recursive: true }).find((path) => path.endsWith(".ttf"));
  const own = new TypeCase(houseFont, { file, bytes: readFileSync(join(folder, file)) });
  const run = new PrintRun(own);
  const page = { width: 200, height: 50, shapes: [{ type: "text", text: "Qin \uea60", x: 9, y: 20, size: 12 }] };
  expect([type.canPrint("\uea60"), own.canPrint("\uea60")]).toEqual([false, true]);
  expect((await readPdf(await run.bind("Own", [{ plate: run.plate(page) }]))).text).toBe("Qin \uea60");
});

test("a file that is no font is refused by name", () => {
  const open = () => new TypeCase(houseFont, { file: "mine.ttf", bytes: new Uint8Array(200) });
  expect(open).toThrow(expect.objectContaining({ file: "mine.ttf", mend: "Name a .ttf, .otf or .ttc file." }));
});
