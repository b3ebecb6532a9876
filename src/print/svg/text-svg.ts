import type { Drawing, TextShape } from "../drawing.ts";
import { INK, WHITE } from "../palette.ts";
import { round } from "../round.ts";
import { escapeXml, INHERITED, shapesMarkup } from "./markup.ts";

/** The inside of an `<svg>` for a web page. Its text is real text, in the classes `face-italic` and the like. */
export function textSvg(drawing: Drawing, link?: (href: string) => string): string {
  return `<g ${INHERITED}>${shapesMarkup(drawing.shapes, { text, link, stamped: new Set() })}</g>`;
}

function text(shape: TextShape): string {
  const [x, y] = [round(shape.x), round(shape.y)];
  let attributes = `x="${x}" y="${y}" font-size="${round(shape.size)}" fill="${shape.fill ?? INK}"`;
  if (shape.face && shape.face !== "regular") attributes += ` class="face-${shape.face}"`;
  if (shape.anchor && shape.anchor !== "start") attributes += ` text-anchor="${shape.anchor}"`;
  if (shape.tracking) attributes += ` letter-spacing="${round(shape.tracking)}"`;
  if (shape.rotate) attributes += ` transform="rotate(${round(shape.rotate)} ${x} ${y})"`;
  if (shape.halo) attributes += ` stroke="${WHITE}" stroke-width="${round(2 * shape.halo)}" paint-order="stroke"`;
  return `<text ${attributes}>${escapeXml(shape.text)}</text>`;
}
