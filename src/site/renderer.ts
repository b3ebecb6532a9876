import type { SSRManifest } from "astro";
import { App } from "astro/app";
import { routeOf } from "./links.ts";
import type { PageData, RenderPage } from "./model.ts";

/** Astro calls this with its compiled pages, and exports what it returns. */
export function createExports(manifest: SSRManifest): { renderPage: RenderPage } {
  const app = new App(manifest, false);
  return {
    async renderPage(path: string, locals: PageData): Promise<Uint8Array> {
      const response = await app.render(new Request(`file://${encodeURI(routeOf(path))}`), { locals });
      if (!response.ok) throw new Error(`Astro could not render ${path}.`);
      return new Uint8Array(await response.arrayBuffer());
    },
  };
}
