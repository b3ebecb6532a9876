import { type OutputFile, textFile } from "../../publish/data-files.ts";
import type { Stock } from "../../studio/messages.ts";
import { loadFonts, templateNames, templateShelf } from "../resources.ts";
import { clientScript } from "./assets.ts";

/** The engine, fonts and templates as one classic script: the only way in to a page opened from a file. */
export function makeEngineScript(): OutputFile {
  const { regular, italic, bold } = loadFonts();
  const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
  const stock: Stock = {
    fonts: { regular: base64(regular), italic: base64(italic), bold: base64(bold) },
    templates: Object.fromEntries(templateNames().map((name) => [name, templateShelf()(name)?.source ?? ""])),
  };
  const engine = new TextDecoder().decode(clientScript("make-engine"));
  return textFile("make-engine.js", `var campaignPress = ${JSON.stringify({ engine, stock })};\n`);
}
