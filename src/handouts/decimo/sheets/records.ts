import { MARCHING_SEASONS } from "../../../engine/decimo/tables/war.ts";
import { range } from "../../../engine/lists.ts";
import type { Block, Cell, Column, Sheet } from "../../../print/blocks.ts";
import { mm } from "../../../print/paper.ts";
import type { Press } from "../../press.ts";
import { tickBoxes } from "../../shared/symbols.ts";
import { capitalised } from "../../shared/wording.ts";
import { FIGURES } from "../figures.ts";

const GAP: Block = { type: "space", height: "fill" };

/** A table to write in, from each column's header and its share of the width. */
function grid(shares: Readonly<Record<string, number>>, rows: readonly (readonly Cell[])[]): Block {
  const columns = Object.entries(shares).map(([header, share]): Column => ({ header, share, align: "centre" }));
  return { type: "table", rules: "grid", rowHeight: mm(7), columns, rows };
}

function bothSides(content: string): Cell {
  return { content, rowSpan: 2 };
}

function warSlip(): Block[] {
  const muster = {
    Year: 1.2,
    Side: 0.7,
    Realm: 3,
    Units: 1,
    "+ Allies": 1.15,
    "+ Cards": 1.15,
    "= Army": 1.1,
    Ships: 1,
    Leader: 1.1,
    Divisor: 1.15,
    "Owes tribute": 1.9,
  };
  const fights = {
    Season: 1.2,
    Side: 0.7,
    "Where, and what fight": 3.4,
    Strength: 1.35,
    "+ Leader": 1.3,
    "+ Hits": 1,
    "× Die": 0.9,
    "= Score": 1.2,
    Lost: 1,
    Left: 1,
    Honours: 1.35,
  };
  const blanks = range(Object.keys(muster).length - 3).map(() => "");
  return [
    grid(muster, [
      [bothSides(""), "A", ...blanks, tickBoxes()],
      ["B", ...blanks, tickBoxes()],
    ]),
    grid(
      fights,
      MARCHING_SEASONS.flatMap((season): Cell[][] => [[bothSides(capitalised(season)), "A", bothSides("")], ["B"]]),
    ),
  ];
}

export function warSlipsSheet(press: Press): Sheet {
  return {
    id: "wars",
    title: "War slips",
    subtitle: press.phrase("decimo/kit#slips", FIGURES),
    summary: "Muster and fights, three wars to a page. Print a page a decade for every ten tribans.",
    onePage: true,
    blocks: [...warSlip(), GAP, ...warSlip(), GAP, ...warSlip()],
  };
}

function realm(): Block[] {
  const holdings = grid(
    { "No.": 1, Triban: 3.2, "Year won": 1.7, "Year lost": 1.7, Ships: 1.1 },
    range(8).map(() => []),
  );
  const fields = [
    { label: "Realm of", share: 3 },
    { label: "Race", share: 2 },
    { label: "Kingdom in year", share: 1.8 },
    { label: "Empire in year", share: 1.7 },
  ];
  return [
    { type: "form", rows: [fields] },
    { type: "columns", columns: [[holdings], [holdings]] },
  ];
}

export function realmsSheet(press: Press): Sheet {
  return {
    id: "realms",
    title: "Realm sheets",
    subtitle: press.phrase("decimo/kit#realms"),
    summary: "What each kingdom and empire holds. Print a page for every ten tribans.",
    onePage: true,
    blocks: [...realm(), GAP, ...realm(), GAP, ...realm()],
  };
}

export function chronicleSheet(worldName: string): Sheet {
  const columns = [{ header: "Year", width: mm(16) }, { header: "What happened" }];
  return {
    id: "chronicle",
    title: "Chronicle",
    subtitle: `The history of ${worldName}, as you saw it`,
    summary: "For writing the history. Print as many as you fill.",
    blocks: [{ type: "table", rules: "grid", rowHeight: mm(8), columns, rows: [[]], fillPage: "rows" }],
  };
}
