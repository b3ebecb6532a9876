import type { Face } from "../drawing.ts";
import { round } from "../round.ts";
import { type CommonFace, isCommon } from "../type/common-face.ts";
import { FONT_OF, type FontName } from "../type/faces.ts";
import type { FontKey, TypeCase } from "../type/type-case.ts";
import { commonCodes } from "./common-font.ts";
import { GlyphCodes } from "./glyph-codes.ts";

/** Glyphs of one font at one height above the baseline, as the operand of PDF's TJ. */
export interface GlyphRun {
  readonly font: FontKey;
  readonly rise: number;
  readonly show: string;
}

/** One face within its common font. */
export interface CommonCodes {
  readonly font: FontName;
  readonly face: CommonFace;
  readonly codes: Uint8Array;
}

/** Turns text into runs of numbered glyphs, and keeps the numbers for embedding the fonts. */
export class GlyphEncoder {
  private readonly type: TypeCase;
  private readonly fonts = new Map<FontKey, GlyphCodes>();
  private readonly commonFaces = new Map<Face, CommonCodes>();

  constructor(type: TypeCase) {
    this.type = type;
  }

  codesOf(font: FontKey): GlyphCodes {
    let codes = this.fonts.get(font);
    if (!codes) {
      codes = new GlyphCodes(font);
      this.fonts.set(font, codes);
    }
    return codes;
  }

  /** The face's common characters, or undefined if the text has any other. */
  commonOf(text: string, face: Face): CommonCodes | undefined {
    if (!isCommon(text)) return undefined;
    let common = this.commonFaces.get(face);
    if (!common) {
      common = { font: FONT_OF[face], face: this.type.common(face), codes: commonCodes(this.type, face) };
      this.commonFaces.set(face, common);
    }
    return common;
  }

  runs(text: string, face: Face): GlyphRun[] {
    const runs: { font: FontKey; rise: number; show: string }[] = [];
    for (const { font, glyph, text: letters, width, advance, dx, dy } of this.type.shape(text, face)) {
      const after = round(width + dx - advance);
      const show = `${dx ? ` ${round(-dx)}` : ""}<${this.codesOf(font).code(glyph, width, letters)}>${after || ""}`;
      const last = runs.at(-1);
      if (last?.font === font && last.rise === dy) last.show += show;
      else runs.push({ font, rise: dy, show });
    }
    return runs;
  }
}
