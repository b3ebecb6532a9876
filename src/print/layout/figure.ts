import type { FigureBlock } from "../blocks.ts";
import { type Shape, SMALLEST_TYPE } from "../drawing.ts";
import { PrintError } from "../print-error.ts";
import { GRACE, type Piece, stack } from "./piece.ts";
import type { Setting } from "./setting.ts";
import { paragraphPieces } from "./text-blocks.ts";

function smallestType(shapes: readonly Shape[]): number {
  let smallest = Number.POSITIVE_INFINITY;
  for (const shape of shapes) {
    if (shape.type === "text") smallest = Math.min(smallest, shape.size);
    if (shape.type === "group") smallest = Math.min(smallest, smallestType(shape.shapes) * (shape.scale ?? 1));
  }
  return smallest;
}

export function figurePieces({ drawing, alt, caption }: FigureBlock, setting: Setting): Piece[] {
  const below = caption
    ? paragraphPieces({ type: "paragraph", text: caption, style: "note", align: "centre" }, setting)
    : [];
  const tallest = setting.pageHeight - stack(below).height - (below[0]?.gap ?? 0);
  const fits = drawing.width <= setting.width + GRACE && drawing.height <= tallest + GRACE;
  const scale = fits ? 1 : Math.min(setting.width / drawing.width, tallest / drawing.height);
  if (scale < 1 && smallestType(drawing.shapes) * scale < SMALLEST_TYPE - 0.05) {
    throw new PrintError(
      `The figure “${alt}” is too big for its place, and its text cannot shrink further.`,
      "Shorten the names in it.",
    );
  }
  const picture: Piece = {
    height: drawing.height * scale,
    gap: setting.gap,
    name: alt,
    draw(out: Shape[], x: number, y: number): void {
      out.push({ type: "group", shapes: drawing.shapes, x: x + (setting.width - drawing.width * scale) / 2, y, scale });
    },
  };
  return [stack([picture, ...below])];
}
