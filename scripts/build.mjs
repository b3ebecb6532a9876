// Builds lib/: the command, the library, the browser's scripts, the JSON Schema and the compiled templates.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleForBrowser, bundleForNode, bundleTool } from "./bundles.mjs";
import { ROOT } from "./root.mjs";
import { markLib, sourceStamp } from "./stamp.mjs";

const lib = join(ROOT, "lib");
const stamp = sourceStamp();

for (const folder of ["chunks", "client", "templates"]) rmSync(join(lib, folder), { recursive: true, force: true });
const [dataMaker] = await Promise.all([
  bundleTool("scripts/lib-data.ts"),
  bundleForNode(lib),
  bundleForBrowser(join(lib, "client")),
]);
await import(pathToFileURL(dataMaker).href);

markLib(stamp);
