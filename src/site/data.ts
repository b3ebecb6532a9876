import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Block } from "../print/blocks.ts";
import type { SiteCampaign, SiteIndex } from "./model.ts";

// Read page by page, so that memory stays flat however many campaigns there are.

function read(name: string): string {
  return readFileSync(join(process.env.CAMPAIGN_PRESS_DATA ?? "data", `${name}.json`), "utf8");
}

export function siteIndex(): SiteIndex {
  return JSON.parse(read("index"));
}

/** `page` is a place in the campaign's list of pages. */
export function blocksOf(campaign: SiteCampaign, page: number | "overview"): Block[] {
  return JSON.parse(read(`${campaign.route}-${page}`));
}

export function campaignRoutes(): { params: { campaign: string }; props: { campaign: SiteCampaign } }[] {
  return siteIndex().campaigns.map((campaign) => ({ params: { campaign: campaign.route }, props: { campaign } }));
}
