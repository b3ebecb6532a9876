import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { KIND_NAMES } from "../../src/kinds/registry.ts";
import { MANIFEST } from "../../src/pipeline/output/manifest.ts";
import { press } from "../support/cli.ts";
import { filesIn, hashesIn, tempFolder } from "../support/folders.ts";

const SECRET = "swordfish-at-dawn";

async function buildAll(secretSeed: string, ...flags: string[]): Promise<string> {
  const files = KIND_NAMES.map((kind) => [`${kind}.yaml`, `kind: ${kind}\nseed: promises\nsecretSeed: ${secretSeed}`]);
  const folder = tempFolder(Object.fromEntries(files));
  expect(await press(folder, "build", ".", ...flags)).toMatchObject({ status: 0 });
  return join(folder, "dist");
}

describe("a whole build of every kind", () => {
  test("repeats byte for byte, and a secret seed changes only sealed/ and is written nowhere", async () => {
    const [first, again, other] = [
      await buildAll(SECRET),
      await buildAll(SECRET, "--only", "pdf"),
      await buildAll("another"),
    ];
    const hashes = hashesIn(first);
    // The next comparison shows that the site repeats, so this build leaves it out.
    const repeated = Object.entries(hashesIn(again)).filter(([path]) => !path.endsWith(MANIFEST));
    expect(hashes).toMatchObject(Object.fromEntries(repeated));

    const otherHashes = hashesIn(other);
    const changed = Object.keys({ ...hashes, ...otherHashes }).filter((path) => hashes[path] !== otherHashes[path]);
    expect(changed.filter((path) => path.split("/")[1] !== "sealed")).toEqual([]);
    for (const kind of KIND_NAMES) expect(changed).toContain(`${kind}/sealed/secrets.json`);
    expect(filesIn(first).filter((path) => readFileSync(join(first, path)).includes(SECRET))).toEqual([]);
  });
});
