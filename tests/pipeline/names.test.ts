import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { KIND_NAMES } from "../../src/kinds/registry.ts";
import { press } from "../support/cli.ts";
import { filesIn, tempFolder } from "../support/folders.ts";
import { hostileName, longName, NAMED_CAMPAIGNS } from "../support/named-campaigns.ts";
import { printedFiles, readPdf } from "../support/press.ts";

const fileOf = (kind: string, name: (index: number) => string) =>
  JSON.stringify({ kind, seed: name(1), ...NAMED_CAMPAIGNS[kind](name) });

/** Names may be wrapped, hyphenated or set in capitals. */
const letters = (text: string) => text.replace(/[\s-]/g, "").toUpperCase();

describe.each(KIND_NAMES)("in the kit of %s", (kind) => {
  test.each([
    ["hostile", hostileName],
    ["long", longName],
  ])("%s names are printed whole", async (_, name) => {
    const used = new Set<string>();
    const file = fileOf(kind, (index) => {
      used.add(name(index));
      return name(index);
    });
    const printed = letters((await readPdf((await printedFiles(file)).get("pdf/kit.pdf"))).text);
    expect([...used].filter((each) => !printed.includes(letters(each)))).toEqual([]);
  });
});

test("hostile names stay text on the site, and steer no path", async () => {
  const slugOf = (kind: string) => `${kind} #1 100% d'été & co`;
  const folder = tempFolder(
    Object.fromEntries(KIND_NAMES.map((kind) => [`in/${slugOf(kind)}.json`, fileOf(kind, hostileName)])),
  );
  expect(await press(folder, "build", "in", "--out", "deep/out")).toMatchObject({ status: 0 });
  expect([readdirSync(folder).sort(), readdirSync(join(folder, "deep"))]).toEqual([["deep", "in"], ["out"]]);

  const out = join(folder, "deep/out");
  const files = filesIn(out);
  expect(new Set(files.map((path) => path.toLowerCase())).size).toBe(files.length);
  expect(files.filter((path) => !/^[\w./-]+$/.test(path.replace(/^[^/]+\//, "")))).toEqual([]);

  for (const path of files.filter((each) => /\.(html|svg)$/.test(each))) {
    const text = readFileSync(join(out, path), "utf8");
    // Within a quoted attribute, angle brackets are only text.
    expect(text.replace(/="[^"]*"/g, ""), path).not.toMatch(/<script>alert|<img src=x/);
    const links = [...text.matchAll(/ (?:href|src)="(?![a-z]+:|#)([^"]*)"/g)].map(([, link]) =>
      link.replace(/&#38;|&amp;/g, "&").replaceAll("&#39;", "'"),
    );
    expect(
      links.filter((link) => !existsSync(new URL(link, pathToFileURL(join(out, path))))),
      path,
    ).toEqual([]);
  }
});
