import type { Cell, StyledCell, TableBlock } from "./blocks.ts";
import { styledCell } from "./rich-text.ts";

export interface PlacedCell {
  readonly cell: StyledCell;
  readonly column: number;
  readonly span: number;
  readonly rowSpan: number;
}

/** Finds each cell's column, stepping over those that an earlier row covers. Short rows are filled out. */
export function placeCells(rows: readonly (readonly Cell[])[], columns: number): PlacedCell[][] {
  const coveredUntil = new Array<number>(columns).fill(0);
  return rows.map((cells, row) => {
    const placed: PlacedCell[] = [];
    let next = 0;
    for (let column = 0; column < columns; ) {
      if ((coveredUntil[column] ?? 0) > row) {
        column++;
        continue;
      }
      const cell = styledCell(cells[next++] ?? "");
      const span = Math.min(cell.span ?? 1, columns - column);
      const rowSpan = Math.min(cell.rowSpan ?? 1, rows.length - row);
      if (rowSpan > 1) coveredUntil.fill(row + rowSpan, column, column + span);
      placed.push({ cell, column, span, rowSpan });
      column += span;
    }
    if (next < cells.length) throw new RangeError(`Row ${row + 1} has more cells than its table has columns`);
    return placed;
  });
}

/** The header rows of a table: none, if no column has a header. */
export function headerCells({ columns, overHeader = [] }: TableBlock): PlacedCell[][] {
  const over = placeCells(overHeader, columns.length);
  if (!columns.some((column) => column.header)) return over;
  return [...over, ...placeCells([columns.map((column) => column.header ?? "")], columns.length)];
}
