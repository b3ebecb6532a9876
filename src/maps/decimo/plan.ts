import { at } from "../../engine/at.ts";
import type { Measure, Point } from "../../print/drawing.ts";
import { boxAround, grow } from "../ink/geometry.ts";
import type { PlacedLabel } from "../ink/labels.ts";
import { emptySpace } from "../ink/space.ts";
import { type Planted, plantCountry } from "./country.ts";
import { compassPiece, titlePiece } from "./furniture.ts";
import { type Geography, geographyOf, raceOf } from "./geography.ts";
import { type LandmarkName, nameLandmarks } from "./landmark-names.ts";
import { seatMarks, seatSize } from "./marks.ts";
import { nameRaces, nameTribans } from "./names.ts";
import { seamsOf } from "./pages.ts";
import type { Piece } from "./piece.ts";
import { connectingLines, roadsOf } from "./roads.ts";
import type { MapSubject } from "./subject.ts";

type Lines = readonly (readonly Point[])[];

/** Where every line, town and name goes. It is made once, and every page and picture of the map is a view of it. */
export interface Plan {
  readonly subject: MapSubject;
  readonly measure: Measure;
  readonly geography: Geography;
  readonly borders: Lines;
  readonly raceBorders: Lines;
  readonly roads: Lines;
  readonly links: Lines;
  readonly towns: readonly Piece[];
  readonly title: Piece;
  readonly compass: Piece;
  readonly tribanNames: readonly PlacedLabel[];
  readonly raceNames: readonly PlacedLabel[];
  readonly landmarkNames: readonly LandmarkName[];
  /** The symbols for each kind of country, which are drawn when first asked for. */
  country(): readonly Planted[];
}

const RACE_TYPE_SIZES = [17, 15, 13, 11];

export function planMap(subject: MapSubject, measure: Measure): Plan {
  const { land } = subject;
  const geography = geographyOf(land);
  const marches = geography.boundaries.filter(({ right }) => right >= 0);
  const between = (sameRace: boolean): Lines =>
    marches
      .filter(({ left, right }) => (raceOf(land, left) === raceOf(land, right)) === sameRace)
      .map(({ points }) => points);
  const roads = roadsOf(geography, subject.routes);
  const links = connectingLines(geography);
  const towns = subject.tribans.map((triban, index): Piece => {
    const seat = at(geography.seats, index);
    return { box: boxAround(seat, seatSize(triban)), shapes: seatMarks(seat, triban) };
  });
  const title = titlePiece(subject, geography, measure);
  const seams = seamsOf(geography.pages);
  const compass = compassPiece(geography, title.box, [...seams, ...towns.map(({ box }) => grow(box, 16))]);
  const fixed = [...towns, title, compass].map(({ box }) => box);
  const rivers = geography.rivers.map(({ points }) => points);
  const lines = [...geography.boundaries.map(({ points }) => points), ...rivers, ...roads, ...links];
  const lettering = { geography, measure, lines, obstacles: [...seams, ...fixed] };
  const tribanNames = nameTribans(
    subject,
    subject.tribans.map((triban) => seatSize(triban) / 2),
    lettering,
  );
  lettering.obstacles.push(...tribanNames.map(({ box }) => box));
  const raceNames = nameRaces(subject, lettering, RACE_TYPE_SIZES);
  lettering.obstacles.push(...raceNames.map(({ box }) => box));
  const landmarkNames = nameLandmarks(subject, {
    ...lettering,
    lines: [...geography.lakes, ...rivers, ...roads, ...between(false)],
  });
  let country: readonly Planted[] | undefined;
  return {
    subject,
    measure,
    geography,
    borders: between(true),
    raceBorders: between(false),
    roads,
    links,
    towns,
    title,
    compass,
    tribanNames,
    raceNames,
    landmarkNames,
    country(): readonly Planted[] {
      const written = [...tribanNames, ...raceNames]
        .map(({ box }) => box)
        .concat(landmarkNames.flatMap(({ letters }) => letters));
      country ??= plantCountry(geography, roads, emptySpace([...fixed, ...written]));
      return country;
    },
  };
}
