import { commonPlace } from "../type/common-face.ts";
import type { CommonCodes } from "./glyph-encoder.ts";
import type { Operators } from "./operators.ts";

const [RETURN, OPEN, CLOSE, MINUS, ZERO, BACKSLASH, LOWER_R] = [13, 40, 41, 45, 48, 92, 114];
/** Enough for a character that is both kerned and escaped. */
const MOST_BYTES = 12;

/** Shows text in a common font. A string of raw two-byte codes is half the length of a hexadecimal one. */
export function writeCommonText(out: Operators, text: string, common: CommonCodes): void {
  out.text("[(");
  out.raw(MOST_BYTES * text.length, (bytes, start) => copyCodes(text, common, bytes, start));
  out.text(")]TJ ");
}

function copyCodes(text: string, { face, codes }: CommonCodes, bytes: Uint8Array, start: number): number {
  let at = start;
  let previous = 0;
  for (let index = 0; index < text.length; index++) {
    const place = commonPlace(text, index);
    const kern = face.kern(previous, place);
    if (kern !== 0) {
      const size = Math.abs(kern);
      bytes[at++] = CLOSE;
      if (kern > 0) bytes[at++] = MINUS;
      if (size >= 100) bytes[at++] = ZERO + ((size / 100) | 0);
      if (size >= 10) bytes[at++] = ZERO + (((size / 10) | 0) % 10);
      bytes[at++] = ZERO + (size % 10);
      bytes[at++] = OPEN;
    }
    const code = codes[place] ?? 0;
    bytes[at++] = 0;
    if (code === OPEN || code === CLOSE || code === BACKSLASH || code === RETURN) bytes[at++] = BACKSLASH;
    bytes[at++] = code === RETURN ? LOWER_R : code;
    previous = place;
  }
  return at;
}
