// Makes what Astro's live preview serves: the pages' data in one folder, and every other file in another.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../src/campaign/problems.ts";
import { loadKind } from "../src/kinds/registry.ts";
import { SiteData } from "../src/pipeline/site/site-data.ts";
import { plansFrom } from "../src/pipeline/sources.ts";
import { asInputError, workshops } from "../src/pipeline/workshops.ts";
import { dataFiles } from "../src/publish/data-files.ts";
import { publish } from "../src/publish/publication.ts";

const [dataFolder = "", filesFolder = "", ...files] = process.argv.slice(2);

function write(path: string, bytes: Uint8Array): void {
  mkdirSync(dirname(join(filesFolder, path)), { recursive: true });
  writeFileSync(join(filesFolder, path), bytes);
}

try {
  mkdirSync(dataFolder, { recursive: true });
  const site = new SiteData(dataFolder, write);
  const workshopFor = workshops();
  for (const plan of await plansFrom({ files })) {
    const campaign = (await loadKind(plan.kind)).setUp(plan);
    const publication = await publish(campaign, await workshopFor(plan.font), { withSealed: true });
    for (const { path, bytes } of [...dataFiles(campaign, true), ...publication.files])
      write(`${plan.slug}/${path}`, bytes);
    await site.add(publication, plan.slug);
  }
  site.writeIndex([]);
  await site.writeRemainingFiles();
} catch (thrown) {
  const error = asInputError(thrown, undefined);
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = 1;
}
