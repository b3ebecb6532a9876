import { sha256 } from "@noble/hashes/sha2.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./dice.ts";

const encoder = new TextEncoder();

/**
 * The dice of one named thing, such as `stream(seed, "triban", 7, "warrior")`. Name things by position,
 * so that renaming re-rolls nothing. The name is hashed because neighbouring raw seeds roll alike.
 */
export function stream(seed: string, ...name: readonly (string | number)[]): Dice {
  const digest = sha256(encoder.encode(JSON.stringify([seed.normalize("NFC"), ...name])));
  const words = new DataView(digest.buffer, digest.byteOffset);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => words.getInt32(offset)));
  return { roll: (sides: number): number => uniformInt(generator, 1, sides) };
}
