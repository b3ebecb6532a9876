// Writes the parts of lib/ that are worked out rather than bundled: the JSON Schema and the compiled templates.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { precompile } from "../src/handouts/prose/passages.ts";
import { jsonSchema } from "../src/kinds/json-schema.ts";
import { PACKAGE_ROOT } from "../src/pipeline/package-root.ts";
import { bundledShelf, compiledTemplateFile, templateNames } from "../src/pipeline/template-shelves.ts";

writeFileSync(join(PACKAGE_ROOT, "lib", "campaign.schema.json"), `${JSON.stringify(await jsonSchema(), null, 2)}\n`);

for (const name of templateNames()) {
  const template = bundledShelf(name);
  if (!template) continue;
  const file = compiledTemplateFile(name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    `exports.source = ${JSON.stringify(template.source)};\nexports.passages = ${precompile(template)};\n`,
  );
}
