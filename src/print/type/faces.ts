import type { Face } from "../drawing.ts";

export type FontName = "regular" | "italic" | "bold";

/** Gives a house font's bytes. It is not called until a PDF, an outline or a rare character needs them. */
export type HouseFonts = (name: FontName) => Uint8Array;

/** For characters that the house fonts lack. */
export interface UsersFont {
  readonly file: string;
  readonly bytes: Uint8Array;
}

export const FACES: readonly Face[] = ["regular", "italic", "bold", "caps", "boldCaps"];

export const FONT_OF: Readonly<Record<Face, FontName>> = {
  regular: "regular",
  italic: "italic",
  bold: "bold",
  caps: "regular",
  boldCaps: "bold",
};

/** In ems. Text is centred on its capitals. */
export const CAP_HEIGHT = 0.637;

/** No ligatures: one glyph a letter keeps text searchable, and lets common words be set from a table. */
export function featuresOf(face: Face): Record<string, boolean> {
  const smcp = face === "caps" || face === "boldCaps";
  return { lnum: true, tnum: true, liga: false, clig: false, calt: false, smcp };
}

/** Spacing out Arabic or an Indian script would part letters that must join. */
export function trackingOf(text: string, tracking = 0): number {
  return tracking !== 0 && /[\u0600-\u109f]/.test(text) ? 0 : tracking;
}
