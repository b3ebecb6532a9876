import sharp, { type Sharp } from "sharp";
import type { Picture } from "../../handouts/site.ts";
import type { Drawing } from "../../print/drawing.ts";
import { outlineSvg } from "../../print/svg/outline-svg.ts";
import type { TypeCase } from "../../print/type/type-case.ts";

// No picture is drawn twice, so a cache would only hold memory.
sharp.cache(false);

const DEFAULT_WIDTH = 1600;
export const WEBP = { quality: 72, effort: 1 } as const;

/** sharp would set text in the host's fonts, so it is given outlines. */
export function raster(drawing: Drawing, width: number, type: TypeCase): Sharp {
  const svg = Buffer.from(outlineSvg(drawing, type));
  return sharp(svg, { density: (72 * width) / drawing.width, unlimited: true }).removeAlpha();
}

export async function pictureBytes(
  { path, drawing, width = DEFAULT_WIDTH }: Picture,
  type: TypeCase,
): Promise<Uint8Array> {
  if (path.endsWith(".svg")) return Buffer.from(outlineSvg(drawing, type));
  const image = raster(drawing, width, type);
  return (path.endsWith(".png") ? image.png({ compressionLevel: 4 }) : image.webp(WEBP)).toBuffer();
}
