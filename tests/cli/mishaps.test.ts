import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, node, press } from "../support/cli.ts";
import { hashesIn, tempFolder } from "../support/folders.ts";

const MISHAP = new URL("./fixtures/mishap.mjs", import.meta.url).href;
const build = (seed: string, kind = "afternoon") => ["build", "--kind", kind, "--seed", seed, "--only", "data"];

async function afterMishap(mishap: string) {
  const folder = tempFolder({ "dist/afternoon/notes.txt": "mine" });
  const dist = join(folder, "dist");
  await press(folder, ...build("old"));
  const before = hashesIn(dist);
  const outcome = await node(folder, ["--import", MISHAP, CLI, ...build("new")], { MISHAP: mishap });
  return { folder, dist, before, outcome };
}

describe("the last output stays whole", () => {
  test.each([
    ["a full disk", "writeFileSync 2 ENOSPC", "The disk is full"],
    ["a full disk while the journal is written", "writeFileSync 5 ENOSPC", "The disk is full"],
    ["a read-only folder", "mkdirSync 2 EROFS", "cannot be written"],
    ["a file that is open in another program", "renameSync 3 EBUSY", "close any program"],
  ])("on %s", async (_, mishap, message) => {
    const { dist, before, outcome } = await afterMishap(mishap);
    expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(hashesIn(dist)).toEqual(before);
    expect(readdirSync(dist)).toEqual(["afternoon"]);
  });

  test.skipIf(process.platform === "win32")("on Ctrl-C", async () => {
    const { dist, before, outcome } = await afterMishap("writeFileSync 2 SIGINT");
    expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining("Stopped.") });
    expect(hashesIn(dist)).toEqual(before);
    expect(readdirSync(dist)).toEqual(["afternoon"]);
  });

  test.each(["writeFileSync 2", "renameSync 3"])(
    "when the process is killed at %s, once any build has run",
    async (when) => {
      const { folder, dist, before, outcome } = await afterMishap(`${when} SIGKILL`);
      expect(outcome.status).not.toBe(0);
      expect((await press(folder, ...build("other", "judea"))).status).toBe(0);
      expect(hashesIn(dist)).toMatchObject(before);
      expect(readdirSync(dist).sort()).toEqual(["afternoon", "judea"]);
    },
  );

  test("when builds run at once", async () => {
    const [shared, ...alone] = [tempFolder(), tempFolder(), tempFolder(), tempFolder()];
    const seeds = ["a", "b", "c"];
    const outcomes = await Promise.all(seeds.map((seed) => press(shared, ...build(seed))));
    expect(outcomes.map(({ status }) => status)).toEqual([0, 0, 0]);
    await Promise.all(seeds.map((seed, index) => press(alone[index], ...build(seed))));
    expect(alone.map(hashesIn)).toContainEqual(hashesIn(shared));
  });
});
