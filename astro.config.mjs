import { defineConfig } from "astro/config";

/** A build starts Astro early, to compile while campaigns are printed. Pages wait here until their data is written. */
function waitForData() {
  const ready = process.send ? new Promise((resolve) => process.once("message", resolve)) : undefined;
  process.once("disconnect", () => process.exit(1));
  return { name: "wait-for-data", apply: "build", closeBundle: () => ready };
}

export default defineConfig({
  // Real .html files with their styles inside them work from file:// and under any sub-path.
  build: { format: "preserve", inlineStylesheets: "always" },
  publicDir: process.env.CAMPAIGN_PRESS_FILES ?? "public",
  cacheDir: ".cache/astro",
  devToolbar: { enabled: false },
  image: { service: { entrypoint: "astro/assets/services/noop" } },
  vite: { cacheDir: ".cache/vite", plugins: [waitForData()] },
});
