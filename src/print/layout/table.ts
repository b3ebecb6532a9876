import type { TableBlock } from "../blocks.ts";
import type { Shape } from "../drawing.ts";
import { type Colour, HAIRLINE, INK } from "../palette.ts";
import { mm } from "../paper.ts";
import { headerCells, type PlacedCell, placeCells } from "../table-grid.ts";
import { columnWidths, type Extent } from "./column-widths.ts";
import { extentOf, type Line, type LineStyle, setLines } from "./lines.ts";
import { GRACE, heightOf, type Piece, stack } from "./piece.ts";
import { type Setting, typeSize } from "./setting.ts";

interface Rule {
  readonly stroke: Colour;
  readonly lineWidth: number;
}

const HEAVY: Rule = { stroke: INK, lineWidth: 0.7 };
const MEDIUM: Rule = { stroke: INK, lineWidth: 0.4 };
const LIGHT: Rule = { stroke: HAIRLINE, lineWidth: 0.3 };

/** What all the rows of one table share. */
interface Plan {
  readonly block: TableBlock;
  readonly setting: Setting;
  readonly size: number;
  /** The left edge of each column, and the right edge of the last. */
  readonly edges: readonly number[];
}

type Rows = readonly (readonly PlacedCell[])[];

export function tablePieces(block: TableBlock, setting: Setting): Piece[] {
  const head = headerCells(block);
  const body = placeCells(block.rows, block.columns.length);
  const plan = planOf(block, setting, head, body);
  const ruled = block.rules !== "none";
  const top = ruled ? HEAVY : undefined;
  const header = head.length > 0 ? band(head, plan, { isHead: true, above: top, below: MEDIUM }) : undefined;

  const pieces: Piece[] = header ? [{ ...header, sticky: true }] : [];
  for (let first = 0; first < body.length; ) {
    const end = bandEnd(body, first);
    const last = end === body.length && block.fillPage !== "rows";
    const endsGroup = block.groupsOf !== undefined && end % block.groupsOf === 0;
    const rows = body.slice(first, end);
    const below = last ? HEAVY : endsGroup ? MEDIUM : LIGHT;
    const piece = band(rows, plan, {
      above: first === 0 && !header ? top : undefined,
      below: ruled ? below : undefined,
    });
    const isHeading = rows[0]?.length === 1 && rows[0][0]?.cell.header === true;
    const keeps = block.groupsOf === undefined ? first === 0 || end === body.length - 1 : !endsGroup;
    pieces.push({
      ...piece,
      header,
      grows: block.fillPage === "taller",
      sticky: end < body.length && (keeps || isHeading),
    });
    first = end;
  }
  if (block.fillPage === "rows") pieces.push(blankRows(plan));
  return pieces.map((piece, index) => (index === 0 ? { ...piece, header: undefined, gap: setting.gap } : piece));
}

/** Rows joined by a tall cell are laid out as one band. */
function bandEnd(rows: Rows, first: number): number {
  let end = first + 1;
  for (let row = first; row < end; row++) {
    for (const { rowSpan } of rows[row] ?? []) end = Math.max(end, row + rowSpan);
  }
  return end;
}

function paddingIn(width: number): number {
  return width < mm(9) ? 1 : 3;
}

function styleOf({ cell, column }: PlacedCell, isHead: boolean, plan: Omit<Plan, "edges">): LineStyle {
  const align = cell.align ?? (isHead && (cell.span ?? 1) > 1 ? "centre" : plan.block.columns[column]?.align);
  return { size: plan.size, leading: 1.15, align, face: isHead || cell.header ? "boldCaps" : undefined };
}

function planOf(block: TableBlock, setting: Setting, head: Rows, body: Rows): Plan {
  const plan = { block, setting, size: typeSize(setting, block.size ?? Math.max(9, setting.body - 1)) };
  const extent = (column: number): Extent => {
    let least = plan.size;
    let most = plan.size;
    for (const [index, row] of [...head, ...body].entries()) {
      const placed = row.find((each) => each.column === column && each.span === 1);
      if (!placed) continue;
      const own = extentOf(placed.cell.content, styleOf(placed, index < head.length, plan), setting.measure);
      least = Math.max(least, own.least);
      most = Math.max(most, own.most);
    }
    return { least: least + 6, most: most + 6 };
  };
  const edges = [0];
  for (const width of columnWidths(block.columns, setting.width, extent)) edges.push((edges.at(-1) ?? 0) + width);
  return { ...plan, edges };
}

