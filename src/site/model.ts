import type { WebPage } from "../handouts/site.ts";

// What the pipeline hands to the Astro pages, as JSON.

/** A campaign's entry in the index. It is kept in the campaign's folder, so that later builds still list it. */
export interface Listing {
  readonly slug: string;
  readonly title: string;
  readonly label: string;
  readonly strapline: string;
  readonly highlight: string;
  readonly url?: string;
}

export interface SheetDownload {
  readonly title: string;
  readonly summary: string;
  readonly path: string;
  readonly pages: number;
  readonly thumbnail: { readonly path: string; readonly width: number; readonly height: number };
}

export interface FileDownload {
  readonly title: string;
  readonly summary?: string;
  readonly path: string;
}

export interface Downloads {
  readonly paper: string;
  readonly kit: SheetDownload;
  readonly sheets: readonly SheetDownload[];
  /** Never a size or a page count: either could give something away. */
  readonly sealed: readonly FileDownload[];
  readonly files: readonly FileDownload[];
}

export interface SiteCampaign extends Listing {
  /** Its folder while Astro builds: a slug may hold characters that a route cannot. */
  readonly route: string;
  readonly seed: string;
  readonly generator: number;
  /** The part of make.html's address that sets this campaign up again. */
  readonly makeFragment: string;
  /** Every page but the overview and the downloads, without its blocks. */
  readonly pages: readonly Omit<WebPage, "blocks">[];
  readonly downloads: Downloads;
}

export interface SiteIndex {
  readonly listings: readonly Listing[];
  readonly campaigns: readonly SiteCampaign[];
}

/** Beside index.html, for the pages that belong to no campaign. Each campaign has its own `assets`. */
export const ROOT_ASSETS = "press-assets";
export const PREVIEW_SIZE = { width: 1200, height: 630 } as const;
export const LISTING_PICTURE_SIZE = { width: 690, height: 570 } as const;
