import type { Shape } from "../drawing.ts";

/** A slice of a page that cannot be split: a line, a table row, a figure. */
export interface Piece {
  readonly height: number;
  /** Space above, dropped at the top of a page or column. */
  readonly gap: number;
  /** `height` is more than the piece's own only if it grows. */
  draw(out: Shape[], x: number, y: number, height: number): void;
  /** Takes a share of whatever room is left over. */
  readonly grows?: boolean;
  /** Stays with the next piece. */
  readonly sticky?: boolean;
  /** Repeated above this piece when it opens a page or column. */
  readonly header?: Piece;
  /** Some of its words, to name it when it does not fit. */
  readonly name?: string;
}

/** Something whose shape depends on the room left on the page. What is in `rest` goes on the next page. */
export type Run = (room: number) => { readonly piece?: Piece; readonly rest?: Run };

export type Item = Piece | Run;

/** Lengths are summed in different orders, so an exact fit needs a little grace. */
export const GRACE = 0.3;

export function heightOf(pieces: readonly Piece[]): number {
  return pieces.reduce((total, piece, index) => total + piece.height + (index > 0 ? piece.gap : 0), 0);
}

/** Several pieces as one. */
export function stack(pieces: readonly Piece[], gap: number = pieces[0]?.gap ?? 0): Piece {
  const natural = heightOf(pieces);
  const growers = pieces.filter((piece) => piece.grows).length;
  return {
    height: natural,
    gap,
    grows: growers > 0,
    name: pieces.find((piece) => piece.name)?.name,
    draw(out: Shape[], x: number, y: number, height: number): void {
      const share = growers > 0 ? Math.max(0, height - natural) / growers : 0;
      let top = y;
      let isFirst = true;
      for (const piece of pieces) {
        if (!isFirst) top += piece.gap;
        isFirst = false;
        const own = piece.height + (piece.grows ? share : 0);
        piece.draw(out, x, top, own);
        top += own;
      }
    },
  };
}

/** Pieces side by side, each at its distance from the left. */
export function beside(columns: readonly { readonly piece: Piece; readonly left: number }[], gap: number): Piece {
  return {
    height: Math.max(0, ...columns.map(({ piece }) => piece.height)),
    gap,
    grows: columns.some(({ piece }) => piece.grows),
    name: columns.find(({ piece }) => piece.name)?.piece.name,
    draw(out: Shape[], x: number, y: number, height: number): void {
      for (const { piece, left } of columns) piece.draw(out, x + left, y, piece.grows ? height : piece.height);
    },
  };
}

/** The pieces from `start` that fit the room, under their repeated header, and where the rest begin. */
export function takeFitting(
  pieces: readonly Piece[],
  start: number,
  room: number,
  mustTake: boolean,
): { readonly taken: Piece[]; readonly end: number } {
  const header = pieces[start]?.header;
  let used = header?.height ?? 0;
  let fits = start;
  let end = start;
  for (let piece = pieces[fits]; piece; piece = pieces[fits]) {
    used += piece.height + (fits > start ? piece.gap : 0);
    if (used > room + GRACE) break;
    fits++;
    if (!piece.sticky || fits === pieces.length) end = fits;
  }
  if (end === start && mustTake) end = fits;
  const taken = pieces.slice(start, end);
  return { taken: header && taken.length > 0 ? [header, ...taken] : taken, end };
}
