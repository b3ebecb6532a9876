import { zlibSync } from "fflate";

/** May hand the work to another thread, but must give the very bytes that `deflate` gives. */
export type Deflate = (bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>;

/** Not the platform's own zlib, whose bytes differ between versions. Higher levels are much slower for little gain. */
export function deflate(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes, { level: 1, mem: 2 });
}
