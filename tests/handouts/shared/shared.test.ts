import { expect, test } from "vitest";
import { PACK } from "../../../src/engine/chance/cards.ts";
import { capitalised, percent } from "../../../src/engine/wording.ts";
import { slugsOf } from "../../../src/handouts/shared/slugs.ts";
import { cardStrips } from "../../../src/handouts/shared/strips.ts";
import { readPdf, sheetsPdf } from "../../support/press.ts";

test("names become distinct file names that steer no path", () => {
  expect(slugsOf(["Éire", "EIRE", "eire 2", "../../etc", "Русь", "index", "CON"], "nation")).toEqual([
    "eire",
    "eire-2",
    "eire-2-2",
    "etc",
    "nation-5",
    "nation-6",
    "nation-7",
  ]);
});

test("a percentage never rounds to impossible or certain", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});

test("a name gets no capital that its script does not use, or that a font may lack", () => {
  expect(["éire", "ἀθῆναι", "русь", "საქართველო", "ßa"].map(capitalised)).toEqual([
    "Éire",
    "Ἀθῆναι",
    "Русь",
    "საქართველო",
    "ßa",
  ]);
});

test("a strip prints its pack in order", async () => {
  const { pages } = await readPdf(await sheetsPdf([{ id: "s", title: "Strips", blocks: cardStrips([PACK]) }]));
  const ranks = pages[0].runs.filter((run) => run.size === 12.5).flatMap((run) => run.text.split(" "));
  expect(ranks).toEqual(PACK.map((card) => card.slice(0, -1)));
});
