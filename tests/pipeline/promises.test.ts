import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { KIND_NAMES } from "../../src/kinds/registry.ts";
import { press } from "../support/cli.ts";
import { filesIn, hashesIn, tempFolder } from "../support/folders.ts";

const SECRET = "swordfish-at-dawn";

async function buildAll(secretSeed: string): Promise<string> {
  const files = KIND_NAMES.map((kind) => [`${kind}.yaml`, `kind: ${kind}\nseed: promises\nsecretSeed: ${secretSeed}`]);
  const folder = tempFolder(Object.fromEntries(files));
  expect(await press(folder, "build", ".")).toMatchObject({ status: 0 });
  return join(folder, "dist");
}

describe("a whole build of every kind", () => {
  test("repeats byte for byte, and a secret seed changes only sealed/ and is written nowhere", async () => {
    const [first, again, other] = [await buildAll(SECRET), await buildAll(SECRET), await buildAll("another")];
    const hashes = hashesIn(first);
    expect(hashesIn(again)).toEqual(hashes);

    const otherHashes = hashesIn(other);
    const changed = Object.keys({ ...hashes, ...otherHashes }).filter((path) => hashes[path] !== otherHashes[path]);
    expect(changed.filter((path) => path.split("/")[1] !== "sealed")).toEqual([]);
    for (const kind of KIND_NAMES) expect(changed).toContain(`${kind}/sealed/secrets.json`);
    expect(filesIn(first).filter((path) => readFileSync(join(first, path)).includes(SECRET))).toEqual([]);
  });
});

test("the index lists the campaigns of earlier builds, wherever they have been moved", async () => {
  const folder = tempFolder({
    "first.yaml": "kind: afternoon\ntitle: First War",
    "second.yaml": "kind: afternoon\ntitle: Second War",
  });
  await press(folder, "build", "first.yaml");
  renameSync(join(folder, "dist/first"), join(folder, "dist/kept"));
  const kept = hashesIn(join(folder, "dist/kept"));
  await press(folder, "build", "second.yaml");
  const index = readFileSync(join(folder, "dist/index.html"), "utf8");
  for (const text of ["First War", "kept/index.html", "Second War", "second/index.html"]) expect(index).toContain(text);
  expect(hashesIn(join(folder, "dist/kept"))).toEqual(kept);
});
