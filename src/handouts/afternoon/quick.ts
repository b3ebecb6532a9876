import { LANES } from "../../engine/battle/board.ts";
import { quickOdds } from "../../engine/battle/quick-odds.ts";
import { STANDS, TROOPS } from "../../engine/battle/troops.ts";
import { range } from "../../engine/lists.ts";
import type { Block, Sheet } from "../../print/blocks.ts";
import { quickResultBlocks } from "../battle/quick-result.ts";
import type { Press } from "../press.ts";
import { bold } from "../shared/symbols.ts";
import { percent } from "../shared/wording.ts";
import type { AfternoonCampaign } from "./afternoon-campaign.ts";
import { ruleFigures } from "./rule-figures.ts";
import { centred } from "./tables.ts";

const { divisor } = TROOPS["heavy-infantry"];

function oddsTable(): Block {
  const strengths = range(LANES).map((units) => (units + 1) * STANDS);
  return {
    type: "table",
    columns: [centred("Stands", 1), ...strengths.map((strength) => centred(`${strength}`, 1))],
    rows: strengths.map((ours) => [
      bold(`${ours}`),
      ...strengths.map((theirs) => percent(quickOdds({ strength: ours, divisor }, { strength: theirs, divisor }))),
    ]),
  };
}

export function quickSheet(campaign: AfternoonCampaign, press: Press): Sheet {
  const steps = quickResultBlocks(press, { unit: "stand", leaders: false });
  return {
    id: "quick-result",
    title: "The quick result",
    summary: "A battle in a minute, for when time is short.",
    onePage: true,
    blocks: press.prose("afternoon/rules#quick", { ...ruleFigures(campaign), divisor }, { steps, odds: [oddsTable()] }),
  };
}
