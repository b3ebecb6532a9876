import { at } from "../../../engine/at.ts";
import { range } from "../../../engine/lists.ts";
import { armyDivisor } from "../../../engine/nations/play/board.ts";
import type { Element } from "../../../engine/nations/setup.ts";
import { RECRUITS, SCORE } from "../../../engine/nations/tables/base-campaign.ts";
import { TROOPS } from "../../../engine/nations/troops.ts";
import { cutShort, initialsOf } from "../../../maps/nations/short-names.ts";
import type { Block, Cell, InlineSymbol, Sheet } from "../../../print/blocks.ts";
import type { Shape } from "../../../print/drawing.ts";
import { ACCENT, HAIRLINE } from "../../../print/palette.ts";
import { mm } from "../../../print/paper.ts";
import { round } from "../../../print/round.ts";
import type { Press } from "../../press.ts";
import { bold } from "../../shared/symbols.ts";
import type { NationsCampaign } from "../kit-campaign.ts";
import { divisorWorking, ROSTER_COLUMNS, rosterRow } from "../roster.ts";
import { strengthRows } from "../strength.ts";
import { particulars } from "./particulars.ts";
import { prestigeTrack, strengthTrack } from "./tracks.ts";
import { WRITING_ROW, writeIn } from "./write-in.ts";

const COLUMN_GAP = 16;
/** The room for a label, with the troop type, on one line of the roster. */
const TROOPS_WIDTH = 168;
const FEWEST_WINTERS = 3;
const BEAD: InlineSymbol = {
  label: "In the field",
  symbol: { width: 12, height: 12, shapes: [{ type: "circle", x: 6, y: 6, radius: 5.6, stroke: HAIRLINE }] },
};

/** Joined boxes, paler than the usual tick boxes, since there are ten to a row. */
function absences(count: number): InlineSymbol {
  const side = round(mm(4));
  const shapes = range(count).map(
    (box): Shape => ({
      type: "rect",
      x: round(0.3 + box * side),
      y: 0.3,
      width: side,
      height: side,
      stroke: HAIRLINE,
      lineWidth: 0.45,
    }),
  );
  return { label: "Boxes to tick", symbol: { width: count * side + 0.6, height: side + 0.6, shapes } };
}

/** For a page with no room to spare: the element with its label cut down to one line. */
function withShortLabel(element: Element, { measure }: Press): Element {
  if (element.label === null) return element;
  const rest = `${TROOPS[element.type].name} ${element.figures === null ? "" : ", 00 figures"}`;
  const room = TROOPS_WIDTH - measure(rest, { size: 9.5 }) - (element.general ? 56 : 0);
  return {
    ...element,
    label: room < 20 ? null : cutShort(element.label, { size: 9.5, face: "italic" }, room, measure),
  };
}

function roster(army: readonly Element[], press: Press): Block[] {
  const places = [
    { header: "Field", width: 31, align: "centre" },
    { header: "Reserve", width: 82, align: "centre" },
    { header: "With ally", width: 60, align: "centre" },
  ] as const;
  const rows = army.map((element): Cell[] => [...rosterRow(element), BEAD, absences(6), absences(4)]);
  return [
    { type: "table", columns: [...ROSTER_COLUMNS, ...places], rows, rowHeight: WRITING_ROW, size: 9.5 },
    ...press.prose("nations/sheets#roster"),
  ];
}

function winters({ options }: NationsCampaign, lines: number): Block[] {
  const numbered = options.years <= lines;
  const columns = [
    { header: "Year", width: 30 },
    { header: "Cities\nheld", share: 1 },
    { header: `Recruits\ncities + ${RECRUITS.capital - RECRUITS.city}`, share: 1.15 },
    { header: "Strength", share: 1.15 },
    { header: "Prestige", share: 1.1 },
    { header: "Score", share: 1 },
  ].map((column) => ({ ...column, align: "centre" as const }));
  const rows = range(numbered ? options.years : lines).map((year) => [numbered ? bold(String(year + 1)) : ""]);
  return [
    { type: "heading", text: "Each winter", level: 2 },
    { ...writeIn(columns, rows), size: 8.5 },
  ];
}

function armyPage(campaign: NationsCampaign, place: number, press: Press): Block[] {
  const { setup, options } = campaign;
  const nation = at(setup.nations, place);
  const { width, height } = press.frame();
  const half = (width - COLUMN_GAP) / 2;
  const cards = options.opponent === "cards";
  const track = strengthTrack(strengthRows(options, nation.leader.character), width, cards);
  const initials = at(initialsOf(setup), place);
  const upperWith = (army: readonly Element[]): Block[] => [
    {
      type: "title",
      text: nation.name,
      subtitle: ["Army sheet · ", { text: initials, face: "bold", colour: ACCENT }, " on the map"],
    },
    ...particulars(campaign, place, press),
    ...roster(army, press),
    { type: "figure", drawing: track, alt: "The strength track" },
    ...press.prose(`nations/sheets#strength-${options.opponent}`, { coward: nation.leader.character === "coward" }),
  ];
  const guests = [
    { header: "From", share: 1.1 },
    { header: "Elements", share: 1.4 },
    { header: "Now at", share: 1.1 },
  ];
  const left: Block[] = [
    { type: "heading", text: `Quick result: divisor ${armyDivisor(nation.army)}`, level: 2 },
    ...divisorWorking(nation.army, press),
    { type: "heading", text: "Prestige", level: 2 },
    { type: "figure", drawing: prestigeTrack(half - 2, 2), alt: "The prestige track" },
    { type: "heading", text: "Guest contingents", level: 2 },
    { ...writeIn(guests, 1), size: 8.5, fillPage: "rows" },
  ];
  const scoring = press.prose("nations/sheets#score", { ...SCORE, tributaries: !cards });
  const spareUnder = (blocks: readonly Block[]): number => height - press.heightOf(blocks, width);
  const whole = upperWith(nation.army);
  const isRoomy = spareUnder(whole) > press.heightOf(left, half);
  const upper = isRoomy ? whole : upperWith(nation.army.map((element) => withShortLabel(element, press)));
  const spare = spareUnder(upper) - press.heightOf([...winters(campaign, 0), ...scoring], half);
  const lines = Math.max(FEWEST_WINTERS, Math.floor(spare / WRITING_ROW));
  const right: Block[] = [...winters(campaign, lines), ...scoring, { type: "lines", count: "fill" }];
  return [...upper, { type: "columns", columns: [left, right] }];
}

export function armiesSheet(campaign: NationsCampaign, press: Press): Sheet {
  return {
    id: "armies",
    title: "Army sheets",
    summary: "A page for each nation: its twelve elements, strength, prestige and winters.",
    onePage: true,
    blocks: campaign.setup.nations.flatMap((_, place) => armyPage(campaign, place, press)),
  };
}
