import { Lexer, type MarkedToken, type Token } from "marked";
import type { Block, Inline } from "../../print/blocks.ts";
import type { Face } from "../../print/drawing.ts";

// A template's output holds a numbered slot for each value, between two Unicode noncharacters, and the
// values go in only after the Markdown is read. So no name can ever be taken for markup.
const SLOT = /\ufdd0(\d+)\ufdd1/;

export type Filling = { readonly inlines: readonly Inline[] } | { readonly blocks: readonly Block[] };

export function slot(index: number): string {
  return `\ufdd0${index}\ufdd1`;
}

const KNOWN = new Set(["heading", "paragraph", "list", "blockquote", "strong", "em", "text", "escape", "br", "space"]);

function isKnown(token: Token): token is MarkedToken {
  return KNOWN.has(token.type);
}

export function readMarkdown(markdown: string): Token[] {
  // Templates are indented for their reader's sake; indents mean nothing in the output.
  const flush = markdown.replace(/^[ \t]+|[ \t]+$/gm, "");
  const curled = flush
    .replace(/(^|[\s([*])"/g, "$1“")
    .replace(/"/g, "”")
    .replace(/(^|[\s([])'/g, "$1‘")
    .replace(/'/g, "’");
  return new Lexer({ gfm: false }).lex(curled);
}

export function blocksOf(tokens: readonly Token[], fillings: readonly Filling[]): Block[] {
  const text = (inside: readonly Token[]): Inline[] => tidied(inlinesOf(inside, fillings));
  return tokens.flatMap((token): Block[] => {
    if (!isKnown(token)) return [{ type: "paragraph", text: text([token]) }];
    switch (token.type) {
      case "heading":
        return [{ type: "heading", text: text(token.tokens), level: token.depth === 1 ? 1 : 2 }];
      case "list":
        return [
          {
            type: "list",
            marker: token.ordered ? "numbers" : "bullets",
            items: token.items.map((item) => text(item.tokens)),
          },
        ];
      case "blockquote":
        return blocksOf(token.tokens, fillings).map((block) =>
          block.type === "paragraph" ? { ...block, style: "note" } : block,
        );
      case "paragraph": {
        const inserts = token.text.split(/\s+/).map((word) => fillings[Number(SLOT.exec(word)?.[1])]);
        if (inserts.some((filling) => !filling || "inlines" in filling))
          return [{ type: "paragraph", text: text(token.tokens) }];
        return inserts.flatMap((filling) => (filling && "blocks" in filling ? filling.blocks : []));
      }
      default:
        return [];
    }
  });
}

function inlinesOf(tokens: readonly Token[], fillings: readonly Filling[], face?: Face): Inline[] {
  return tokens.flatMap((token): Inline[] => {
    if (!isKnown(token)) return filled(token.raw, fillings, face);
    if (token.type === "strong") return inlinesOf(token.tokens, fillings, "bold");
    if (token.type === "em") return inlinesOf(token.tokens, fillings, face ?? "italic");
    if (token.type === "br") return ["\n"];
    if ("tokens" in token && token.tokens) return inlinesOf(token.tokens, fillings, face);
    return filled("text" in token ? token.text : token.raw, fillings, face);
  });
}

function filled(text: string, fillings: readonly Filling[], face?: Face): Inline[] {
  const parts = text.replace(/[ \n]+/g, " ").split(SLOT);
  const inlines = parts.flatMap((part, index): readonly Inline[] => {
    if (index % 2 === 0) return part === "" ? [] : [part];
    const filling = fillings[Number(part)];
    if (!filling || "blocks" in filling) throw new SyntaxError("An {{insert}} needs an empty line above and below it.");
    return filling.inlines;
  });
  if (!face) return inlines;
  return inlines.map((inline) => {
    if (typeof inline === "string") return { text: inline, face };
    return "text" in inline ? { face, ...inline } : inline;
  });
}

/** Joins neighbouring strings, and trims both ends. */
function tidied(inlines: readonly Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of inlines) {
    const last = joined.at(-1);
    if (typeof inline === "string" && typeof last === "string") joined[joined.length - 1] = last + inline;
    else joined.push(inline);
  }
  return joined.map((inline, index) => {
    if (typeof inline !== "string") return inline;
    const started = index === 0 ? inline.trimStart() : inline;
    return index === joined.length - 1 ? started.trimEnd() : started;
  });
}
