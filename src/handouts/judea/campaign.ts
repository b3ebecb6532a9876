import type { PublicCampaign } from "../../campaign/campaign.ts";
import type { JudeaOptions, JudeaSetup } from "../../engine/judea/setup.ts";

export type JudeaCampaign = PublicCampaign<JudeaOptions, JudeaSetup>;
