import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { earlierListings } from "../../src/pipeline/earlier-builds.ts";
import { OUTPUTS } from "../../src/pipeline/output/layout.ts";
import { MANIFEST } from "../../src/pipeline/output/manifest.ts";
import { fillFolder, type Scope } from "../../src/pipeline/output/output-folder.ts";
import { filesIn, hashesIn, putFiles, tempFolder } from "../support/folders.ts";

const WHOLE: Scope = { slugs: ["war"], outputs: OUTPUTS, withSealed: true };
const FIRST = {
  "index.html": "index",
  "war/campaign.json": "data",
  "war/nations/thrace.html": "page",
  "war/pdf/kit.pdf": "kit",
  "war/pdf/map.pdf": "map",
  "war/sealed/cards.pdf": "cards",
  "war/sealed/secrets.json": "secrets",
};

function fill(out: string, files: Record<string, string>, scope: Partial<Scope> = {}) {
  const make = async (write) => Object.entries(files).forEach(([path, text]) => void write(path, text));
  return fillFolder(out, { ...WHOLE, ...scope }, make, () => {});
}

function contents(out: string) {
  const paths = filesIn(out).filter((path) => !path.endsWith(MANIFEST));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(out, path), "utf8")]));
}

async function built(others = {}) {
  const out = tempFolder(others);
  await fill(out, FIRST);
  return out;
}

describe("the output folder", () => {
  test("loses its own stale files and nobody else's", async () => {
    const mine = { "notes.txt": "mine", "war/pdf/my-map.pdf": "mine", "war/sealed/diary.txt": "mine" };
    const out = await built(mine);
    await fill(out, { "index.html": "index 2", "war/pdf/kit.pdf": "kit 2" });
    expect(contents(out)).toEqual({ ...mine, "index.html": "index 2", "war/pdf/kit.pdf": "kit 2" });
    expect(existsSync(join(out, "war/nations"))).toBe(false);
  });

  test("keeps other campaigns, and the outputs that are not being built", async () => {
    const out = await built();
    await fill(out, { "peace/campaign.json": "other" }, { slugs: ["peace"], outputs: ["data"] });
    const { "war/pdf/map.pdf": stale, "war/nations/thrace.html": page, "index.html": index, ...again } = FIRST;
    await fill(out, again, { outputs: ["data", "pdf"] });
    const kept = { "war/nations/thrace.html": page, "index.html": index, "peace/campaign.json": "other" };
    expect(contents(out)).toEqual({ ...again, ...kept });
    await fill(out, again);
    expect(contents(out)).toEqual({ ...again, "peace/campaign.json": "other" });
  });

  test("is emptied of secrets by a build without them, whatever it builds", async () => {
    const out = await built();
    await fill(out, { "war/campaign.json": "data" }, { outputs: ["data"], withSealed: false });
    expect(existsSync(join(out, "war/sealed"))).toBe(false);
  });

  test("says nothing outside sealed/ about what is in it", async () => {
    const [one, other] = [await built(), tempFolder()];
    await fill(other, { ...FIRST, "war/sealed/secrets.json": "others", "war/sealed/more.pdf": "more" });
    const open = (out) => Object.entries(hashesIn(out)).filter(([path]) => !path.includes("/sealed/"));
    expect(open(other)).toEqual(open(one));
  });

  test("refuses to replace a file that it did not write, or that has been changed", async () => {
    const out = await built();
    putFiles(out, { "war/pdf/kit.pdf": "my notes", "war/pdf/new.pdf": "mine", "war/maps": "a file" });
    const before = hashesIn(out);
    const error = await fill(out, { ...FIRST, "war/pdf/new.pdf": "ours", "war/maps/a.svg": "" }).catch((it) => it);
    expect(error.problems.map((problem) => [problem.file, problem.message])).toEqual([
      [join(out, "war/pdf/kit.pdf"), "This file has been changed since it was built, and the build would replace it."],
      [join(out, "war/pdf/new.pdf"), "Campaign Press did not write this file, and the build would replace it."],
      [join(out, "war/maps"), "The build needs a folder of this name."],
    ]);
    expect(hashesIn(out)).toEqual(before);
  });

  test("keeps a stale file that has been changed, and says so", async () => {
    const out = await built();
    putFiles(out, { "war/pdf/map.pdf": "my notes" });
    expect((await fill(out, { "war/pdf/kit.pdf": "kit" })).kept).toEqual(["war/pdf/map.pdf"]);
    expect(contents(out)["war/pdf/map.pdf"]).toBe("my notes");
  });

  test("is not led outside by a link or a doctored manifest", async () => {
    const top = tempFolder({ "elsewhere/kit.pdf": "kit" });
    const out = join(top, "out");
    await fill(out, FIRST);
    const { files } = JSON.parse(readFileSync(join(out, "war", MANIFEST), "utf8"));
    const doctored = {
      ...files,
      "../../elsewhere/kit.pdf": files["pdf/kit.pdf"],
      "link/kit.pdf": files["pdf/kit.pdf"],
    };
    putFiles(out, { [`war/${MANIFEST}`]: JSON.stringify({ files: doctored }) });
    symlinkSync(join(top, "elsewhere"), join(out, "war/link"), "junction");
    await expect(fill(out, { "war/link/new.pdf": "" })).rejects.toThrow("needs a folder");
    await expect(fill(out, { "war/../../escape": "" })).rejects.toThrow("outside");
    await fill(out, FIRST);
    expect(filesIn(join(top, "elsewhere"))).toEqual(["kit.pdf"]);
  });

  test("stays whole when a build fails, and is not made by a first build that fails", async () => {
    const out = await built();
    const before = hashesIn(out);
    const fail = async (write) => {
      write("war/pdf/kit.pdf", "half");
      throw new Error("broken");
    };
    await expect(fillFolder(out, WHOLE, fail, () => {})).rejects.toThrow("broken");
    await expect(fillFolder(join(out, "new/deep"), WHOLE, fail, () => {})).rejects.toThrow("broken");
    expect(hashesIn(out)).toEqual(before);
    expect(readdirSync(out).sort()).toEqual([MANIFEST, "index.html", "war"]);
  });

  test("gives the index the listings of earlier builds, under their folders' present names", async () => {
    const out = tempFolder({ "mine/listing.json": '{"slug":"mine"}' });
    await fill(
      out,
      { "war/listing.json": '{"slug":"war"}', "peace/listing.json": '{"slug":"peace"}' },
      { slugs: ["war", "peace"] },
    );
    renameSync(join(out, "peace"), join(out, "truce"));
    expect(earlierListings(out, [{ slug: "war" }])).toEqual(['{"slug":"truce"}']);
  });

  test("takes builds one at a time", async () => {
    const out = tempFolder();
    const order: string[] = [];
    const slowly = (name: string) => async (write) => {
      order.push(name);
      write("war/pdf/kit.pdf", name);
      await sleep(100);
      write("war/pdf/map.pdf", name);
      order.push(name);
    };
    await Promise.all(["a", "b", "c"].map((name) => fillFolder(out, WHOLE, slowly(name), () => {})));
    expect(order.join("")).toMatch(/^(.)\1(.)\2(.)\3$/);
    expect(contents(out)).toEqual({ "war/pdf/kit.pdf": order[5], "war/pdf/map.pdf": order[5] });
  });
});
