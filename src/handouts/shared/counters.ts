import type { Block, CutCard, RichText } from "../../print/blocks.ts";
import type { Drawing } from "../../print/drawing.ts";
import { mm } from "../../print/paper.ts";

export interface Counter {
  /** Up to about 10 mm high. */
  readonly symbol?: Drawing;
  /** A few large characters, in place of a symbol. */
  readonly sign?: string;
  readonly label: RichText;
  readonly copies?: number;
}

/** Square counters to cut out. */
export function counters(all: readonly Counter[], side: number = mm(20)): Block {
  const cards = all.flatMap(({ symbol, sign, label, copies = 1 }): CutCard[] => {
    const face: Block[] = [];
    if (symbol) face.push({ type: "figure", drawing: symbol, alt: "" });
    if (sign) face.push({ type: "paragraph", text: { text: sign, face: "bold" }, size: 16, align: "centre" });
    face.push({ type: "paragraph", text: label, size: 8.5, align: "centre" });
    return Array.from({ length: copies }, () => ({ face }));
  });
  return { type: "cards", cards, size: { width: side, height: side }, centred: true };
}
