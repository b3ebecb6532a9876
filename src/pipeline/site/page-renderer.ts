import { createRequire } from "node:module";
import type { RenderPage } from "../../site/model.ts";
import { builtFile } from "../package-root.ts";

/** Astro's runtime with our pages, as they were compiled when the package was built. */
export function pageRenderer(): RenderPage {
  const file = builtFile("pages.cjs");
  const compiled: { renderPage: RenderPage } = createRequire(file)(file);
  return compiled.renderPage;
}
