import { at } from "../../../engine/at.ts";
import { range } from "../../../engine/lists.ts";
import { armyDivisor } from "../../../engine/nations/play/board.ts";
import type { Nation } from "../../../engine/nations/setup.ts";
import { RECRUITS, SCORE } from "../../../engine/nations/tables/base-campaign.ts";
import { initialsOf } from "../../../maps/nations/short-names.ts";
import type { Block, Cell, Inline, InlineSymbol, RichText, Sheet } from "../../../print/blocks.ts";
import { ACCENT, GREY, HAIRLINE } from "../../../print/palette.ts";
import type { Press } from "../../press.ts";
import { bold, italic, tickBoxes } from "../../shared/symbols.ts";
import { characterLabel, neighboursOf } from "../facts.ts";
import type { NationsCampaign } from "../kit-campaign.ts";
import { divisorWorking, ROSTER_COLUMNS, rosterRow } from "../roster.ts";
import { strengthRows } from "../strength.ts";
import { briefly } from "./brief-names.ts";
import { prestigeTrack, strengthTrack } from "./tracks.ts";
import { WRITING_ROW, writeIn } from "./write-in.ts";

const COLUMN_GAP = 16;
/** More home cities than this are left to the list of cities. */
const MOST_CITIES_NAMED = 5;
const BEAD: InlineSymbol = {
  label: "In the field",
  symbol: { width: 12, height: 12, shapes: [{ type: "circle", x: 6, y: 6, radius: 5.6, stroke: HAIRLINE }] },
};

function particulars({ setup, options }: NationsCampaign, place: number, press: Press): Block {
  const nation = at(setup.nations, place);
  const brief = briefly(setup, press, 150);
  const [capital = "", ...others] = nation.cities.map(brief.city);
  const unnamed = others.length + 1 - MOST_CITIES_NAMED;
  const homes = unnamed > 1 ? [...others.slice(0, MOST_CITIES_NAMED - 1), `${unnamed} more`] : others;
  const { anticlockwise, clockwise } = neighboursOf(setup, place);
  const cards = options.opponent === "cards";
  const fact = (label: string, value: RichText, under: string): Inline[] => [
    { text: `${label}\n`, face: "caps", colour: GREY },
    ...[value].flat(),
    italic(`\n${under}`),
  ];
  const facts = [
    fact("Leader", bold(nation.leader.name), nation.player ? "Played by you" : characterLabel(nation)),
    fact("Capital and home cities", bold(capital), homes.join(", ") || "No other city"),
    fact("← Anticlockwise", bold(brief.nation(anticlockwise)), cards ? "on an odd card" : "neighbour"),
    fact("Clockwise →", bold(brief.nation(clockwise)), cards ? "on an even card" : "neighbour"),
  ];
  const shares = [1, 1.25, 1, 1];
  return { type: "columns", shares, columns: facts.map((text) => [{ type: "paragraph", text, size: 10 }]) };
}

function roster({ army }: Nation, press: Press): Block[] {
  const places = [
    { header: "Field", width: 31, align: "centre" },
    { header: "Reserve", width: 88, align: "centre" },
    { header: "With ally", width: 62, align: "centre" },
  ] as const;
  const rows = army.map((element): Cell[] => [...rosterRow(element), BEAD, tickBoxes(6), tickBoxes(4)]);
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
  return [{ type: "heading", text: "Each winter", level: 2 }, { ...writeIn(columns, rows), size: 8.5 }];
}

function armyPage(campaign: NationsCampaign, place: number, press: Press): Block[] {
  const { setup, options } = campaign;
  const nation = at(setup.nations, place);
  const { width, height } = press.frame();
  const half = (width - COLUMN_GAP) / 2;
  const cards = options.opponent === "cards";
  const track = strengthTrack(strengthRows(options, nation.leader.character), width, cards);
  const initials = at(initialsOf(setup), place);
  const upper: Block[] = [
    {
      type: "title",
      text: nation.name,
      subtitle: ["Army sheet · ", { text: initials, face: "bold", colour: ACCENT }, " on the map"],
    },
    particulars(campaign, place, press),
    ...roster(nation, press),
    { type: "figure", drawing: track, alt: "The strength track" },
    ...press.prose(`nations/sheets#strength-${options.opponent}`),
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
  const spare = height - press.heightOf(upper, width) - press.heightOf([...winters(campaign, 0), ...scoring], half);
  const lines = Math.max(3, Math.floor(spare / WRITING_ROW));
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
