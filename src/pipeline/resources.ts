import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "../campaign/reading/decode.ts";
import { suggest } from "../campaign/words.ts";
import { passagesOf } from "../handouts/prose/passages.ts";
import { type TemplateShelf, Templates } from "../handouts/prose/templates.ts";
import { PrintError } from "../print/print-error.ts";
import type { UsersFont } from "../print/type/faces.ts";
import { TypeCase } from "../print/type/type-case.ts";
import type { Workshop } from "../publish/workshop.ts";
import { houseFont } from "./house-fonts.ts";
import { PACKAGE_ROOT } from "./package-root.ts";

const BUNDLED_TEMPLATES = join(PACKAGE_ROOT, "templates");

/** Such as `judea/rules`. */
export function templateNames(folder: string = BUNDLED_TEMPLATES): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".hbs"))
    .map((path) => path.slice(0, -".hbs".length).replaceAll("\\", "/"))
    .sort();
}

export function templateShelf(folder: string = BUNDLED_TEMPLATES): TemplateShelf {
  return (name) => {
    const file = join(folder, `${name}.hbs`);
    return existsSync(file) ? { file, source: decode(readFileSync(file), file) } : undefined;
  };
}

/** Reads all the user's templates now, so that one with a wrong name is reported rather than ignored. */
function checkTemplates(folder: string): void {
  const names = existsSync(folder) && statSync(folder).isDirectory() ? templateNames(folder) : [];
  if (names.length === 0) {
    const mend = `Copy the ones that you want to change from ${BUNDLED_TEMPLATES}, keeping their folders.`;
    throw new PrintError("There are no .hbs templates in this folder.", mend, { file: folder });
  }
  for (const name of names) {
    const [own, bundled] = [templateShelf(folder)(name), templateShelf()(name)];
    if (!own) continue;
    const { file } = own;
    if (!bundled) throw new PrintError("This replaces no template.", suggest(name, templateNames()), { file });
    const known = passagesOf(bundled);
    for (const [passage, { loc }] of passagesOf(own)) {
      if (known.has(passage)) continue;
      const mend = suggest(passage, [...known.keys()].filter(Boolean));
      throw new PrintError(`There is no passage “${passage}” to replace.`, mend, { file, line: loc?.start.line });
    }
  }
}

export interface WorkshopOptions {
  /** A folder of templates that replace the bundled ones of the same name. */
  readonly templates?: string;
  /** The user's own font, for characters that the house fonts lack. */
  readonly font?: UsersFont;
}

export function openWorkshop({ templates, font }: WorkshopOptions = {}): Workshop {
  if (templates !== undefined) checkTemplates(templates);
  const shelves = templates === undefined ? [templateShelf()] : [templateShelf(templates), templateShelf()];
  return { type: new TypeCase(houseFont, font), templates: new Templates(shelves) };
}
