import type PDFDocument from "pdfkit";
import type { Reference } from "pdfkit";
import type { Face } from "../drawing.ts";
import { FACES, FONT_OF, type FontName } from "../type/faces.ts";
import { COMMON } from "../type/metrics.ts";
import type { TypeCase } from "../type/type-case.ts";
import { deflate } from "./deflate.ts";

/** A house font cut down to the common characters. It is the same for every campaign, so it can be cut beforehand. */
export interface CommonFont {
  readonly name: string;
  readonly descriptor: Readonly<Record<string, number | readonly number[]>>;
  readonly widths: readonly number[];
  /** Compressed TrueType. */
  readonly program: Uint8Array;
  /** The compressed map from codes to characters, by which text is searched and copied. */
  readonly toUnicode: Uint8Array;
}

const [SYMBOLIC, ITALIC] = [4, 64];
/** The most entries that one block of a character map may hold. */
const BLOCK = 100;

/** The glyphs of all the faces that share a font, each with the character that it stands for, in code order. */
function glyphsOf(type: TypeCase, name: FontName): Map<number, string> {
  const characters = new Map([[0, "\0"]]);
  for (const face of FACES.filter((each) => FONT_OF[each] === name)) {
    for (const [place, glyph] of type.common(face).glyphs.entries()) {
      if (!characters.has(glyph)) characters.set(glyph, COMMON.charAt(place).replace("\u00a0", " "));
    }
  }
  return characters;
}

/** The code of each common character in its face's common font. All are under 256. */
export function commonCodes(type: TypeCase, face: Face): Uint8Array {
  const glyphs = [...glyphsOf(type, FONT_OF[face]).keys()];
  if (glyphs.length > 256) throw new RangeError("There are too many common characters");
  return Uint8Array.from(type.common(face).glyphs, (glyph) => glyphs.indexOf(glyph));
}

function characterMap(characters: readonly string[]): string {
  const hex = (value: number): string => `<${value.toString(16).padStart(4, "0")}>`;
  const entries = characters.map((character, code) => `${hex(code)} ${hex(character.charCodeAt(0))}`);
  const lines = [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
    "1 begincodespacerange <0000> <ffff> endcodespacerange",
  ];
  for (let first = 0; first < entries.length; first += BLOCK) {
    const block = entries.slice(first, first + BLOCK);
    lines.push(`${block.length} beginbfchar`, ...block, "endbfchar");
  }
  return [...lines, "endcmap CMapName currentdict /CMap defineresource pop end end"].join("\n");
}

/** The house fonts have a thousand units to the em, as PDF has. */
export function cutCommonFont(type: TypeCase, name: FontName): CommonFont {
  const font = type.font(name);
  const characters = glyphsOf(type, name);
  const glyphs = [...characters.keys()].map((glyph) => font.getGlyph(glyph));
  const subset = font.createSubset();
  for (const glyph of glyphs) subset.includeGlyph(glyph);
  const { minX, minY, maxX, maxY } = font.bbox;
  return {
    name: `COMMON+${font.postscriptName}`,
    descriptor: {
      Flags: SYMBOLIC + (name === "italic" ? ITALIC : 0),
      FontBBox: [minX, minY, maxX, maxY],
      ItalicAngle: font.italicAngle,
      Ascent: font.ascent,
      Descent: font.descent,
      CapHeight: font.capHeight,
      XHeight: font.xHeight,
      StemV: 0,
    },
    widths: glyphs.map((glyph) => glyph.advanceWidth),
    program: deflate(subset.encode()),
    toUnicode: deflate(new TextEncoder().encode(characterMap([...characters.values()]))),
  };
}

export function embedCommonFont(document: PDFDocument, font: CommonFont): Reference {
  const add = (data: Record<string, unknown>, stream?: Uint8Array): Reference => {
    const reference = document.ref(data);
    reference.end(stream);
    return reference;
  };
  const compressed = (stream: Uint8Array): Reference => add({ Filter: "FlateDecode" }, stream);
  const { name, descriptor, widths, program, toUnicode } = font;
  const glyphs = add({
    Type: "Font",
    Subtype: "CIDFontType2",
    BaseFont: name,
    // PDFKit writes a plain string as a name, and a String object as text.
    CIDSystemInfo: { Registry: new String("Adobe"), Ordering: new String("Identity"), Supplement: 0 },
    FontDescriptor: add({ Type: "FontDescriptor", FontName: name, ...descriptor, FontFile2: compressed(program) }),
    W: [0, widths],
    CIDToGIDMap: "Identity",
  });
  return add({
    Type: "Font",
    Subtype: "Type0",
    BaseFont: name,
    Encoding: "Identity-H",
    DescendantFonts: [glyphs],
    ToUnicode: compressed(toUnicode),
  });
}
