import type { HeadingBlock, ListBlock, ParagraphBlock, TitleBlock } from "../blocks.ts";
import type { Shape } from "../drawing.ts";
import { ACCENT, GREY, INK } from "../palette.ts";
import { mm } from "../paper.ts";
import { extentOf, type LineStyle, setLines } from "./lines.ts";
import { beside, type Piece, stack } from "./piece.ts";
import { type Setting, typeSize } from "./setting.ts";

/** No first or last line of a paragraph is left alone on a page. */
function keptTogether(lines: readonly Piece[], gap: number): Piece[] {
  return lines.map((line, index) => ({
    ...line,
    gap: index === 0 ? gap : 0,
    sticky: lines.length > 1 && (index === 0 || index === lines.length - 2),
  }));
}

export function bodyStyle(setting: Setting): LineStyle {
  return { size: typeSize(setting, setting.body), leading: setting.leading };
}

export function paragraphPieces(block: ParagraphBlock, setting: Setting): Piece[] {
  const styles: Record<NonNullable<ParagraphBlock["style"]> | "body", LineStyle> = {
    body: { size: setting.body, leading: setting.leading },
    display: { size: 34, leading: 1.1, face: "caps", tracking: 0.8, colour: ACCENT },
    lead: { size: setting.body + 2, leading: setting.leading, face: "italic" },
    note: { size: 9, leading: setting.leading - 0.04, colour: GREY },
  };
  const style = styles[block.style ?? "body"];
  const size = typeSize(setting, block.size ?? style.size);
  const lines = setLines(block.text, { ...style, size, align: block.align }, setting.width, setting.measure);
  return keptTogether(lines, setting.gap * 0.75);
}

export function headingPieces({ text, level = 1 }: HeadingBlock, setting: Setting): Piece[] {
  const style: LineStyle =
    level === 1
      ? { size: typeSize(setting, setting.body + 2), leading: 1.12, face: "boldCaps", tracking: 0.35, colour: ACCENT }
      : { size: typeSize(setting, setting.body), leading: 1.15, face: "boldCaps", tracking: 0.25 };
  const lines = setLines(text, style, setting.width, setting.measure);
  return [{ ...stack(lines, setting.gap * (level === 1 ? 1.6 : 1.15)), sticky: true }];
}

export function titlePieces({ text, subtitle }: TitleBlock, setting: Setting): Piece[] {
  const { measure, width } = setting;
  const large: LineStyle = { size: 21, leading: 1.1, face: "caps", tracking: 0.6, colour: ACCENT };
  const style = measure(text, large) > width ? { ...large, size: 15 } : large;
  const title = stack(setLines(text, style, width, measure));
  const aside: LineStyle = { size: 11, leading: 1.2, face: "italic", colour: GREY };
  let head = title;
  if (subtitle) {
    const shareALine = measure(text, style) + extentOf(subtitle, aside, measure).most + mm(8) < width;
    const lines = stack(setLines(subtitle, { ...aside, align: shareALine ? "right" : "left" }, width, measure));
    const onBaseline = stack([{ height: title.height - lines.height - 2.1, gap: 0, draw(): void {} }, lines]);
    const columns = [title, onBaseline].map((piece) => ({ piece, left: 0 }));
    head = shareALine ? beside(columns, 0) : stack([title, lines]);
  }
  const rule: Piece = {
    height: 5,
    gap: 1.5,
    draw(out: Shape[], x: number, y: number): void {
      out.push({ type: "line", x1: x, y1: y, x2: x + width, y2: y, stroke: INK, lineWidth: 0.9 });
      out.push({ type: "line", x1: x, y1: y + 2, x2: x + width, y2: y + 2, stroke: INK, lineWidth: 0.3 });
    },
  };
  return [{ ...stack([head, rule], 0), sticky: true }];
}

export function listPieces({ items, marker = "bullets" }: ListBlock, setting: Setting): Piece[] {
  const style = bodyStyle(setting);
  const box = mm(4);
  const numbered = style.size * (items.length > 9 ? 1.9 : 1.4);
  const indent = { bullets: style.size, numbers: numbered, ticks: box + 5 }[marker];
  const markerShape = (item: number, x: number, middle: number): Shape => {
    if (marker === "bullets") return { type: "circle", x: x + 2.5, y: middle + 0.5, radius: 1.2, fill: ACCENT };
    if (marker === "ticks")
      return { type: "rect", x: x + 0.3, y: middle - box / 2, width: box, height: box, stroke: INK };
    const { size } = style;
    return { type: "text", text: `${item + 1}`, x, y: middle + size * 0.29, size, face: "bold", fill: ACCENT };
  };
  return items.flatMap((text, item) => {
    const lines = setLines(text, style, setting.width - indent, setting.measure).map((line, index) => ({
      ...line,
      draw(out: Shape[], x: number, y: number, height: number): void {
        if (index === 0) out.push(markerShape(item, x, y + line.height / 2));
        line.draw(out, x + indent, y, height);
      },
    }));
    const between = marker === "ticks" ? 3.5 : setting.gap * 0.3;
    return keptTogether(lines, item === 0 ? setting.gap * 0.6 : between);
  });
}
