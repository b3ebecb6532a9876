import { cpSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { commandScript } from "../../src/cli/bytecode.ts";
import { CLI, node } from "../support/cli.ts";
import { hashesIn, tempFolder } from "../support/folders.ts";

const LIB = dirname(CLI);

test("the Node that built the command accepts its bytecode", () => {
  expect(commandScript(LIB).cachedDataRejected).toBe(false);
});

test("the command makes the same files when its bytecode is damaged or missing", async () => {
  const build = async (change) => {
    const root = tempFolder();
    cpSync(join(LIB, "..", "package.json"), join(root, "package.json"));
    cpSync(LIB, join(root, "lib"), { recursive: true });
    change(join(root, "lib", "bytecode", readdirSync(join(LIB, "bytecode"))[0]));
    const { status, stderr } = await node(root, [
      "lib/cli.js",
      ..."build --kind nations --seed 1 --only data".split(" "),
    ]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return hashesIn(join(root, "dist"));
  };
  const whole = await build(() => {});
  expect(await build((file) => truncateSync(file, 100_000))).toEqual(whole);
  expect(await build(rmSync)).toEqual(whole);
});
