import sharp from "sharp";
import { toFragment } from "../../campaign/fragment.ts";
import { creditsSheet } from "../../handouts/shared/credits.ts";
import { linkPreview, PREVIEW, PREVIEW_PICTURE } from "../../handouts/shared/link-preview.ts";
import type { WebPage } from "../../handouts/site.ts";
import type { Drawing } from "../../print/drawing.ts";
import type { TypeCase } from "../../print/type/type-case.ts";
import { type OutputFile, textFile } from "../../publish/data-files.ts";
import type { Publication } from "../../publish/publication.ts";
import { pressFor } from "../../publish/workshop.ts";
import { LISTING_PICTURE_SIZE, type Listing, PREVIEW_SIZE, type SiteCampaign } from "../../site/model.ts";
import { assetFiles } from "./assets.ts";
import { downloadsOf } from "./downloads.ts";
import { pictureBytes, raster, WEBP } from "./images.ts";

export interface CampaignSite {
  readonly listing: Listing;
  readonly campaign: SiteCampaign;
  /** All that its folder needs besides HTML. sharp draws on other threads while the next campaign is made. */
  readonly files: Promise<OutputFile[]>;
}

export function campaignSite(publication: Publication): CampaignSite {
  const { campaign, workshop, withSealed, setKit } = publication;
  const { kind, slug, title, seed, generator, paper, cardLayout, url } = campaign.settings;
  const press = pressFor(workshop, paper);
  const { overview, pages: own, pictures = [] } = campaign.site(press, { withSealed });
  const credits = creditsSheet(setKit.kit, press);
  const pages: WebPage[] = [
    ...own,
    { path: "rulings.html", title: credits.title, description: credits.summary, blocks: credits.blocks },
  ];

  const listing = {
    slug,
    title,
    label: campaign.label,
    strapline: setKit.kit.strapline,
    highlight: campaign.highlight(),
    url,
  };
  const { downloads, thumbnails } = downloadsOf(publication, pictures);
  const makeFragment = toFragment({ kind, seed, generator, title, paper, cardLayout, ...campaign.json().options });
  const rare = JSON.stringify([title, seed, overview, pages]).replace(/[ -\u00ff]+/g, "");
  const assets = assetFiles(new Set(pages.flatMap((page) => page.scripts ?? [])), rare);
  const drawn = [
    previewFiles(linkPreview(listing, campaign.picture(press, PREVIEW_PICTURE), press), workshop.type),
    ...[...pictures, ...thumbnails].map(async (picture) => [
      { path: picture.path, bytes: await pictureBytes(picture, workshop.type) },
    ]),
  ];
  return {
    listing,
    campaign: {
      ...listing,
      seed,
      generator,
      makeFragment,
      downloads,
      overview,
      pages,
    },
    files: Promise.all(drawn).then((images) => [
      textFile("listing.json", `${JSON.stringify(listing, null, 2)}\n`),
      ...assets.map(({ path, bytes }) => ({ path: `assets/${path}`, bytes })),
      ...images.flat(),
    ]),
  };
}

/** The index's picture is cut from the link preview, so that the map is drawn once for both. */
async function previewFiles(preview: Drawing, type: TypeCase): Promise<OutputFile[]> {
  const png = await raster(preview, PREVIEW_SIZE.width, type).png({ compressionLevel: 4 }).toBuffer();
  const scale = PREVIEW_SIZE.width / PREVIEW.width;
  const map = { left: PREVIEW_PICTURE.x * scale, top: PREVIEW_PICTURE.y * scale, ...LISTING_PICTURE_SIZE };
  return [
    { path: "preview.png", bytes: png },
    { path: "assets/listing.webp", bytes: await sharp(png).extract(map).webp(WEBP).toBuffer() },
  ];
}
