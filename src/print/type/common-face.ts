import { COMMON, type FaceMetrics } from "./metrics.ts";

const COUNT = COMMON.length;
const PLACES = new Int16Array(0x2300).fill(-1);
for (let place = 0; place < COUNT; place++) PLACES[COMMON.charCodeAt(place)] = place;

/** A character's place in COMMON, or −1. */
export function commonPlace(text: string, index: number): number {
  return PLACES[text.charCodeAt(index)] ?? -1;
}

const UNCOMMON = new RegExp(`[^${COMMON.replace(/[\]-]/g, "\\$&")}]`);

export function isCommon(text: string): boolean {
  return !UNCOMMON.test(text);
}

/** One face's table of common characters, unpacked for quick look-up. */
export class CommonFace {
  readonly glyphs: readonly number[];
  readonly advances: readonly number[];
  private readonly kerning = new Int16Array(COUNT * COUNT);

  constructor(metrics: FaceMetrics) {
    this.glyphs = metrics.glyphs;
    this.advances = metrics.advances;
    for (const [first, pairs] of metrics.kerning.entries()) {
      for (let pair = 0; pair < pairs.length; pair += 2) {
        this.kerning[first * COUNT + (pairs[pair] ?? 0)] = pairs[pair + 1] ?? 0;
      }
    }
  }

  kern(first: number, second: number): number {
    return this.kerning[first * COUNT + second] ?? 0;
  }

  /** In thousandths of an em, or −1 if the text has a character that is not common. */
  width(text: string): number {
    const { advances, kerning } = this;
    let width = 0;
    let previous = 0;
    for (let index = 0; index < text.length; index++) {
      const place = PLACES[text.charCodeAt(index)] ?? -1;
      if (place < 0) return -1;
      width += (advances[place] ?? 0) + (kerning[previous * COUNT + place] ?? 0);
      previous = place;
    }
    return width;
  }
}
