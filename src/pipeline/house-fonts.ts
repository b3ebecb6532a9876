import { readFileSync } from "node:fs";
import type { CommonFont } from "../print/pdf/common-font.ts";
import type { FontName } from "../print/type/faces.ts";
import { builtFile, dependencyFile } from "./package-root.ts";

const STYLES: Readonly<Record<FontName, string>> = {
  regular: "400Regular",
  italic: "400Regular_Italic",
  bold: "700Bold",
};

export function houseFont(name: FontName): Uint8Array {
  return readFileSync(dependencyFile(`@expo-google-fonts/alegreya/${STYLES[name]}/Alegreya_${STYLES[name]}.ttf`));
}

type Stored = Omit<CommonFont, "program" | "toUnicode"> & { readonly program: string; readonly toUnicode: string };

export function storedCommonFont({ program, toUnicode, ...rest }: CommonFont): Stored {
  return {
    ...rest,
    program: Buffer.from(program).toString("base64"),
    toUnicode: Buffer.from(toUnicode).toString("base64"),
  };
}

/** As it was cut when the package was built, so that most builds never open the fonts themselves. */
export function commonFont(name: FontName): CommonFont {
  const { program, toUnicode, ...rest }: Stored = JSON.parse(readFileSync(builtFile(`fonts/${name}.json`), "utf8"));
  return { ...rest, program: Buffer.from(program, "base64"), toUnicode: Buffer.from(toUnicode, "base64") };
}
