import type { Column } from "../blocks.ts";

export interface Extent {
  /** The width of the widest word, and of the longest line left unbroken. */
  readonly least: number;
  readonly most: number;
}

/** Divides a table's width. Columns are measured only when nothing else says how. */
export function columnWidths(columns: readonly Column[], width: number, extent: (column: number) => Extent): number[] {
  const fixed = total(columns.map((column) => column.width ?? 0));
  const free = columns.filter((column) => column.width === undefined);
  if (free.length === 0) return columns.map((column) => (column.width ?? 0) * Math.min(1, width / fixed));
  const room = Math.max(0, width - fixed);
  if (free.length === 1 || free.some((column) => column.share !== undefined)) {
    const shares = total(free.map((column) => column.share ?? 1));
    return columns.map((column) => column.width ?? (room * (column.share ?? 1)) / shares);
  }
  // As a browser does: every column gets its widest word, and long text shares what is left.
  const extents = columns.map((column, index) => (column.width === undefined ? extent(index) : { least: 0, most: 0 }));
  const cap = capToFit(
    extents.map(({ least }) => least),
    room,
  );
  const least = total(extents.map((each) => Math.min(each.least, cap)));
  const most = total(extents.map((each) => each.most));
  return extents.map((each, index) => {
    const given = columns[index]?.width;
    if (given !== undefined) return given;
    if (most <= room) return each.most + ((room - most) / 2) * (1 / free.length + each.most / most);
    const own = Math.min(each.least, cap);
    return own + ((room - least) * (each.most - own)) / (most - least);
  });
}

/** The limit that, put on the widest columns, makes all fit. One endless word then cannot crush its neighbours. */
function capToFit(widths: readonly number[], room: number): number {
  const rising = [...widths].sort((a, b) => a - b);
  let left = room;
  for (const [index, width] of rising.entries()) {
    const even = left / (rising.length - index);
    if (width > even) return even;
    left -= width;
  }
  return Number.POSITIVE_INFINITY;
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
