import type { Point, Shape } from "../../print/drawing.ts";
import { ACCENT, type Colour, GREY, INK, WHITE } from "../../print/palette.ts";
import { round } from "../ink/geometry.ts";
import { polyline } from "../ink/lines.ts";
import { type Ring, ringsPath } from "../ink/rings.ts";
import { city, ruin, town } from "../ink/towns.ts";
import type { MapTriban } from "./subject.ts";

// How each thing is drawn, on the map and in its key alike.

type Lines = readonly (readonly Point[])[];

const RACE_BAND: Colour = "#dcc3ba";
const WILD_WASH: Colour = "#e2dcd0";

function strokes(lines: Lines, ...paints: readonly { stroke: Colour; lineWidth: number; dash?: number[] }[]): Shape[] {
  const d = lines.map((line) => polyline(line)).join("");
  return d === "" ? [] : paints.map((paint) => ({ type: "path", d, ...paint }));
}

export function borderMarks(lines: Lines): Shape[] {
  return strokes(lines, { stroke: WHITE, lineWidth: 2.2 }, { stroke: INK, lineWidth: 1.05, dash: [0.01, 2.3] });
}

export function raceBorderMarks(lines: Lines): Shape[] {
  return strokes(
    lines,
    { stroke: RACE_BAND, lineWidth: 4.6 },
    { stroke: INK, lineWidth: 0.85, dash: [4.2, 2.2, 0.01, 2.2] },
  );
}

export function roadMarks(lines: Lines): Shape[] {
  return strokes(
    lines,
    { stroke: ACCENT, lineWidth: 2.5 },
    { stroke: WHITE, lineWidth: 1.3 },
    { stroke: ACCENT, lineWidth: 1.1, dash: [2.2, 4.6] },
  );
}

export function linkMarks(lines: Lines): Shape[] {
  return strokes(lines, { stroke: WHITE, lineWidth: 2.2 }, { stroke: GREY, lineWidth: 0.8, dash: [5, 2.2] });
}

export function wildMarks(rings: readonly Ring[]): Shape[] {
  return rings.length === 0 ? [] : [{ type: "path", d: ringsPath(rings), fill: WILD_WASH, evenOdd: true }];
}

type Standing = Pick<MapTriban, "tradeCentre" | "desolate">;

/** How wide a triban's town is drawn. */
export function seatSize({ tradeCentre, desolate }: Standing): number {
  return tradeCentre ? 20 : desolate ? 11 : 10;
}

/** A trade centre stands in a ring, whether it thrives or lies in ruins. */
export function seatMarks(centre: Point, standing: Standing, size = seatSize(standing)): Shape[] {
  const place = { x: round(centre.x), y: round(centre.y) };
  if (!standing.tradeCentre) {
    return [
      { type: "circle", ...place, radius: round(size * 0.55), fill: WHITE },
      ...(standing.desolate ? ruin(centre, size, GREY) : town(centre, size)),
    ];
  }
  return [
    { type: "circle", ...place, radius: round(size / 2 - 0.5), fill: WHITE, stroke: ACCENT, lineWidth: 1.1 },
    ...(standing.desolate
      ? ruin(centre, size * 0.55, GREY)
      : city({ x: centre.x, y: centre.y - size * 0.06 }, size * 0.66)),
  ];
}
