import type { Drawing, GroupShape, Measure, Paint, Shape, TextShape } from "../drawing.ts";
import { type Colour, INK, WHITE } from "../palette.ts";
import { round } from "../round.ts";
import { anchorShift } from "../text-anchor.ts";
import type { FontKey } from "../type/type-case.ts";
import type { GlyphEncoder } from "./glyph-encoder.ts";
import { pathOperators, roundedRectOperators } from "./path-operators.ts";

/** What is set in the PDF now, so that nothing is set twice. */
interface State {
  fill?: Colour;
  stroke?: Colour;
  lineWidth?: number;
  dash: string;
  font?: FontKey;
  size?: number;
  tracking: number;
  rise: number;
}

function colourOperands(colour: Colour): string {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5].map((at) => Math.round(Number.parseInt(digits.slice(at, at + 2), 16) / 0.255) / 1000).join(" ");
}

/** Sine and cosine differ in their last bits between engines; five places do not. */
function turn(degrees: number, scale: number): [cosine: number, sine: number] {
  const radians = (degrees * Math.PI) / 180;
  return [Math.round(Math.cos(radians) * scale * 1e5) / 1e5, Math.round(Math.sin(radians) * scale * 1e5) / 1e5];
}

/** One page's shapes as a PDF content stream. */
export class PageContent {
  readonly fonts = new Set<FontKey>();
  operators: string;
  private state: State = { dash: "", tracking: 0, rise: 0 };
  private readonly glyphs: GlyphEncoder;
  private readonly measure: Measure;
  private readonly colours = new Map<Colour, string>();

  constructor(page: Drawing, glyphs: GlyphEncoder, measure: Measure) {
    this.glyphs = glyphs;
    this.measure = measure;
    this.operators = `1 0 0 -1 0 ${page.height} cm 1 J 1 j\n`;
    for (const shape of page.shapes) this.draw(shape);
  }

  private draw(shape: Shape): void {
    if (shape.type === "text") this.text(shape);
    else if (shape.type === "line") {
      this.setStroke(shape.stroke ?? INK, shape);
      this.operators += `${round(shape.x1)} ${round(shape.y1)} m ${round(shape.x2)} ${round(shape.y2)} l S\n`;
    } else if (shape.type === "group") this.group(shape);
    else if (!shape.fill && !shape.stroke) return;
    else if (shape.type === "path") this.paint(pathOperators(shape.d), shape);
    else if (shape.type === "circle") {
      const { x, y, radius } = shape;
      this.paint(roundedRectOperators(x - radius, y - radius, 2 * radius, 2 * radius, radius), shape);
    } else {
      const { x, y, width, height, radius } = shape;
      const plain = `${round(x)} ${round(y)} ${round(width)} ${round(height)} re `;
      const corner = Math.min(radius ?? 0, width / 2, height / 2);
      this.paint(corner > 0 ? roundedRectOperators(x, y, width, height, corner) : plain, shape);
    }
  }

  private group({ shapes, x = 0, y = 0, scale = 1, rotate = 0, clip }: GroupShape): void {
    const outer = { ...this.state };
    const [cosine, sine] = turn(rotate, scale);
    this.operators += `q ${cosine} ${sine} ${-sine} ${cosine} ${round(x)} ${round(y)} cm\n`;
    if (clip) this.operators += `${pathOperators(clip)}W n\n`;
    for (const shape of shapes) this.draw(shape);
    this.operators += "Q\n";
    this.state = outer;
  }

  private paint(path: string, paint: Paint): void {
    if (path === "") return;
    if (paint.fill) this.setFill(paint.fill);
    if (paint.stroke) this.setStroke(paint.stroke, paint);
    const operator = paint.fill ? (paint.stroke ? "B" : "f") + (paint.evenOdd ? "*" : "") : "S";
    this.operators += `${path}${operator}\n`;
  }

  private text(shape: TextShape): void {
    if (shape.text === "") return;
    const shift = anchorShift(shape, this.measure);
    let matrix = `1 0 0 -1 ${round(shape.x + shift)} ${round(shape.y)}`;
    if (shape.rotate) {
      const [cosine, sine] = turn(shape.rotate, 1);
      matrix = `${cosine} ${sine} ${sine} ${-cosine} ${round(shape.x + shift * cosine)} ${round(shape.y + shift * sine)}`;
    }
    if (shape.halo) {
      this.setStroke(WHITE, { lineWidth: 2 * shape.halo });
      // An empty ActualText keeps the halo out of searches and copied text.
      this.operators += "/Span <</ActualText ()>> BDC 1 Tr ";
      this.show(shape, matrix);
      this.operators += "0 Tr EMC\n";
    }
    this.setFill(shape.fill ?? INK);
    this.show(shape, matrix);
  }

  private show({ text, size, face = "regular", tracking = 0 }: TextShape, matrix: string): void {
    const { state } = this;
    let operators = `BT ${matrix} Tm `;
    if (tracking !== state.tracking) operators += `${round(tracking)} Tc `;
    state.tracking = tracking;
    for (const { font, rise, show } of this.glyphs.runs(text, face)) {
      if (font !== state.font || size !== state.size) {
        operators += `/${font} ${round(size)} Tf `;
        this.fonts.add(font);
      }
      if (rise * size !== state.rise) operators += `${round((rise * size) / 1000)} Ts `;
      state.font = font;
      state.size = size;
      state.rise = rise * size;
      operators += `[${show}]TJ `;
    }
    this.operators += `${operators}ET\n`;
  }

  private operandsOf(colour: Colour): string {
    const operands = this.colours.get(colour) ?? colourOperands(colour);
    this.colours.set(colour, operands);
    return operands;
  }

  private setFill(fill: Colour): void {
    if (fill !== this.state.fill) this.operators += `${this.operandsOf(fill)} rg `;
    this.state.fill = fill;
  }

  private setStroke(stroke: Colour, { lineWidth = 0.5, dash }: Paint): void {
    const { state } = this;
    const pattern = dash ? dash.map(round).join(" ") : "";
    if (stroke !== state.stroke) this.operators += `${this.operandsOf(stroke)} RG `;
    if (lineWidth !== state.lineWidth) this.operators += `${round(lineWidth)} w `;
    if (pattern !== state.dash) this.operators += `[${pattern}] 0 d `;
    state.stroke = stroke;
    state.lineWidth = lineWidth;
    state.dash = pattern;
  }
}
