// Builds lib/: the command, the library, the browser's scripts and the JSON Schema.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleForBrowser, bundleForNode } from "./bundles.mjs";
import { ROOT } from "./root.mjs";
import { markLib, sourceStamp } from "./stamp.mjs";

const lib = join(ROOT, "lib");
const stamp = sourceStamp();

for (const folder of ["chunks", "client"]) rmSync(join(lib, folder), { recursive: true, force: true });
await Promise.all([bundleForNode(lib), bundleForBrowser(join(lib, "client"))]);

const schemaMaker = join(lib, "json-schema.js");
const { jsonSchema } = await import(pathToFileURL(schemaMaker).href);
writeFileSync(join(lib, "campaign.schema.json"), `${JSON.stringify(await jsonSchema(), null, 2)}\n`);
rmSync(schemaMaker);

markLib(stamp);
