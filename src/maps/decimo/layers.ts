import type { Rectangle, Shape } from "../../print/drawing.ts";
import type { Colour } from "../../print/palette.ts";
import { boundsOf, grow, overlaps } from "../ink/geometry.ts";
import { ringsPath } from "../ink/rings.ts";
import { lake, seaAndLand } from "../ink/shore.ts";
import { borderMarks, linkMarks, raceBorderMarks, roadMarks, wasteMarks } from "./marks.ts";
import { linesIn, ringsIn, seenIn } from "./piece.ts";
import type { Plan } from "./plan.ts";
import { drawRiver } from "./rivers.ts";

// Each layer of the map as seen through a window, in the order that they are drawn.

export function groundLayer({ geography, wastes }: Plan, window: Rectangle, riverInk?: Colour): Shape[] {
  const shores = ringsIn(window, geography.shores);
  const outline = ringsPath(shores);
  const rivers = geography.rivers.filter(({ points }) => overlaps(window, grow(boundsOf(points), 2)));
  return [
    seaAndLand(shores, window),
    ...wasteMarks(ringsIn(window, wastes)),
    ...(outline === ""
      ? []
      : [{ type: "group", clip: outline, shapes: rivers.map((river) => drawRiver(river, riverInk)) } as const]),
    ...linesIn(window, geography.lakes).flatMap((shore) => lake(shore)),
  ];
}

export function borderLayer(plan: Plan, window: Rectangle): Shape[] {
  return [
    ...borderMarks(linesIn(window, plan.borders)),
    ...raceBorderMarks(linesIn(window, plan.raceBorders)),
    ...linkMarks(linesIn(window, plan.links)),
  ];
}

/** Everything but the names. */
export function pictureLayers(plan: Plan, window: Rectangle): Shape[] {
  return [
    ...groundLayer(plan, window),
    ...seenIn(window, plan.country()),
    ...borderLayer(plan, window),
    ...roadMarks(linesIn(window, plan.roads)),
    ...seenIn(window, plan.towns),
  ];
}
