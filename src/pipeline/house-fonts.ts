import { readFileSync } from "node:fs";
import type { FontName } from "../print/type/faces.ts";
import { dependencyFile } from "./package-root.ts";

const STYLES: Readonly<Record<FontName, string>> = {
  regular: "400Regular",
  italic: "400Regular_Italic",
  bold: "700Bold",
};

export function houseFont(name: FontName): Uint8Array {
  return readFileSync(dependencyFile(`@expo-google-fonts/alegreya/${STYLES[name]}/Alegreya_${STYLES[name]}.ttf`));
}
