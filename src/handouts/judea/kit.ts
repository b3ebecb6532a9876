import { JUDEA_OPTION_NOTES } from "../../campaign/judea/options.ts";
import {
  CAMPAIGN_DAYS,
  type JudeaOptions,
  LARGEST_GARRISON_SCALE,
  SIEGE_BONUSES,
  SURRENDER_TESTS,
} from "../../engine/judea/setup.ts";
import { coverMap } from "../../maps/judea/maps.ts";
import type { Kit, OptionChoice } from "../kit.ts";
import type { Press } from "../press.ts";
import { optionChoice } from "../shared/option-choice.ts";
import { stripCoverSheet } from "../shared/strips.ts";
import type { JudeaCampaign } from "./campaign.ts";
import { hiddenPlaces } from "./gazetteer.ts";
import { kitWording } from "./play/kit-parts.ts";
import { recordSheets, teachingSheets } from "./play/sheets.ts";
import { SEALED_CONTENTS } from "./sealed/contents.ts";
import { calendarSheet } from "./sheets/calendar.ts";
import { decksSheet, eventsSheet } from "./sheets/cards.ts";
import { countersSheet } from "./sheets/counters.ts";
import { ledgersSheet } from "./sheets/ledgers.ts";
import { overviewSheet, tilesSheet } from "./sheets/maps.ts";
import { roadsSheet } from "./sheets/roads.ts";

function optionChoices(options: JudeaOptions): OptionChoice[] {
  const choice = (key: keyof JudeaOptions, all: readonly string[]): OptionChoice =>
    optionChoice(key, options[key], all, JUDEA_OPTION_NOTES[key].description);
  return [
    choice("garrisonScale", [`1 to ${LARGEST_GARRISON_SCALE}`]),
    choice("surrenderTest", SURRENDER_TESTS),
    choice("siegeBonus", SIEGE_BONUSES),
  ];
}

export function judeaKit(campaign: JudeaCampaign, press: Press): Kit {
  const { setup, options } = campaign;
  const wording = kitWording(press);
  return {
    ...wording,
    strapline: `Three legions, ${CAMPAIGN_DAYS} days, and ${hiddenPlaces(setup)} places of unknown loyalty`,
    emblem: (room) => coverMap(room, press.measure),
    options: optionChoices(options),
    sheets: [
      ...teachingSheets(campaign, press),
      overviewSheet(press),
      tilesSheet(press),
      roadsSheet(setup, press),
      ...recordSheets(campaign, press),
      ledgersSheet(setup, press),
      calendarSheet(setup, press),
      countersSheet(press),
      { ...stripCoverSheet(press), summary: "Optional: only for the sealed dice. It hides the throws to come." },
      eventsSheet(campaign, press),
      decksSheet(campaign, press),
    ],
    sealed: SEALED_CONTENTS,
    credits: [...wording.credits, press.phrase("judea/ledgers#map-credit")],
  };
}
