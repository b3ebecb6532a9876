import type { PublicCampaign } from "../../campaign/campaign.ts";
import type { RuleOptions } from "../../engine/nations/rule-options.ts";
import type { NationsSetup } from "../../engine/nations/setup.ts";

export type NationsCampaign = PublicCampaign<RuleOptions, NationsSetup>;
