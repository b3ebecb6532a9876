import type { Inline, RichText, Tag } from "../blocks.ts";
import type { Drawing, Face, Measure } from "../drawing.ts";
import { ACCENT, type Colour, GREY, HAIRLINE } from "../palette.ts";
import { inlinesOf } from "../rich-text.ts";

export interface Voice {
  readonly size: number;
  readonly face?: Face;
  readonly colour?: Colour;
  readonly tracking?: number;
}

/** Letters in one voice, or a small drawing. */
export type Atom =
  | { readonly text: string; readonly voice: Voice; readonly width: number }
  | { readonly drawing: Drawing; readonly width: number };

/** Atoms that no line break may part. */
export interface Word {
  readonly atoms: Atom[];
  width: number;
  /** The width of the space before it. */
  readonly space: number;
  readonly startsLine: boolean;
}

// A line may break at a space, or after a hyphen or slash between letters.
const PARTS = /\n| +|[^ \n]*?\p{L}{2}[-/](?=\p{L}{2})|[^ \n]+/gu;
const PLAIN_PARTS = /\n| +|[^ \n]+/g;
const BREAKS_AFTER = /.[-/]$/;

export function wordsOf(text: RichText, voice: Voice, measure: Measure): Word[] {
  const words: Word[] = [];
  let open: Word | undefined;
  let space = 0;
  let startsLine = false;
  const add = (atom: Atom): void => {
    if (!open) {
      open = { atoms: [], width: 0, space, startsLine };
      words.push(open);
      space = 0;
      startsLine = false;
    }
    open.atoms.push(atom);
    open.width += atom.width;
  };
  for (const inline of inlinesOf(text)) {
    if (typeof inline !== "string" && !("text" in inline)) {
      const drawing = "tag" in inline ? tagDrawing(inline, measure) : inline.symbol;
      add({ drawing, width: drawing.width });
      continue;
    }
    const own = voiceOf(inline, voice);
    const letters = typeof inline === "string" ? inline : inline.text;
    for (const part of letters.match(/[-/]/.test(letters) ? PARTS : PLAIN_PARTS) ?? []) {
      if (part === "\n") {
        if (startsLine) add({ text: "", voice: own, width: 0 });
        startsLine = true;
        open = undefined;
      } else if (part.startsWith(" ")) {
        space += measure(part, own);
        open = undefined;
      } else {
        add({ text: part, voice: own, width: measure(part, own) });
        if (BREAKS_AFTER.test(part)) open = undefined;
      }
    }
  }
  return words;
}

function voiceOf(inline: Extract<Inline, string | { text: string }>, voice: Voice): Voice {
  if (typeof inline === "string") return voice;
  const face = inline.face === "bold" && voice.face === "caps" ? "boldCaps" : (inline.face ?? voice.face);
  return { ...voice, face, colour: inline.colour ?? voice.colour };
}

/** Cuts a word that is wider than the line into pieces that fit. */
export function splitWord(word: Word, width: number, measure: Measure): Word[] {
  const letters = word.atoms.flatMap((atom): Atom[] =>
    "text" in atom
      ? (atom.text.match(/\P{M}\p{M}*/gu) ?? []).map((text) => ({ ...atom, text, width: measure(text, atom.voice) }))
      : [atom],
  );
  return letters.map((atom, index) => ({
    atoms: [atom],
    width: Math.min(atom.width, width),
    space: index === 0 ? word.space : 0,
    startsLine: index === 0 && word.startsLine,
  }));
}

const TAG = { size: 7.5, face: "caps", tracking: 0.2 } as const;

function tagDrawing({ tag: text, accent = false }: Tag, measure: Measure): Drawing {
  const width = measure(text, TAG) + 5;
  return {
    width: width + 1,
    height: 8,
    shapes: [
      {
        type: "rect",
        x: 0.5,
        y: 0.7,
        width,
        height: 7.3,
        radius: 2,
        stroke: accent ? ACCENT : HAIRLINE,
        lineWidth: 0.4,
      },
      { type: "text", text, x: 3.1, y: 6.4, ...TAG, fill: accent ? ACCENT : GREY },
    ],
  };
}
