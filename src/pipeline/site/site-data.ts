import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Publication } from "../../publish/publication.ts";
import { type Listing, ROOT_ASSETS, type SiteCampaign, type SiteIndex } from "../../site/model.ts";
import { assetFiles } from "./assets.ts";
import { campaignSite } from "./campaign-site.ts";
import { makeScripts } from "./make-scripts.ts";

/** Takes a file by its path from the root of the output. */
export type WriteFile = (path: string, bytes: Uint8Array) => void | Promise<void>;

const LISTING: z.ZodType<Listing> = z.object({
  slug: z.string(),
  title: z.string(),
  label: z.string(),
  strapline: z.string(),
  highlight: z.string(),
  url: z.string().optional(),
});

/** A listing that has been damaged leaves its campaign out of the index, and stops nothing. */
function readListing(text: string): Listing[] {
  try {
    return [LISTING.parse(JSON.parse(text))];
  } catch {
    return [];
  }
}

/** Gathers what the Astro pages read, and writes every file of the site that is not HTML. */
export class SiteData {
  private readonly folder: string;
  private readonly write: WriteFile;
  private readonly listings: Listing[] = [];
  private readonly campaigns: SiteCampaign[] = [];
  private writeLastFiles = async (): Promise<void> => {};

  constructor(folder: string, write: WriteFile) {
    this.folder = folder;
    this.write = write;
  }

  async add(publication: Publication, route: string): Promise<void> {
    await this.writeLastFiles();
    const { listing, campaign, data, files } = campaignSite(publication, route);
    for (const [name, json] of data) writeFileSync(join(this.folder, `${name}.json`), json);
    this.listings.push(listing);
    this.campaigns.push(campaign);
    // A failure is reported when the files are awaited, not as an unhandled rejection before then.
    files.catch(() => {});
    this.writeLastFiles = async (): Promise<void> => {
      for (const { path, bytes } of await files) await this.write(`${listing.slug}/${path}`, bytes);
    };
  }

  /** `earlier` holds the listing.json of each campaign that is in the output already. */
  writeIndex(earlier: readonly string[]): void {
    const bySlug = new Map(
      [...earlier.flatMap(readListing), ...this.listings].map((listing) => [listing.slug, listing]),
    );
    const listings = [...bySlug.values()].sort((a, b) => (a.slug < b.slug ? -1 : 1));
    const index: SiteIndex = { listings, campaigns: this.campaigns };
    writeFileSync(join(this.folder, "index.json"), JSON.stringify(index));
  }

  async writeRemainingFiles(): Promise<void> {
    await this.writeLastFiles();
    for (const { path, bytes } of [...assetFiles(["make"]), ...makeScripts()])
      await this.write(`${ROOT_ASSETS}/${path}`, bytes);
  }
}
