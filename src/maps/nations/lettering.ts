import { at } from "../../engine/at.ts";
import { lowest, sum } from "../../engine/lists.ts";
import type { NationsSetup } from "../../engine/nations/setup.ts";
import type { Point, Rectangle, Shape, TextStyle } from "../../print/drawing.ts";
import { ACCENT } from "../../print/palette.ts";
import { boxAround, centreOf, distance, encloses, grow, round } from "../ink/geometry.ts";
import type { View } from "./country.ts";
import { gridOver } from "./grid.ts";
import type { Piece } from "./scenery.ts";
import { cutShort, wholeLines } from "./short-names.ts";
import type { StationGround } from "./stations.ts";

const NAME_WIDTH = 135;

/** Each nation's name across its own ground, as large as will go. One with no room at all is left out. */
export function letterNations(setup: NationsSetup, view: View, ground: StationGround): (Piece | undefined)[] {
  const { bounds, taken, routes, measure, points, typeSize } = ground;
  const { districts, coast, grain } = view.country;
  return setup.nations.map(({ name, cities }, nation) => {
    const own = cities.map((city) => at(points, city));
    const heart = { x: sum(own.map(({ x }) => x)) / own.length, y: sum(own.map(({ y }) => y)) / own.length };
    const isHome = (point: Point): boolean => at(setup.cities, districts.cityAt(view.toSurvey(point))).owner === nation;
    const spots = gridOver(boxAround(heart, 260 * grain * view.zoom), 6).points.filter(isHome);
    const choices = [1.65, 1.4, 1.15, 0.95].flatMap((times, smaller) => {
      const size = Math.max(7, Math.round(typeSize * times));
      const style: TextStyle = { size, face: "caps", tracking: round(size * (smaller < 2 ? 0.16 : 0.08)) };
      const whole = wholeLines(name, style, NAME_WIDTH * (size / 14), 2, measure);
      const lines = whole ?? (smaller < 3 ? [] : [cutShort(name, style, 80, measure)]);
      if (lines.length === 0) return [];
      const width = Math.max(...lines.map((line) => measure(line, style)));
      return spots
        .map((spot) => ({ style, lines, smaller, box: boxAround(spot, width, lines.length * size) }))
        .filter(({ box }) => encloses(bounds, box) && taken.isFree(grow(box, 1)));
    });
    const cost = ({ box, smaller }: { readonly box: Rectangle; readonly smaller: number }): number => {
      const middle = centreOf(box);
      const ends = [box.x, middle.x, box.x + box.width].map((x) => ({ x, y: middle.y }));
      const astray = sum(ends.map((end) => (isHome(end) ? 0 : 45) + (coast.inland(view.toSurvey(end)) > 0 ? 0 : 10)));
      return smaller * 17 + routes.crowding(grow(box, 2)) * 14 + astray + distance(middle, heart) * 0.3;
    };
    const [best] = lowest(choices, cost);
    if (!best) return undefined;
    const { box, lines, style } = best;
    taken.take(grow(box, 2));
    const shapes = lines.map((text, line): Shape => {
      const place = { x: round(box.x + box.width / 2), y: round(box.y + style.size * (0.8 + line)) };
      return { type: "text", text, ...place, ...style, fill: ACCENT, anchor: "middle", halo: 1.2 };
    });
    return { box, shapes };
  });
}
