import { PrintError } from "../print-error.ts";
import { GRACE, heightOf, type Item, type Piece, type Run } from "./piece.ts";

/** Deals items on to pages of the given height. */
export function paginate(items: readonly Item[], height: number): Piece[][] {
  const pages: Piece[][] = [];
  let page: Piece[] = [];
  let used = 0;

  /** Headings and first lines go over with whatever did not fit after them. */
  const turn = (carry: boolean): void => {
    const lastFree = page.findLastIndex((piece) => !piece.sticky);
    const carried = carry && lastFree >= 0 ? page.splice(lastFree + 1) : [];
    pages.push(page);
    page = carried[0]?.header ? [carried[0].header, ...carried] : carried;
    used = heightOf(page);
  };
  const fits = (piece: Piece): boolean => used + piece.height + (page.length > 0 ? piece.gap : 0) <= height + GRACE;
  const place = (piece: Piece): void => {
    if (!fits(piece) && page.length > 0) turn(true);
    if (!fits(piece) && page.length > 0) turn(false);
    if (page.length === 0 && piece.header) {
      page.push(piece.header);
      used = piece.header.height;
    }
    if (!fits(piece)) {
      throw new PrintError(`The part that begins “${piece.name}” is too tall for a page.`, "Shorten its text.");
    }
    used += piece.height + (page.length > 0 ? piece.gap : 0);
    page.push(piece);
  };

  for (const item of items) {
    if (typeof item !== "function") {
      place(item);
      continue;
    }
    for (let run: Run | undefined = item; run; ) {
      const { piece, rest }: ReturnType<Run> = run(height - used);
      if (piece) place(piece);
      if (rest) turn(!piece);
      run = rest;
    }
  }
  return page.length > 0 ? [...pages, page] : pages;
}
