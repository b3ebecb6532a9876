import { zlibSync } from "fflate";

/** Not the platform's own zlib, whose bytes differ between versions. Higher levels are slower for little gain. */
export function deflate(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes, { level: 1, mem: 2 });
}
