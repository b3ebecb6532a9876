import type { FontName } from "../../print/type/faces.ts";
import { type OutputFile, textFile } from "../../publish/data-files.ts";
import type { PackedFonts, PackedTemplates } from "../../studio/messages.ts";
import { houseFont } from "../house-fonts.ts";
import { templateNames, templateShelf } from "../resources.ts";
import { clientScript } from "./assets.ts";

/** The engine, templates and fonts as classic scripts: the only way in to a page opened from a file. */
export function makeScripts(): OutputFile[] {
  const packed = (name: FontName): string => Buffer.from(houseFont(name)).toString("base64");
  const fonts: PackedFonts = { regular: packed("regular"), italic: packed("italic"), bold: packed("bold") };
  const shelf = templateShelf();
  const templates: PackedTemplates = Object.fromEntries(
    templateNames().map((name) => [name, shelf(name)?.source ?? ""]),
  );
  const engine = new TextDecoder().decode(clientScript("make-engine"));
  return [
    textFile("make-engine.js", `var campaignPress = ${JSON.stringify({ engine, templates })};\n`),
    textFile("make-fonts.js", `campaignPress.fonts = ${JSON.stringify(fonts)};\n`),
  ];
}
