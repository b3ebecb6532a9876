import type { FormBlock, FormField, LinesBlock } from "../blocks.ts";
import type { Shape } from "../drawing.ts";
import { GREY, HAIRLINE } from "../palette.ts";
import { mm } from "../paper.ts";
import { extentOf, type LineStyle, setLines } from "./lines.ts";
import { beside, GRACE, type Piece, stack } from "./piece.ts";
import { type Setting, typeSize } from "./setting.ts";
import { bodyStyle } from "./text-blocks.ts";

const WRITING_ROW = mm(7);
const BETWEEN_FIELDS = mm(3);

function writingLine(x: number, y: number, width: number): Shape {
  return { type: "line", x1: x, y1: y, x2: x + width, y2: y, stroke: HAIRLINE, lineWidth: 0.4 };
}

export function formPieces({ rows }: FormBlock, setting: Setting): Piece[] {
  return rows.map((fields, row) => {
    const shares = fields.reduce((total, field) => total + (field.share ?? 1), 0);
    const unit = (setting.width - BETWEEN_FIELDS * (fields.length - 1)) / shares;
    let left = 0;
    const columns = fields.map((field) => {
      const width = unit * (field.share ?? 1);
      const column = { piece: fieldPiece(field, width, setting), left };
      left += width + BETWEEN_FIELDS;
      return column;
    });
    // Each field sits on the row's floor, however tall its neighbours are.
    const { height } = beside(columns, 0);
    const level = columns.map(({ piece, left }) => ({ piece: { ...piece, grows: true }, left }));
    return { ...beside(level, row === 0 ? setting.gap * 0.3 : 0), height, grows: false };
  });
}

function fieldPiece({ label, value = "" }: FormField, width: number, setting: Setting): Piece {
  const { measure } = setting;
  const labelStyle: LineStyle = { size: typeSize(setting, 9), leading: 1.15, face: "caps", colour: GREY };
  const labelWidth = Math.min(extentOf(label, labelStyle, measure).most, width * 0.72);
  const lineLeft = labelWidth > 0 ? labelWidth + 3 : 0;
  const labelText = stack(setLines(label, labelStyle, labelWidth, measure));
  const valueText = stack(setLines(value, { ...bodyStyle(setting), leading: 1.15 }, width - lineLeft - 2, measure));
  return {
    height: Math.max(WRITING_ROW, labelText.height + 3, valueText.height + 3),
    gap: 0,
    name: labelText.name,
    draw(out: Shape[], x: number, y: number, height: number): void {
      const floor = y + height - 1;
      labelText.draw(out, x, floor - labelText.height, labelText.height);
      valueText.draw(out, x + lineLeft + 2, floor + 0.3 - valueText.height, valueText.height);
      out.push(writingLine(x + lineLeft, floor, width - lineLeft));
    },
  };
}

export function linesPieces({ count }: LinesBlock, setting: Setting): Piece[] {
  const line: Piece = {
    height: WRITING_ROW,
    gap: 0,
    grows: count === "fill",
    draw(out: Shape[], x: number, y: number, height: number): void {
      for (let down = WRITING_ROW; down <= height + GRACE; down += WRITING_ROW) {
        out.push(writingLine(x, y + down - 1, setting.width));
      }
    },
  };
  return Array.from({ length: count === "fill" ? 1 : count }, () => line);
}
