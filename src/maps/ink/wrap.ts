import type { Measure, TextStyle } from "../../print/drawing.ts";

/** A word too wide for any line, cut between letters but never before an accent. */
function cutWord(word: string, fits: (text: string) => boolean): string[] {
  if (fits(word)) return [word];
  const pieces: string[] = [];
  let piece = "";
  for (const letter of word.match(/\P{M}\p{M}*/gu) ?? []) {
    if (piece !== "" && !fits(piece + letter)) {
      pieces.push(piece);
      piece = "";
    }
    piece += letter;
  }
  return [...pieces, piece];
}

/** The text in lines no wider than `width`. */
export function wrap(text: string, style: TextStyle, width: number, measure: Measure): string[] {
  const fits = (line: string): boolean => measure(line, style) <= width;
  if (fits(text)) return [text];
  const lines: string[] = [];
  for (const word of text.trim().split(/[^\S\u00a0]+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(...cutWord(word, fits));
  }
  return lines;
}
