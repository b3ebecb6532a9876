import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { MiddlewareHandler } from "astro";
import { routeOf } from "./links.ts";

function read(name: string): string {
  const file = join(process.env.CAMPAIGN_PRESS_DATA ?? "data", `${name}.json`);
  return existsSync(file) ? readFileSync(file, "utf8") : "null";
}

/** Under `npm run dev`, gives each page the data that `scripts/preview-data.ts` has written. */
export const onRequest: MiddlewareHandler = ({ url, locals }, next) => {
  const [, folder = ""] = url.pathname.split("/");
  locals.listings = JSON.parse(read("listings"));
  locals.campaign = JSON.parse(read(`campaign-${folder}`));
  return next(routeOf(url.pathname.slice(1)));
};
