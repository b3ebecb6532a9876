import type { EmbeddedFont } from "pdfkit";
import type { FontKey, TypeCase } from "../type/type-case.ts";

/**
 * The glyphs of one font that some documents need for uncommon text, numbered as they first appear. They share the
 * numbers, so a page is encoded once however many of them hold it, and the font is cut down once.
 */
export class GlyphCodes {
  readonly font: FontKey;
  private readonly glyphs: number[] = [0];
  private readonly widths: number[] = [0];
  private readonly texts: string[] = ["\0"];
  private readonly codes = new Map<number, string>();
  private subset: EmbeddedFont["subset"] | undefined;

  constructor(font: FontKey) {
    this.font = font;
  }

  /** Four hexadecimal digits. */
  code(glyph: number, width: number, text: string): string {
    let code = this.codes.get(glyph);
    if (code === undefined) {
      code = this.glyphs.length.toString(16).padStart(4, "0");
      this.codes.set(glyph, code);
      this.glyphs.push(glyph);
      this.widths.push(width);
      this.texts.push(text === "\u00a0" ? " " : text);
      this.subset = undefined;
    }
    return code;
  }

  /** Hands the glyphs to PDFKit to embed. */
  lendTo(embedded: EmbeddedFont, type: TypeCase): void {
    if (!this.subset) {
      const font = type.font(this.font);
      const subset = font.createSubset();
      for (const glyph of this.glyphs) subset.includeGlyph(font.getGlyph(glyph));
      const program = subset.encode();
      this.subset = { cff: embedded.subset.cff, encode: () => program };
    }
    embedded.subset = this.subset;
    embedded.widths = this.widths;
    embedded.unicode = this.texts.map((text) => [...text].map((character) => character.codePointAt(0) ?? 0));
  }
}
