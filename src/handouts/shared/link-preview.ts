import type { Block } from "../../print/blocks.ts";
import type { Drawing, Shape } from "../../print/drawing.ts";
import { stackBlocks } from "../../print/layout/items.ts";
import { LOOSEST } from "../../print/layout/setting.ts";
import { GREY, TINT } from "../../print/palette.ts";
import type { Press } from "../press.ts";

export const PREVIEW = { width: 800, height: 420 } as const;
/** Where the map goes. */
export const PREVIEW_PICTURE = { x: 320, y: 20, width: 460, height: 380 } as const;

/** The picture that a shared link shows: the title on the left, and the map on the right. */
export function linkPreview(
  words: { title: string; label: string; strapline: string },
  picture: Drawing,
  press: Press,
): Drawing {
  const blocks: Block[] = [
    { type: "paragraph", text: { text: words.label, face: "caps", colour: GREY }, size: 17, align: "centre" },
    {
      type: "paragraph",
      text: words.title,
      style: "display",
      size: words.title.length > 32 ? 24 : 38,
      align: "centre",
    },
    { type: "paragraph", text: words.strapline, style: "lead", size: 18, align: "centre" },
  ];
  const panel = PREVIEW_PICTURE.x - 20;
  const { measure } = press;
  const text = stackBlocks(blocks, {
    ...LOOSEST,
    gap: 16,
    measure,
    width: panel - 40,
    pageHeight: PREVIEW.height,
    orientation: "landscape",
  });
  const shapes: Shape[] = [{ type: "rect", x: 0, y: 0, width: panel, height: PREVIEW.height, fill: TINT }];
  text.draw(shapes, 20, (PREVIEW.height - text.height) / 2, text.height);
  const { x, y, width, height } = PREVIEW_PICTURE;
  const scale = Math.min(width / picture.width, height / picture.height);
  const corner = { x: x + (width - picture.width * scale) / 2, y: y + (height - picture.height * scale) / 2 };
  return { ...PREVIEW, shapes: [...shapes, { type: "group", shapes: picture.shapes, scale, ...corner }] };
}
