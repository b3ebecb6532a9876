import { beside, heightOf, type Piece, type Run, stack, takeFitting } from "./piece.ts";

export interface FlowShape {
  readonly count: number;
  /** From the left of one column to the left of the next. */
  readonly pitch: number;
  readonly gap: number;
  readonly pageHeight: number;
}

/** Less room than this is not worth starting columns in. */
const LEAST_ROOM = 60;

/** Fills columns of the room's height, page after page, and levels the last of them. */
export function flowRun(pieces: readonly Piece[], shape: FlowShape, start = 0): Run {
  const fill = (height: number, mustTake: boolean): { columns: Piece[][]; end: number } => {
    const columns: Piece[][] = [];
    let end = start;
    while (columns.length < shape.count && end < pieces.length) {
      const column = takeFitting(pieces, end, height, mustTake);
      columns.push(column.taken);
      end = column.end;
    }
    return { columns, end };
  };
  const placed = (columns: readonly Piece[][]): Piece =>
    beside(
      columns.map((column, index) => ({ piece: stack(column), left: index * shape.pitch })),
      shape.gap,
    );

  return (room) => {
    const available = Math.min(room - shape.gap, heightOf(pieces) + 1);
    const onFreshPage = room > shape.pageHeight * 0.85;
    const full = fill(available, onFreshPage);
    if (full.end < pieces.length) {
      const rest = flowRun(pieces, shape, full.end);
      if (full.end > start && available >= LEAST_ROOM) return { piece: placed(full.columns), rest };
      // A piece taller than any page is handed on whole, for the page to refuse by name.
      return room >= shape.pageHeight ? { piece: pieces[start] } : { rest: flowRun(pieces, shape, start) };
    }
    let level = full;
    for (let short = 0, tall = available; tall - short > 1; ) {
      const height = (short + tall) / 2;
      const tried = fill(height, false);
      if (tried.end === pieces.length) [tall, level] = [height, tried];
      else short = height;
    }
    return { piece: placed(level.columns) };
  };
}
