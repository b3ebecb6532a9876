import type { Face } from "../drawing.ts";
import { round } from "../round.ts";
import { commonPlace } from "../type/common-face.ts";
import { FONT_OF } from "../type/faces.ts";
import type { FontKey, TypeCase } from "../type/type-case.ts";
import { GlyphCodes } from "./glyph-codes.ts";

/** Glyphs of one font at one height above the baseline, as the operand of PDF's TJ. */
export interface GlyphRun {
  readonly font: FontKey;
  readonly rise: number;
  readonly show: string;
}

/** Turns text into runs of numbered glyphs, and keeps the numbers for embedding the fonts. */
export class GlyphEncoder {
  private readonly type: TypeCase;
  private readonly fonts = new Map<FontKey, GlyphCodes>();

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

  runs(text: string, face: Face): GlyphRun[] {
    const common = this.type.common(face);
    if (common.width(text) < 0) return this.shapedRuns(text, face);
    const codes = this.codesOf(FONT_OF[face]);
    let show = "<";
    let previous = 0;
    for (let index = 0; index < text.length; index++) {
      const place = commonPlace(text, index);
      const kern = common.kern(previous, place);
      if (kern !== 0) show += `>${-kern}<`;
      show += codes.code(common.glyphs[place] ?? 0, common.advances[place] ?? 0, text.charAt(index));
      previous = place;
    }
    return [{ font: codes.font, rise: 0, show: `${show}>` }];
  }

  private shapedRuns(text: string, face: Face): GlyphRun[] {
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
