import { type Dice, fraction } from "../../engine/chance/dice.ts";
import type { Point, Rectangle } from "../../print/drawing.ts";

/**
 * Points about `spacing` apart over `area`, in no visible rows, from north to south: where to stand symbols.
 * Only places `near` what is wanted are rolled for, which saves time on a large map.
 */
export function scatter(area: Rectangle, spacing: number, dice: Dice, near?: (place: Point) => boolean): Point[] {
  const points: Point[] = [];
  const rise = spacing * 0.8;
  for (let row = 0; row * rise < area.height; row++) {
    for (let x = (row % 2) * spacing * 0.5; x < area.width; x += spacing) {
      if (near && !near({ x: area.x + x, y: area.y + (row + 0.35) * rise })) continue;
      points.push({
        x: area.x + x + (fraction(dice) - 0.5) * spacing * 0.6,
        y: area.y + (row + fraction(dice) * 0.7) * rise,
      });
    }
  }
  return points.sort((a, b) => a.y - b.y);
}
