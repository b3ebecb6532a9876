import type { Publication } from "../../publish/publication.ts";
import { openAstroStage } from "./astro-stage.ts";
import { SiteData, type WriteFile } from "./site-data.ts";

export interface SiteBuild {
  add(publication: Publication): Promise<void>;
  /** `earlier` holds the listing.json of each campaign that is in the output already. */
  finish(earlier: readonly string[]): Promise<void>;
  /** Call it whatever happens. */
  dispose(): void;
}

export async function startSite(write: WriteFile): Promise<SiteBuild> {
  const stage = openAstroStage();
  const data = new SiteData(stage.dataFolder, write);
  const slugs = new Map<string, string>();
  return {
    add(publication: Publication): Promise<void> {
      const route = `campaign-${slugs.size}`;
      slugs.set(route, publication.campaign.settings.slug);
      return data.add(publication, route);
    },
    async finish(earlier: readonly string[]): Promise<void> {
      data.writeIndex(earlier);
      for await (const { path, bytes } of stage.render()) {
        await write(
          path.replace(/^[^/]+(?=\/)/, (route) => slugs.get(route) ?? route),
          bytes,
        );
      }
      await data.writeRemainingFiles();
    },
    dispose: stage.dispose,
  };
}
