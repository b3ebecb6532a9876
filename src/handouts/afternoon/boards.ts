import { LAST_BOUND } from "../../engine/battle/battle.ts";
import { LANES, ROWS } from "../../engine/battle/board.ts";
import { range } from "../../engine/lists.ts";
import { drawCampaignMap, drawMapKey } from "../../maps/afternoon/campaign-map.ts";
import { BOARD_EDGE, drawBoard } from "../../maps/afternoon/lane-board.ts";
import { round } from "../../maps/ink/geometry.ts";
import type { Block, Sheet } from "../../print/blocks.ts";
import type { Drawing, Shape } from "../../print/drawing.ts";
import { ACCENT, GREY, INK } from "../../print/palette.ts";
import { mm } from "../../print/paper.ts";
import type { Press } from "../press.ts";
import type { AfternoonCampaign } from "./afternoon-campaign.ts";

const COUNTER_CELL = mm(20);

export function mapAlt({ setup }: AfternoonCampaign): string {
  return `A map of ${setup.places.length} places joined by roads, with ${setup.sides[0]} in the west and ${setup.sides[1]} in the east`;
}

function trackCell(word: string, number: number, x: number, y: number): Shape[] {
  const middle = round(x + COUNTER_CELL / 2);
  return [
    { type: "rect", x: round(x), y: round(y), width: round(COUNTER_CELL), height: round(COUNTER_CELL), stroke: INK },
    { type: "text", text: word, x: middle, y: round(y + 20), size: 9, face: "caps", fill: GREY, anchor: "middle" },
    { type: "text", text: `${number}`, x: middle, y: round(y + 40), size: 20, fill: ACCENT, anchor: "middle" },
  ];
}

export function mapSheet(campaign: AfternoonCampaign, press: Press): Sheet {
  const frame = press.frame("landscape");
  const { turns } = campaign.options;
  const gap = 8;
  const map = drawCampaignMap(campaign, press.measure, {
    width: frame.width,
    height: frame.height - COUNTER_CELL - gap - 2,
  });
  const keyLeft = round(turns * COUNTER_CELL + 2 * gap);
  const isRoomy = map.width - keyLeft > 300;
  const key = drawMapKey(press.measure, Math.min(300, map.width - keyLeft - gap), { withStarts: isRoomy });
  const top = map.height + gap;
  const drawing: Drawing = {
    width: map.width,
    height: round(top + COUNTER_CELL + 1),
    shapes: [
      ...map.shapes,
      ...range(turns).flatMap((turn) => trackCell("Turn", turn + 1, 1 + turn * COUNTER_CELL, top)),
      { type: "group", x: round(map.width - key.width - gap), y: top, shapes: key.shapes },
    ],
  };
  return {
    id: "map",
    title: "Map",
    summary: "The places, their roads and points, and the turn track.",
    orientation: "landscape",
    untitled: true,
    onePage: true,
    blocks: [{ type: "figure", drawing, alt: mapAlt(campaign) }],
  };
}

export function laneBoardSheet({ setup }: AfternoonCampaign, press: Press): Sheet {
  const { width } = press.frame();
  const cell = Math.floor((width - BOARD_EDGE - COUNTER_CELL - 10) / LANES);
  const board = drawBoard(cell, { named: true });
  const top = (ROWS * cell - LAST_BOUND * COUNTER_CELL) / 2 + 3;
  const track = range(LAST_BOUND).flatMap((bound) =>
    trackCell("Bound", bound + 1, width - COUNTER_CELL - 1, Math.max(1, top) + bound * COUNTER_CELL),
  );
  const edge = (text: string): Block => ({ type: "paragraph", style: "lead", align: "centre", text });
  return {
    id: "board",
    title: "The lane board",
    summary: "The battlefield. One copy serves every battle.",
    onePage: true,
    blocks: [
      edge(`East starts on row ${ROWS}: ${setup.sides[1]}`),
      {
        type: "figure",
        drawing: { width, height: board.height, shapes: [...board.shapes, ...track] },
        alt: "The lane board",
      },
      edge(`West starts on row 1: ${setup.sides[0]}`),
    ],
  };
}
