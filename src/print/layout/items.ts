import type { Block, ColumnsBlock, FlowBlock, PanelBlock } from "../blocks.ts";
import type { Shape } from "../drawing.ts";
import { INK } from "../palette.ts";
import { mm } from "../paper.ts";
import { cardsRun } from "./cards.ts";
import { figurePieces } from "./figure.ts";
import { flowRun } from "./flow.ts";
import { formPieces, linesPieces } from "./form-blocks.ts";
import { beside, type Item, type Piece, type Run, stack } from "./piece.ts";
import type { Setting } from "./setting.ts";
import { tablePieces } from "./table.ts";
import { headingPieces, listPieces, paragraphPieces, titlePieces } from "./text-blocks.ts";

const GUTTER = mm(6);

export function itemsOf(blocks: readonly Block[], setting: Setting): Item[] {
  const items: Item[] = [];
  for (const [index, block] of blocks.entries()) {
    const own = blockItems(block, setting);
    const [first] = own;
    const before = blocks[index - 1]?.type;
    if (first && typeof first !== "function") {
      // A heading sits close to its text, and nothing crowds the foot of a table or a box.
      if (before === "heading") own[0] = { ...first, gap: Math.min(first.gap, setting.gap * 0.4) };
      else if (before === "table" || before === "panel") own[0] = { ...first, gap: Math.max(first.gap, setting.gap) };
      if (block.type === "space") own[0] = first;
    }
    items.push(...own);
  }
  return items;
}

/** For places that cannot break across pages, where everything has all the room that it wants. */
function piecesOf(blocks: readonly Block[], setting: Setting): Piece[] {
  return itemsOf(blocks, setting).flatMap((item) =>
    typeof item === "function" ? (item(Number.POSITIVE_INFINITY).piece ?? []) : item,
  );
}

export function stackBlocks(blocks: readonly Block[], setting: Setting): Piece {
  return stack(piecesOf(blocks, setting));
}

function blockItems(block: Block, setting: Setting): Item[] {
  switch (block.type) {
    case "title":
      return titlePieces(block, setting);
    case "heading":
      return headingPieces(block, setting);
    case "paragraph":
      return paragraphPieces(block, setting);
    case "list":
      return listPieces(block, setting);
    case "table":
      return tablePieces(block, setting);
    case "form":
      return formPieces(block, setting);
    case "lines":
      return linesPieces(block, setting);
    case "figure":
      return figurePieces(block, setting);
    case "columns":
      return [columnsPiece(block, setting)];
    case "flow":
      return [flowOf(block, setting)];
    case "panel":
      return [panelPiece(block, setting)];
    case "keep":
      return [stackBlocks(block.blocks, setting)];
    case "cards":
      return block.cards.length > 0 ? [cardsRun(block, setting, stackBlocks)] : [];
    case "space":
      return [
        { height: block.height === "fill" ? 0 : block.height, gap: 0, grows: block.height === "fill", draw(): void {} },
      ];
    case "details":
      return itemsOf([{ type: "heading", text: block.summary, level: 2 }, ...block.blocks], setting);
    case "pageBreak":
    case "image":
    case "widget":
      return [];
  }
}

function columnsPiece({ columns, shares = [] }: ColumnsBlock, setting: Setting): Piece {
  const total = columns.reduce((sum, _, index) => sum + (shares[index] ?? 1), 0);
  const unit = (setting.width - GUTTER * (columns.length - 1)) / total;
  let left = 0;
  const placed = columns.map((blocks, index) => {
    const width = unit * (shares[index] ?? 1);
    const column = { piece: stackBlocks(blocks, { ...setting, width }), left };
    left += width + GUTTER;
    return column;
  });
  return beside(placed, Math.max(setting.gap, ...placed.map(({ piece }) => piece.gap)));
}

function flowOf({ count, blocks }: FlowBlock, setting: Setting): Run {
  const pitch = (setting.width + GUTTER) / count;
  const pieces = piecesOf(blocks, { ...setting, width: pitch - GUTTER });
  return flowRun(pieces, { count, pitch, gap: setting.gap, pageHeight: setting.pageHeight });
}

function panelPiece({ title, blocks }: PanelBlock, setting: Setting): Piece {
  const inset = setting.gap * 0.6 + 2.5;
  const heading: Block[] = title ? [{ type: "heading", text: title, level: 2 }] : [];
  const inside = stackBlocks([...heading, ...blocks], { ...setting, width: setting.width - 2 * inset });
  return {
    height: inside.height + 2 * inset - 1,
    gap: setting.gap * 1.2,
    grows: inside.grows,
    name: inside.name,
    draw(out: Shape[], x: number, y: number, height: number): void {
      out.push({ type: "rect", x, y, width: setting.width, height, stroke: INK, lineWidth: 0.5 });
      inside.draw(out, x + inset, y + inset - 1, height - 2 * inset + 1);
    },
  };
}
