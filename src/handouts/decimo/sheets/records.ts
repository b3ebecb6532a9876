import { MARCHING_SEASONS } from "../../../engine/decimo/tables/war.ts";
import { range } from "../../../engine/lists.ts";
import type { Block, Cell, Column, Sheet } from "../../../print/blocks.ts";
import { mm } from "../../../print/paper.ts";
import type { Press } from "../../press.ts";
import { type Counter, counters } from "../../shared/counters.ts";
import { tickBoxes } from "../../shared/symbols.ts";
import { capitalised } from "../../shared/wording.ts";
import { FIGURES } from "../figures.ts";

function grid(columns: readonly (readonly [string, number])[], rows: readonly (readonly Cell[])[]): Block {
  const headed = columns.map(([header, share]): Column => ({ header, share, align: "centre" }));
  return { type: "table", rules: "grid", rowHeight: mm(7), columns: headed, rows };
}

function warSlip(): Block {
  const muster = grid(
    [
      ["Side", 1.1],
      ["Realm", 3],
      ["Units", 1],
      ["+ Allies", 1],
      ["+ Cards", 1],
      ["= Army", 1],
      ["Ships", 1],
      ["Leader", 1],
      ["Divisor", 1],
    ],
    [["A"], ["B"]],
  );
  const fights = MARCHING_SEASONS.flatMap((season): Cell[][] => [
    [{ content: capitalised(season), rowSpan: 2 }, { content: "", rowSpan: 2 }, "A"],
    ["B"],
  ]);
  return {
    type: "keep",
    blocks: [
      {
        type: "form",
        rows: [[{ label: "Year" }, { label: "Border", share: 3 }, { label: "Tribute owed by", share: 2.5 }]],
      },
      muster,
      grid(
        [
          ["Season", 1.3],
          ["Where, and what fight", 3.2],
          ["Side", 0.7],
          ["Strength", 1.2],
          ["+ Leader", 1.2],
          ["+ Hits", 1],
          ["× Die", 1],
          ["= Score", 1.2],
          ["Lost", 1],
          ["Left", 1],
          ["Honours", 1.2],
        ],
        fights,
      ),
    ],
  };
}

export function warSlipsSheet(press: Press): Sheet {
  const gap: Block = { type: "space", height: "fill" };
  return {
    id: "wars",
    title: "War slips",
    subtitle: press.phrase("decimo/kit#slips", FIGURES),
    summary: "Muster and fights for one year of a war. Print about four pages a decade.",
    onePage: true,
    blocks: [warSlip(), gap, warSlip()],
  };
}

function realm(): Block {
  const holdings = grid(
    [
      ["No.", 1],
      ["Triban", 3.4],
      ["Won", 1.1],
      ["Lost", 1.1],
      ["Ships", 1.1],
    ],
    range(6).map(() => []),
  );
  return {
    type: "keep",
    blocks: [
      {
        type: "form",
        rows: [
          [
            { label: "Realm of", share: 3 },
            { label: "Race", share: 2 },
            { label: "Kingdom in year", share: 1.8 },
            { label: "Empire in year", share: 1.7 },
          ],
        ],
      },
      {
        type: "paragraph",
        text: [
          tickBoxes(),
          " Raider, led by its warrior   ",
          tickBoxes(),
          " Trader, led by its administrator or politician",
        ],
        size: 9,
      },
      { type: "columns", columns: [[holdings], [holdings]] },
    ],
  };
}

export function realmsSheet(press: Press): Sheet {
  const gap: Block = { type: "space", height: "fill" };
  return {
    id: "realms",
    title: "Realm sheets",
    subtitle: press.phrase("decimo/kit#realms"),
    summary: "What each kingdom and empire holds. Print one page for every ten tribans.",
    onePage: true,
    blocks: [realm(), gap, realm(), gap, realm()],
  };
}

export function chronicleSheet(worldName: string): Sheet {
  return {
    id: "chronicle",
    title: "Chronicle",
    subtitle: `The history of ${worldName}, as you saw it`,
    summary: "For writing the history. Print as many as you fill.",
    blocks: [
      {
        type: "table",
        rules: "grid",
        rowHeight: mm(8),
        columns: [{ header: "Year", width: mm(16) }, { header: "What happened" }],
        rows: [[]],
        fillPage: "rows",
      },
    ],
  };
}

export function countersSheet(): Sheet {
  const side = (letter: string): Counter[] => [
    { sign: letter, label: "Army", copies: 2 },
    { sign: letter, label: "Fleet", copies: 2 },
  ];
  return {
    id: "counters",
    title: "Counters",
    subtitle: "For the outline map, or use coins",
    summary: "Armies, fleets, capitals and other markers for the outline map.",
    blocks: [
      counters(
        [
          ...side("A"),
          ...side("B"),
          { sign: "!", label: "Goal", copies: 2 },
          { sign: "×", label: "War", copies: 6 },
          { sign: "K", label: "Kingdom", copies: 16 },
          { sign: "E", label: "Empire", copies: 8 },
          { sign: "−", label: "Blight", copies: 16 },
          { sign: "0", label: "Desolate", copies: 4 },
          { sign: "†", label: "Owes tribute", copies: 4 },
        ],
        mm(16),
      ),
    ],
  };
}
