import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { afterAll } from "vitest";
import { buildSite, launchChromium } from "./browser.ts";

/** A built site and a browser, which both last until the calling file or suite has finished. */
export async function siteInBrowser(files) {
  const site = buildSite(files);
  const browser = await launchChromium();
  afterAll(async () => {
    await browser.close();
    rmSync(dirname(site), { recursive: true });
  });
  return { site, browser };
}
