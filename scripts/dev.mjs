// Astro's live preview of the examples, or of the campaign files named: npm run dev -- my-world.yaml
import { spawnSync } from "node:child_process";
import { join, relative, resolve } from "node:path";
import "./ready.mjs";
import { ROOT } from "./root.mjs";

const named = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? ".", file));
const campaigns = named.length > 0 ? named : [join(ROOT, "content", "campaigns")];
const [data, files] = ["data", "files"].map((name) => join(ROOT, ".cache", "preview", name));
Object.assign(process.env, {
  ASTRO_TELEMETRY_DISABLED: "1",
  ASTRO_DISABLE_UPDATE_CHECK: "true",
  CAMPAIGN_PRESS_DATA: data,
  CAMPAIGN_PRESS_FILES: files,
});

function makeCampaigns() {
  console.log("Making the campaigns…");
  const tool = ["scripts/tool.mjs", "scripts/preview-data.ts", data, files, ...campaigns];
  return spawnSync(process.execPath, tool, { cwd: ROOT, stdio: "inherit" }).status === 0;
}

if (!makeCampaigns()) process.exit(1);
const { dev } = await import("astro");
const { watcher } = await dev({ root: ROOT });

// Astro follows its own pages. Anything else may change a campaign, so the data is made again.
const reader = join(ROOT, "src", "site", "live-preview.ts");
let pending;
watcher.add(campaigns).on("all", (_event, path) => {
  const isSource = /^(src|content|templates)[\\/]/.test(relative(ROOT, path)) || named.includes(path);
  if (!isSource || path === reader || path.endsWith(".astro")) return;
  clearTimeout(pending);
  pending = setTimeout(() => makeCampaigns() && watcher.emit("change", reader), 200);
});
