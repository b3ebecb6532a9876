import { zlibSync } from "fflate";
import PDFDocument, { type Outline, type Reference } from "pdfkit";
import type { Drawing } from "../drawing.ts";
import type { Size } from "../paper.ts";
import type { FontKey, TypeCase } from "../type/type-case.ts";
import { GlyphEncoder } from "./glyph-encoder.ts";
import { PageContent } from "./page-content.ts";

/** A page encoded and compressed, ready to go into any document of its run. */
export interface Plate extends Size {
  readonly content: Uint8Array;
  readonly fonts: readonly FontKey[];
}

export interface BoundPage {
  readonly plate: Plate;
  readonly bookmark?: string;
  /** Goes under the last bookmark. */
  readonly subBookmark?: string;
}

// A fixed date, so that the same campaign always gives the same bytes.
const CREATION_DATE = new Date(Date.UTC(2000, 0, 1));
const encoder = new TextEncoder();

/**
 * Documents printed together share their plates and their embedded glyphs. So anything secret needs a run
 * of its own: its letters must not reach the fonts of a public file.
 */
export class PrintRun {
  private readonly type: TypeCase;
  private readonly glyphs: GlyphEncoder;

  constructor(type: TypeCase) {
    this.type = type;
    this.glyphs = new GlyphEncoder(type);
  }

  plate(page: Drawing): Plate {
    const { operators, fonts } = new PageContent(page, this.glyphs, this.type.measure);
    if (operators.includes("NaN")) throw new RangeError("A shape has a length that is not a number");
    const content = zlibSync(encoder.encode(operators), { level: 2, mem: 6 });
    return { width: page.width, height: page.height, content, fonts: [...fonts] };
  }

  async bind(title: string, pages: readonly BoundPage[]): Promise<Uint8Array> {
    const document = new PDFDocument({
      font: this.type.font("regular"),
      autoFirstPage: false,
      pdfVersion: "1.5",
      lang: "en-GB",
      displayTitle: true,
      info: { Title: title, Creator: "Campaign Press", CreationDate: CREATION_DATE },
    });
    const embedded = new Map<FontKey, Reference>();
    const fontReference = (key: FontKey): Reference => {
      let reference = embedded.get(key);
      if (!reference) {
        const font = document.font(this.type.font(key))._font;
        this.glyphs.codesOf(key).lendTo(font, this.type);
        reference = font.ref();
        embedded.set(key, reference);
      }
      return reference;
    };
    let chapter: Outline = document.outline;
    for (const { plate, bookmark, subBookmark } of pages) {
      document.addPage({ size: [plate.width, plate.height], margin: 0 });
      // The plate is compressed already, and replaces the transform that PDFKit opens each page with.
      const { content, fonts } = document.page;
      content.buffer = [];
      content.compress = false;
      content.data.Filter = "FlateDecode";
      content.write(plate.content);
      for (const key of plate.fonts) fonts[key] = fontReference(key);
      if (bookmark) chapter = document.outline.addItem(bookmark);
      if (subBookmark) chapter.addItem(subBookmark);
    }
    const chunks: Uint8Array[] = [];
    await new Promise<void>((resolve) => {
      document.on("data", (chunk) => chunks.push(chunk)).on("end", resolve);
      document.end();
    });
    const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return bytes;
  }
}
