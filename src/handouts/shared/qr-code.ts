import { encode } from "uqr";
import type { Drawing } from "../../print/drawing.ts";
import { INK } from "../../print/palette.ts";

export function qrCode(address: string, size: number): Drawing {
  const { data, size: modules } = encode(address, { ecc: "M", border: 2 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1Z` : "")));
  return {
    width: size,
    height: size,
    shapes: [{ type: "group", scale: size / modules, shapes: [{ type: "path", d: squares.join(""), fill: INK }] }],
  };
}
