// Writes src/print/type/metrics.json. Run `npm run fonts` after changing the fonts or the common characters.
import { writeFileSync } from "node:fs";
import { houseFont } from "../src/pipeline/house-fonts.ts";
import { FACES, FONT_OF } from "../src/print/type/faces.ts";
import { measureFace } from "../src/print/type/metrics.ts";
import { TypeCase } from "../src/print/type/type-case.ts";

const type = new TypeCase(houseFont);
const metrics = Object.fromEntries(FACES.map((face) => [face, measureFace(type.font(FONT_OF[face]), face)]));
writeFileSync("src/print/type/metrics.json", `${JSON.stringify(metrics)}\n`);
