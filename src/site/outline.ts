import type { Block } from "../print/blocks.ts";

/** Raises any small heading that comes before the first large one, so that a page's outline skips no level. */
export function withSoundOutline(blocks: readonly Block[]): Block[] {
  let opened = false;
  const visit = (block: Block): Block => {
    if (block.type === "title" || block.type === "heading") {
      const raised: Block = block.type === "heading" && !opened ? { ...block, level: 1 } : block;
      opened ||= block.type === "title" || block.level !== 2;
      return raised;
    }
    if (block.type === "columns") return { ...block, columns: block.columns.map((column) => column.map(visit)) };
    if (block.type === "cards") return { ...block, cards: block.cards.map(({ face }) => ({ face: face.map(visit) })) };
    return "blocks" in block ? { ...block, blocks: block.blocks.map(visit) } : block;
  };
  return blocks.map(visit);
}

/** A heading's anchor: its words in lower case, joined by hyphens. */
export function anchorOf(heading: string): string {
  return (heading.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

/** The large headings of a page, for its list of contents. */
export function headingsOf(blocks: readonly Block[]): Extract<Block, { type: "title" | "heading" }>[] {
  return blocks.flatMap((block) => {
    if (block.type === "title" || (block.type === "heading" && block.level !== 2)) return [block];
    if (block.type === "columns") return headingsOf(block.columns.flat());
    return block.type === "flow" || block.type === "keep" ? headingsOf(block.blocks) : [];
  });
}
