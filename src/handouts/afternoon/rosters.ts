import type { AfternoonSetup, Force } from "../../engine/afternoon/setup.ts";
import { at } from "../../engine/at.ts";
import { AE_LIMIT, AE_STEP } from "../../engine/battle/actions.ts";
import { SIDES, type Side, squareName, startingSquares } from "../../engine/battle/board.ts";
import { mixedDivisor } from "../../engine/battle/mixed-divisor.ts";
import { MORALE } from "../../engine/battle/morale.ts";
import { GUN_SHOTS, STANDS, TROOPS } from "../../engine/battle/troops.ts";
import { chunk, range } from "../../engine/lists.ts";
import type { Block, Sheet, TableBlock } from "../../print/blocks.ts";
import { mm } from "../../print/paper.ts";
import type { Press } from "../press.ts";
import { bold, tickBoxes } from "../shared/symbols.ts";
import { type AfternoonCampaign, forcesOf, forceTitle, QUARTERS } from "./afternoon-campaign.ts";
import { ruleFigures } from "./rule-figures.ts";
import { centred, fireOf } from "./tables.ts";

const FORCES_A_PAGE = 3;
const LEAST_BATTLE_LINES = 6;

export function forceNote({ places }: AfternoonSetup, { start, roll, units }: Force): string {
  const divisor = mixedDivisor(units.map((type) => ({ divisor: TROOPS[type].divisor, count: 1 })));
  const origin = roll === null ? "Chosen, not rolled" : `Rolled ${roll} on the army table`;
  const strength = `${units.length * STANDS} stands, morale ${MORALE}, quick-result divisor ${divisor}`;
  return `Starts at ${start + 1}, ${at(places, start).name}. ${strength}. ${origin}.`;
}

export function unitsTable({ units, side }: Force): TableBlock {
  const squares = startingSquares(units, side);
  const shoots = units.some((type) => TROOPS[type].fire);
  return {
    type: "table",
    columns: [
      centred("No."),
      { header: "Troops" },
      centred("Start"),
      centred("Steps"),
      centred("Melee"),
      ...(shoots ? [centred("Fire")] : []),
    ],
    rows: units.map((type, index) => {
      const { label, move, divisor } = TROOPS[type];
      return [
        bold(`${index + 1}`),
        label,
        squareName(at(squares, index)),
        `${move}`,
        bold(`÷${divisor}`),
        ...(shoots ? [fireOf(type)] : []),
      ];
    }),
  };
}

function standsTable(force: Force, cumulative: boolean): TableBlock {
  const { columns, rows } = unitsTable(force);
  return {
    type: "table",
    rowHeight: mm(7),
    columns: [
      ...columns,
      { ...centred("Stands"), width: mm(18) },
      ...(cumulative ? [{ ...centred("Hits"), width: mm(16) }] : []),
    ],
    rows: rows.map((row) => [...row, tickBoxes(STANDS), ...(cumulative ? [""] : [])]),
  };
}

/** A line for each battle, so that nothing needs rubbing out. */
function battlesTable({ units }: Force): TableBlock {
  const guns = units.filter((type) => type === "cannon").length;
  const shots = range(guns).flatMap((gun) => [...(gun > 0 ? ["\n"] : []), tickBoxes(GUN_SHOTS)]);
  const boxes = { width: mm(27) };
  const lines = Math.max(LEAST_BATTLE_LINES, units.length);
  return {
    type: "table",
    rules: "grid",
    rowHeight: mm(7),
    columns: [
      centred(guns > 0 ? "At" : "Battle at", 1),
      { ...centred(`AE: −${AE_STEP} to −${AE_LIMIT}`), ...boxes },
      ...(guns > 0 ? [{ ...centred("Shots"), ...boxes }] : []),
    ],
    rows: range(guns > 2 ? 3 : lines).map(() => ["", tickBoxes(AE_LIMIT / AE_STEP), ...(guns > 0 ? [shots] : [])]),
  };
}

function roster({ setup, options }: AfternoonCampaign, force: Force): Block {
  const tables = [standsTable(force, options.moraleHits === "cumulative"), battlesTable(force)];
  return {
    type: "keep",
    blocks: [
      { type: "heading", text: forceTitle(force) },
      { type: "paragraph", text: forceNote(setup, force), size: 9.5 },
      { type: "columns", shares: [64, 36], columns: tables.map((table) => [table]) },
    ],
  };
}

function sidePages(campaign: AfternoonCampaign, press: Press, side: Side): Block[] {
  const forces = forcesOf(campaign.setup, side);
  const pages = Math.ceil(forces.length / FORCES_A_PAGE);
  return chunk(forces, Math.ceil(forces.length / pages)).flatMap((some): Block[] => [
    { type: "title", text: `Rosters: ${QUARTERS[side]}`, subtitle: campaign.setup.sides[side] },
    ...press.prose("afternoon/sheets#roster", ruleFigures(campaign)),
    ...some.map((force) => roster(campaign, force)),
    ...(some.length < FORCES_A_PAGE
      ? ([
          { type: "heading", text: "Notes" },
          { type: "lines", count: "fill" },
        ] as const)
      : []),
  ]);
}

export function rostersSheet(campaign: AfternoonCampaign, press: Press): Sheet {
  return {
    id: "rosters",
    title: "Rosters",
    summary: "Each force’s units, with boxes for stands and Army Efficiency.",
    blocks: SIDES.flatMap((side) => sidePages(campaign, press, side)),
  };
}
