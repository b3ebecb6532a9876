import {
  type Measure,
  type Point,
  type Rectangle,
  type Shape,
  SMALLEST_TYPE,
  type TextStyle,
} from "../../print/drawing.ts";
import { type Colour, GREY, INK } from "../../print/palette.ts";
import type { Size } from "../../print/paper.ts";
import { round } from "../../print/round.ts";
import { between, boxAround, distance, encloses, grow, heading, nearestIn, resample } from "./geometry.ts";
import { polyline } from "./lines.ts";
import { emptySpace, type Space } from "./space.ts";
import { wrap } from "./wrap.ts";

export interface LabelRequest {
  readonly text: string;
  readonly at: Point;
  readonly style: TextStyle;
  readonly fill?: Colour;
  /** Half the width of the symbol at `at`, which the label stands beside. Without it, the label is centred on `at`. */
  readonly clearance?: number;
  /** Longer text wraps. Defaults to 84. */
  readonly maxWidth?: number;
  /** Printed in place of a name that needs over three lines or finds no room nearby: its number in a list. */
  readonly key?: string;
  /** Left out if there is no room nearby. Any other label goes as far as it must, with a leader line. */
  readonly optional?: boolean;
  /** Added to the cost of a position, where 1 is about a point farther away. */
  readonly cost?: (box: Rectangle) => number;
}

export interface PlacedLabel {
  readonly box: Rectangle;
  readonly shapes: readonly Shape[];
  /** Whether the request's `key` was printed, so that its name must be listed elsewhere. */
  readonly keyed: boolean;
}

export interface LabelGround {
  readonly bounds: Rectangle;
  /** Never covered. Include every symbol that a label stands beside. */
  readonly obstacles: readonly Rectangle[];
  /** Roads, rivers and shores: crossed only when that is the lesser evil. */
  readonly lines?: readonly (readonly Point[])[];
  readonly measure: Measure;
}

interface Setting extends Size {
  readonly lines: readonly string[];
  readonly style: TextStyle;
  readonly keyed: boolean;
  readonly cost: number;
}

interface Choice {
  readonly setting: Setting;
  readonly box: Rectangle;
  readonly cost: number;
}

const LEADING = 1.08;
const NEAR_GAPS = [1, 4, 9];
const FAR_STEP = 7;
/** Sides of a symbol, best first, as steps east and south. */
const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
  [1, -0.6],
  [1, 0.6],
  [-1, -0.6],
  [-1, 0.6],
  [0.5, 1],
  [-0.5, 1],
  [0.5, -1],
  [-0.5, -1],
] as const;

function settingOf(
  text: string,
  style: TextStyle,
  width: number,
  measure: Measure,
  keyed: boolean,
  cost: number,
): Setting {
  const lines = wrap(text, style, width, measure);
  const widest = Math.max(...lines.map((line) => measure(line, style)));
  const cutsWord = lines.join(" ").split(/\s+/).length > text.trim().split(/\s+/).length;
  const height = style.size * LEADING * lines.length;
  return { lines, style, keyed, width: widest, height, cost: cost + (lines.length - 1) * 4 + (cutsWord ? 40 : 0) };
}

/** The ways to set a name: as asked, smaller, and on narrower lines. */
function settingsOf({ text, style, maxWidth = 84, key }: LabelRequest, measure: Measure): Setting[] {
  const sizes = new Set([style.size, Math.max(SMALLEST_TYPE, style.size - 1), SMALLEST_TYPE]);
  const widths = text.includes(" ") ? [maxWidth, maxWidth * 0.6] : [maxWidth];
  return [...sizes]
    .flatMap((size) =>
      widths.map((width) => settingOf(text, { ...style, size }, width, measure, false, (style.size - size) * 12)),
    )
    .filter((setting) => key === undefined || setting.lines.length <= 3);
}

function cheapest(
  request: LabelRequest,
  settings: readonly Setting[],
  gaps: readonly number[],
  fits: (box: Rectangle) => boolean,
  lines: Space,
): Choice | undefined {
  let best: Choice | undefined;
  const consider = (setting: Setting, centre: Point, base: number): void => {
    if (best && base >= best.cost) return;
    const box = boxAround(centre, setting.width, setting.height);
    if (!fits(box)) return;
    const cost = base + lines.crowding(box) * 2 + (request.cost?.(box) ?? 0);
    if (!best || cost < best.cost) best = { setting, box, cost };
  };
  const { at, clearance } = request;
  for (const setting of settings) {
    if (clearance === undefined) consider(setting, at, setting.cost);
    for (const gap of gaps) {
      const reachX = clearance === undefined ? gap * 2 : clearance + gap + 0.6 + setting.width / 2;
      const reachY = clearance === undefined ? gap * 2 : clearance + gap + setting.height / 2;
      for (const [rank, [east, south]] of SIDES.entries()) {
        consider(setting, { x: at.x + east * reachX, y: at.y + south * reachY }, setting.cost + gap * 2.5 + rank * 0.5);
      }
    }
  }
  return best;
}

function draw(request: LabelRequest, { setting, box }: Choice): Shape[] {
  const { at, clearance, fill = INK } = request;
  const { style } = setting;
  const shapes = setting.lines.map((text, line): Shape => {
    const y = round(box.y + style.size * (0.8 + line * LEADING));
    return { type: "text", text, x: round(box.x + box.width / 2), y, ...style, fill, anchor: "middle", halo: 1.3 };
  });
  const nearest = nearestIn(box, at);
  if (clearance === undefined || distance(at, nearest) < clearance * 1.42 + 8) return shapes;
  const way = heading(at, nearest);
  const leader = [{ x: at.x + way.x * clearance, y: at.y + way.y * clearance }, between(at, nearest, 0.96)];
  return [{ type: "path", d: polyline(leader), stroke: GREY, lineWidth: 0.4 }, ...shapes];
}

/**
 * Places labels in the order given, so put the most important first. None overlaps another or an obstacle, or
 * leaves the bounds. Only an optional label comes back undefined; a map with no room for any other is an error.
 */
export function placeLabels(requests: readonly LabelRequest[], ground: LabelGround): (PlacedLabel | undefined)[] {
  const { bounds, measure } = ground;
  const taken = emptySpace(ground.obstacles);
  const lines = emptySpace(
    (ground.lines ?? []).flatMap((line) => resample(line, 3).map((point) => boxAround(point, 1))),
  );
  const fits = (box: Rectangle): boolean => encloses(bounds, box) && taken.isFree(box);
  return requests.map((request) => {
    let settings = settingsOf(request, measure);
    let choice = cheapest(request, settings, NEAR_GAPS, fits, lines);
    if (!choice && request.key !== undefined) {
      settings = [settingOf(request.key, request.style, bounds.width, measure, true, 0)];
      choice = cheapest(request, settings, NEAR_GAPS, fits, lines);
    }
    if (!choice && request.optional) return undefined;
    for (let gap = 2 * FAR_STEP; !choice && gap < bounds.width + bounds.height; gap += FAR_STEP) {
      choice = cheapest(request, settings, [gap], fits, lines);
    }
    if (!choice) throw new RangeError(`The map has no room for the name "${request.text}"`);
    taken.take(grow(choice.box, 1.2));
    return { box: choice.box, shapes: draw(request, choice), keyed: choice.setting.keyed };
  });
}
