import type { Cell, Inline, RichText, StyledCell } from "./blocks.ts";

function isList(text: RichText | StyledCell): text is readonly Inline[] {
  return Array.isArray(text);
}

export function inlinesOf(text: RichText): readonly Inline[] {
  return isList(text) ? text : [text];
}

/** The words alone, with each symbol's label in its place. */
export function plainText(text: RichText): string {
  return inlinesOf(text)
    .map((inline) => {
      if (typeof inline === "string") return inline;
      if ("text" in inline) return inline.text;
      return "tag" in inline ? inline.tag : inline.label;
    })
    .join("");
}

export function styledCell(cell: Cell): StyledCell {
  return typeof cell === "object" && !isList(cell) && "content" in cell ? cell : { content: cell };
}
