import type { PublicCampaign } from "../../campaign/campaign.ts";
import type { DecimoOptions } from "../../engine/decimo/options.ts";
import type { World } from "../../engine/decimo/world.ts";

export type DecimoCampaign = PublicCampaign<DecimoOptions, World>;
