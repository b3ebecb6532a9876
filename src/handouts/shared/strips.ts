import { type CardOrJoker, isRed, rankOf, suitOf } from "../../engine/chance/cards.ts";
import { chunk } from "../../engine/lists.ts";
import type { Block, Sheet } from "../../print/blocks.ts";
import type { Shape } from "../../print/drawing.ts";
import { checkRuler } from "../../print/layout/cut-marks.ts";
import { ACCENT, GREY, HAIRLINE, INK } from "../../print/palette.ts";
import { mm } from "../../print/paper.ts";
import type { Press } from "../press.ts";
import { suitShape } from "./symbols.ts";

// Every strip has the same cells, so that one cut-out cover serves for cards and dice alike.
const CELL = { width: mm(13), height: mm(8) } as const;
const CELLS_A_ROW = 13;
const ROW_NUMBER = mm(8);
/** Four rows of thirteen: one pack. */
const CELLS_A_STRIP = 52;

type CellFace = (x: number, y: number) => Shape[];

function strip(faces: readonly CellFace[], firstRow: number, alt: string): Block {
  const rows = chunk(faces, CELLS_A_ROW);
  const shapes = rows.flatMap((cells, row): Shape[] => {
    const y = row * CELL.height;
    const number = `${firstRow + row}`;
    const width = cells.length * CELL.width;
    const walls = cells.map(
      (_, cell) => `M${ROW_NUMBER + cell * CELL.width} ${y}L${ROW_NUMBER + cell * CELL.width} ${y + CELL.height}`,
    );
    return [
      {
        type: "text",
        text: number,
        x: ROW_NUMBER - 5,
        y: y + CELL.height / 2 + 2.5,
        size: 8,
        fill: GREY,
        anchor: "end",
      },
      { type: "path", d: walls.join(""), stroke: HAIRLINE, lineWidth: 0.3 },
      { type: "rect", x: ROW_NUMBER, y, width, height: CELL.height, stroke: INK, lineWidth: 0.35 },
      ...cells.flatMap((face, cell) => face(ROW_NUMBER + (cell + 0.5) * CELL.width, y + CELL.height / 2)),
    ];
  });
  const drawing = { width: ROW_NUMBER + CELLS_A_ROW * CELL.width, height: rows.length * CELL.height, shapes };
  return { type: "figure", drawing, alt };
}

function cardFace(card: CardOrJoker): CellFace {
  if (card === "JOKER") return (x, y) => [{ type: "text", text: "Joker", x, y: y + 3, size: 10, anchor: "middle" }];
  const fill = isRed(card) ? ACCENT : INK;
  return (x, y) => [
    { type: "text", text: rankOf(card), x, y: y + 4, size: 12.5, anchor: "end", fill },
    suitShape(suitOf(card), x + 1.5, y - 4.5, 9),
  ];
}

/** Whole shuffled packs to cross off, each under its own heading. */
export function cardStrips(packs: readonly (readonly CardOrJoker[])[], name = "Pack"): Block[] {
  let row = 1;
  return packs.flatMap((pack, index): Block[] => {
    const heading = `${name} ${index + 1}`;
    const cards = strip(pack.map(cardFace), row, heading);
    row += Math.ceil(pack.length / CELLS_A_ROW);
    return [{ type: "heading", text: heading, level: 2 }, cards];
  });
}

/** Rolls to cross off, in numbered rows of thirteen. A d10's ten is 10, and a d100's hundred is 100. */
export function diceStrips(rolls: readonly number[]): Block[] {
  return chunk(rolls, CELLS_A_STRIP).map((run, index) =>
    strip(
      run.map((roll) => (x, y) => [{ type: "text", text: `${roll}`, x, y: y + 4, size: 12.5, anchor: "middle" }]),
      1 + (index * CELLS_A_STRIP) / CELLS_A_ROW,
      "Rolls",
    ),
  );
}

/** The closing words of a run of strips. */
export function whenStripsRunOut(press: Press, what: "cards" | "dice"): Block[] {
  return press.prose(`shared/strips#${what}-run-out`);
}

/** A cover with a step in its top edge: it hides the rest of the row being read, and the rows below. */
export function stripCoverSheet(press: Press, height: number = mm(195)): Sheet {
  const { width } = press.frame();
  const label = (text: string, y: number, size: number): Shape => ({
    type: "text",
    text,
    x: width / 2,
    y,
    size,
    face: size > 12 ? "caps" : "italic",
    fill: size > 12 ? ACCENT : GREY,
    anchor: "middle",
  });
  const outline = `M0 ${CELL.height}L${width / 2} ${CELL.height}L${width / 2} 0L${width} 0L${width} ${height}L0 ${height}Z`;
  const notch = `M${width / 2 - CELL.width / 2} ${CELL.height + 4}l4 7h-8Z`;
  const shapes: Shape[] = [
    { type: "path", d: outline, stroke: INK, lineWidth: 0.6 },
    { type: "path", d: notch, fill: ACCENT },
    label("No reading ahead", mm(50), 20),
    label("The draw above the arrow is yours. Cross it off, and slide one cell to the right.", mm(59), 11),
    ...checkRuler(width / 2 - mm(45), height - mm(14), "Cut round the outline."),
  ];
  return {
    id: "strip-cover",
    title: "Cover for the strips",
    summary: "Cut it out before you open the sealed strips: it hides what is to come.",
    blocks: [
      ...press.prose("shared/strips#cover"),
      { type: "figure", drawing: { width, height, shapes }, alt: "The cover" },
    ],
  };
}
