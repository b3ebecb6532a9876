import { at } from "../../engine/at.ts";
import { range } from "../../engine/lists.ts";
import type { NationsSetup } from "../../engine/nations/setup.ts";
import type { Relation } from "../../engine/nations/tables/diplomacy.ts";
import { type Drawing, type Measure, type Shape, SMALLEST_TYPE, type TextStyle } from "../../print/drawing.ts";
import { ACCENT, GREY, HAIRLINE, INK, SHADE, TINT, WHITE } from "../../print/palette.ts";
import { mm, type Size } from "../../print/paper.ts";
import { round } from "../ink/geometry.ts";
import { relationMark } from "./relation-marks.ts";
import { cutShort, initialsOf, wholeLines } from "./short-names.ts";

export type RelationOf = (a: number, b: number) => Relation;

const LARGEST_CELL = mm(27);
const LONGEST_NAME = 84;
const GAP = 5;
/** Cells this wide have room to name their own pair. */
const ROOMY_CELL = 34;

/** Every pair neutral, but for the war that a hot start opens with. */
export function openingRelations({ openingWar }: NationsSetup): RelationOf {
  return (a, b) => (openingWar?.includes(a) && openingWar.includes(b) ? "war" : "neutral");
}

export interface ChartAxes {
  readonly cell: number;
  /** Where the first row and column begin. */
  readonly left: number;
  readonly top: number;
  readonly size: Size;
  readonly shapes: readonly Shape[];
}

/** The names of `rows` down the side and of `columns` along the top, upright if they fit and otherwise turned. */
export function chartAxes(
  setup: NationsSetup,
  { rows, columns }: { readonly rows: readonly number[]; readonly columns: readonly number[] },
  room: Size,
  measure: Measure,
): ChartAxes {
  const initials = initialsOf(setup);
  const names = setup.nations.map(({ name }) => name);
  const style: TextStyle = { size: room.width / rows.length > 40 ? 10 : 8.5, face: "caps" };
  const longest = Math.min(LONGEST_NAME, room.width / 4);
  const left = round(Math.min(longest, Math.max(...names.map((name) => measure(name, style)))) + GAP + 1);
  const cellUnder = (top: number): number =>
    Math.floor(Math.min(LARGEST_CELL, (room.width - left - 1) / columns.length, (room.height - top - 1) / rows.length));
  const uprightTop = 2 * style.size + GAP + 1;
  const upright = columns.every((nation) =>
    wholeLines(at(names, nation), style, cellUnder(uprightTop) - 4, 2, measure),
  );
  const top = upright ? uprightTop : left;
  const cell = cellUnder(top);

  const setName = (nation: number, width: number, depth: number): { lines: string[]; type: TextStyle } => {
    const small: TextStyle = { size: SMALLEST_TYPE };
    for (const type of [style, small]) {
      const lines = wholeLines(at(names, nation), type, width, Math.max(1, Math.floor(depth / type.size)), measure);
      if (lines) return { lines, type };
    }
    return { lines: [cutShort(`${at(initials, nation)}: ${at(names, nation)}`, small, width, measure)], type: small };
  };
  const centred = (index: number, lines: number, line: number, size: number): number =>
    (index + 0.5) * cell + (line - (lines - 1) / 2) * size + size * 0.27;
  const side = rows.flatMap((nation, row) => {
    const { lines, type } = setName(nation, left - GAP, cell - 3);
    return lines.map((text, line): Shape => {
      const y = round(top + centred(row, lines.length, line, type.size));
      return { type: "text", text, x: left - GAP, y, ...type, anchor: "end" };
    });
  });
  const head = columns.flatMap((nation, column) => {
    const { lines, type } = upright ? setName(nation, cell - 4, top - GAP) : setName(nation, top - GAP, cell - 3);
    return lines.map((text, line): Shape => {
      if (upright) {
        const y = top - GAP - (lines.length - 1 - line) * type.size;
        return { type: "text", text, x: round(left + (column + 0.5) * cell), y, ...type, anchor: "middle" };
      }
      const x = round(left + centred(column, lines.length, line, type.size));
      return { type: "text", text, x, y: top - GAP, ...type, rotate: -90 };
    });
  });
  const size = { width: left + columns.length * cell + 1, height: top + rows.length * cell + 1 };
  return { cell, left, top, size, shapes: [...side, ...head] };
}

/** A triangle with one cell for each pair of nations. Those of ring neighbours have a heavier edge. */
export function diplomacyChart(setup: NationsSetup, relation: RelationOf, room: Size, measure: Measure): Drawing {
  const count = setup.nations.length;
  const columns = range(count - 1);
  const axes = chartAxes(setup, { rows: columns.map((column) => column + 1), columns }, room, measure);
  const { cell, left, top } = axes;
  const initials = initialsOf(setup);
  const box = (row: number, column: number, wide = 1, tall = 1) =>
    ({
      type: "rect",
      x: round(left + column * cell),
      y: round(top + row * cell),
      width: wide * cell,
      height: tall * cell,
    }) as const;

  const ground = columns.flatMap((row): Shape[] => [
    ...(row < count - 2 ? [{ ...box(row, row + 1, count - 2 - row), fill: SHADE }] : []),
    { ...box(row, 0, row + 1), fill: cell < ROOMY_CELL && row % 2 === 1 ? TINT : WHITE },
  ]);
  const rules = columns.flatMap((line): Shape[] => [
    { ...box(line, 0, line + 1), stroke: HAIRLINE },
    { ...box(line, line, 1, count - 1 - line), stroke: HAIRLINE },
  ]);
  const neighbours = [...columns.map((row) => box(row, row)), box(count - 2, 0)].map(
    (edge): Shape => ({ ...edge, stroke: INK, lineWidth: 1.1 }),
  );
  const contents = columns.flatMap((row) =>
    range(row + 1).flatMap((column): Shape[] => {
      const { x, y } = box(row, column);
      const mark = relationMark(
        relation(row + 1, column),
        { x: x + cell / 2, y: y + cell * 0.54 },
        Math.min(30, cell * 0.66),
      );
      if (cell < ROOMY_CELL) return mark;
      const text = `${at(initials, row + 1)} · ${at(initials, column)}`;
      return [{ type: "text", text, x: x + 3, y: y + 8.5, size: SMALLEST_TYPE, fill: GREY }, ...mark];
    }),
  );
  // Far down a large chart the names along the top are out of sight, so each column is named again where it starts.
  const reminders = (cell < ROOMY_CELL && cell > 13 ? columns.slice(1) : []).map((column): Shape => {
    const place = { x: round(left + (column + 0.5) * cell), y: round(top + column * cell - 4) };
    return {
      type: "text",
      text: at(initials, column),
      ...place,
      size: SMALLEST_TYPE,
      face: "bold",
      fill: ACCENT,
      anchor: "middle",
    };
  });
  return { ...axes.size, shapes: [...ground, ...rules, ...neighbours, ...contents, ...reminders, ...axes.shapes] };
}
