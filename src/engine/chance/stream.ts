import { sha256 } from "@noble/hashes/sha2.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./dice.ts";

const encoder = new TextEncoder();
const scratch = new Uint8Array(256);

/** Good only until the next call: making a new array for each name would cost more than hashing it. */
function bytesOf(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
}

/**
 * The dice of one named thing, such as `stream(seed, "triban", 7, "warrior")`. Name things by position,
 * so that renaming re-rolls nothing. The name is hashed because neighbouring raw seeds roll alike.
 */
export function stream(seed: string, ...name: readonly (string | number)[]): Dice {
  const digest = sha256(bytesOf(JSON.stringify([seed.normalize("NFC"), ...name])));
  const words = new DataView(digest.buffer, digest.byteOffset);
  const generator = xoroshiro128plusFromState([
    words.getInt32(0),
    words.getInt32(4),
    words.getInt32(8),
    words.getInt32(12),
  ]);
  return { roll: (sides: number): number => uniformInt(generator, 1, sides) };
}
