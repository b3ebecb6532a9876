import type { Sheet } from "../../../print/blocks.ts";
import type { Press } from "../../press.ts";
import type { JudeaCampaign } from "../campaign.ts";
import { firstDaySheet } from "./first-day.ts";
import { forcesSheet } from "./forces.ts";
import { referenceSheet } from "./reference.ts";
import { rulesSheet } from "./rules.ts";
import { siegeSheet } from "./sieges.ts";
import { statusSheet } from "./status.ts";

/** What a player reads. */
export function teachingSheets(campaign: JudeaCampaign, press: Press): Sheet[] {
  return [firstDaySheet(campaign.setup, press), rulesSheet(campaign, press), referenceSheet(press)];
}

/** What a player writes on. */
export function recordSheets(campaign: JudeaCampaign, press: Press): Sheet[] {
  return [forcesSheet(press), statusSheet(campaign, press), siegeSheet(campaign.options, press)];
}