interface BandStyle {
  readonly isHead?: boolean;
  readonly above?: Rule;
  readonly below?: Rule;
}

interface SetCell {
  readonly placed: PlacedCell;
  readonly row: number;
  readonly left: number;
  readonly width: number;
  readonly lines: readonly Line[];
}

function band(rows: Rows, plan: Plan, { isHead = false, above, below }: BandStyle): Piece {
  const { block, setting, edges } = plan;
  const padding = setting.gap * 0.65;
  const least = Math.max(plan.size * 1.15 + padding, isHead ? 0 : (block.rowHeight ?? 0));
  const heights = rows.map(() => least);
  const cells: SetCell[] = [];
  for (const [row, placedCells] of rows.entries()) {
    for (const placed of placedCells) {
      const left = edges[placed.column] ?? 0;
      const width = (edges[placed.column + placed.span] ?? 0) - left;
      const style = styleOf(placed, isHead, plan);
      const lines = setLines(placed.cell.content, style, width - 2 * paddingIn(width), setting.measure);
      cells.push({ placed, row, left, width, lines });
    }
  }
  const spanned = (row: number, count: number): number => {
    let height = 0;
    for (let each = row; each < row + count; each++) height += heights[each] ?? 0;
    return height;
  };
  // Tall cells come last, so that they add only what their rows still lack.
  for (const { placed, row, lines } of rows.length > 1
    ? cells.toSorted((a, b) => a.placed.rowSpan - b.placed.rowSpan)
    : cells) {
    const lack = heightOf(lines) + padding - spanned(row, placed.rowSpan);
    for (let each = row; lack > 0 && each < row + placed.rowSpan; each++) {
      heights[each] = (heights[each] ?? 0) + lack / placed.rowSpan;
    }
  }
  const natural = spanned(0, rows.length);
  const right = edges.at(-1) ?? 0;
  // Prose reads best from a common top line; short entries and write-in rows sit in the middle.
  const fromTop = !isHead && block.rules !== "grid" && block.rowHeight === undefined && rows.length === 1;

  return {
    height: natural,
    gap: 0,
    name: cells.find(({ lines }) => lines[0]?.name)?.lines[0]?.name,
    draw(out: Shape[], x: number, y: number, height: number): void {
      const stretch = height / natural;
      const rules: Shape[] = [];
      for (const { placed, row, left, width, lines } of cells) {
        const top = y + spanned(0, row) * stretch;
        const tall = spanned(row, placed.rowSpan) * stretch;
        const { fill } = placed.cell;
        if (fill) out.push({ type: "rect", x: x + left, y: top + 0.2, width, height: tall - 0.2, fill });
        const spare = tall - heightOf(lines);
        let lineTop = top + (isHead ? spare - padding / 2 : fromTop ? (tall - natural + padding) / 2 : spare / 2);
        for (const line of lines) {
          line.draw(out, x + left + paddingIn(width), lineTop, line.height);
          lineTop += line.height;
        }
        if (block.rules === "grid") rules.push(rule(x + left, top, x + left, top + tall, LIGHT));
        if (row + placed.rowSpan < rows.length && block.rules !== "none" && (!isHead || lines.length > 0)) {
          rules.push(rule(x + left, top + tall, x + left + width, top + tall, LIGHT));
        }
      }
      if (block.rules === "grid") rules.push(rule(x + right, y, x + right, y + height, LIGHT));
      if (above) rules.push(rule(x, y, x + right, y, above));
      if (below) rules.push(rule(x, y + height, x + right, y + height, below));
      out.push(...rules);
    },
  };
}

function rule(x1: number, y1: number, x2: number, y2: number, { stroke, lineWidth }: Rule): Shape {
  return { type: "line", x1, y1, x2, y2, stroke, lineWidth };
}

function blankRows(plan: Plan): Piece {
  const writeIn = { ...plan, block: { ...plan.block, rowHeight: plan.block.rowHeight ?? mm(7) } };
  const row = band(placeCells([[]], plan.block.columns.length), writeIn, { below: LIGHT });
  return {
    height: 0,
    gap: 0,
    grows: true,
    draw(out: Shape[], x: number, y: number, height: number): void {
      const rows = stack(Array.from({ length: Math.floor((height + GRACE) / row.height) }, () => row));
      rows.draw(out, x, y, rows.height);
      out.push(rule(x, y + rows.height, x + (plan.edges.at(-1) ?? 0), y + rows.height, HEAVY));
    },
  };
}
