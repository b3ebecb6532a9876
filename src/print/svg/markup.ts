import type { GroupShape, Paint, Shape, TextShape } from "../drawing.ts";
import { INK } from "../palette.ts";
import { round, rounded } from "../round.ts";

export interface Pen {
  text(shape: TextShape): string;
  /** The stamps drawn so far. Later uses refer back to the first. */
  readonly stamped: Set<string>;
  /** Turns a link within the campaign into one that works from this page. Without it there are no links. */
  readonly link?: (href: string) => string;
}

export function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** What the root element sets for every shape within it. */
export const INHERITED = 'fill="none" stroke-width=".5" stroke-linecap="round" stroke-linejoin="round"';

export function shapesMarkup(shapes: readonly Shape[], pen: Pen): string {
  let markup = "";
  for (const shape of shapes) markup += shapeMarkup(shape, pen);
  return markup;
}

function shapeMarkup(shape: Shape, pen: Pen): string {
  switch (shape.type) {
    case "text":
      return shape.text === "" ? "" : pen.text(shape);
    case "group":
      return groupMarkup(shape, pen);
    case "stamp": {
      const { id, shapes } = shape.stamp;
      const transform = `translate(${rounded(shape.x)} ${rounded(shape.y)})scale(${rounded(shape.scale)})`;
      if (pen.stamped.has(id)) return `<use href="#${id}" transform="${transform}"/>`;
      pen.stamped.add(id);
      return `<g transform="${transform}"><g id="${id}">${shapesMarkup(shapes, pen)}</g></g>`;
    }
    case "path":
      return `<path d="${escapeXml(shape.d.replace(/(\.\d\d)\d+(?![\de])/g, "$1"))}"${paintOf(shape)}/>`;
    case "line": {
      const d = `M${rounded(shape.x1)} ${rounded(shape.y1)}L${rounded(shape.x2)} ${rounded(shape.y2)}`;
      return `<path d="${d}"${paintOf({ ...shape, stroke: shape.stroke ?? INK })}/>`;
    }
    case "circle":
      return `<circle cx="${rounded(shape.x)}" cy="${rounded(shape.y)}" r="${rounded(shape.radius)}"${paintOf(shape)}/>`;
    case "rect": {
      const box = `x="${rounded(shape.x)}" y="${rounded(shape.y)}" width="${rounded(shape.width)}" height="${rounded(shape.height)}"`;
      return `<rect ${box}${shape.radius ? ` rx="${rounded(shape.radius)}"` : ""}${paintOf(shape)}/>`;
    }
  }
}

function paintOf({ fill, stroke, lineWidth = 0.5, dash, evenOdd }: Paint): string {
  let paint = fill ? ` fill="${fill}"` : "";
  if (evenOdd) paint += ' fill-rule="evenodd"';
  if (stroke) paint += ` stroke="${stroke}"`;
  if (stroke && lineWidth !== 0.5) paint += ` stroke-width="${rounded(lineWidth)}"`;
  if (stroke && dash) paint += ` stroke-dasharray="${dash.map(round).join(" ")}"`;
  return paint;
}

/** An id made from the path itself, so that two drawings on one page can never take each other's clip. */
function clipId(path: string): string {
  let hash = 2166136261;
  for (let index = 0; index < path.length; index++) hash = Math.imul(hash ^ path.charCodeAt(index), 16777619);
  return `clip-${(hash >>> 0).toString(36)}`;
}

function groupMarkup(group: GroupShape, pen: Pen): string {
  const { x = 0, y = 0, scale = 1, rotate = 0, clip, href, label, className, data = {} } = group;
  const transform = [
    x || y ? `translate(${rounded(x)} ${rounded(y)})` : "",
    rotate ? `rotate(${rounded(rotate)})` : "",
    scale === 1 ? "" : `scale(${Math.round(scale * 1e5) / 1e5})`,
  ].join("");
  let attributes = transform ? ` transform="${transform}"` : "";
  if (className) attributes += ` class="${escapeXml(className)}"`;
  for (const [name, value] of Object.entries(data)) attributes += ` data-${name}="${escapeXml(value)}"`;
  let inside = shapesMarkup(group.shapes, pen);
  if (clip) {
    const id = clipId(clip);
    inside = `<clipPath id="${id}"><path d="${escapeXml(clip)}"/></clipPath><g clip-path="url(#${id})">${inside}</g>`;
  }
  if (label && pen.link) inside = `<title>${escapeXml(label)}</title>${inside}`;
  if (!href || !pen.link) return `<g${attributes}>${inside}</g>`;
  return `<a href="${escapeXml(pen.link(href))}" aria-label="${escapeXml(label ?? "")}"${attributes}>${inside}</a>`;
}
