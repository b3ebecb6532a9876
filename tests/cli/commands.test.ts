import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { press } from "../support/cli.ts";
import { filesIn, tempFolder } from "../support/folders.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const json = (...path: string[]) => JSON.parse(read(...path));

describe("build", () => {
  test("with --kind chooses a seed, prints it and says what to open", async () => {
    const folder = tempFolder();
    const { status, stdout } = await press(folder, "build", "--kind", "Judea", "--only", "data");
    expect(status).toBe(0);
    expect(stdout).toContain(`(seed: ${json(folder, "dist/judea/campaign.json").seed})`);
    expect(stdout.trim().split("\n").at(-1)).toBe(`Open ${join("dist/judea/campaign.json")}`);
    expect(filesIn(join(folder, "dist")).filter((path) => !path.includes("/."))).toEqual([
      "judea/campaign.json",
      "judea/sealed/secrets.json",
    ]);
  });

  test("takes a folder, and seeds a file with its name", async () => {
    const folder = tempFolder({
      "mes campagnes/Été 1.yaml": "kind: afternoon",
      "mes campagnes/bond.json": '{"kind": "afternoon", "seed": "007"}',
      "mes campagnes/notes.txt": "mine",
    });
    expect((await press(folder, "build", "mes campagnes", "--out", "à voir", "--only", "data")).status).toBe(0);
    expect(json(folder, "à voir/Été 1/campaign.json")).toMatchObject({ format: 1, seed: "Été 1", generator: 1 });
    expect(json(folder, "à voir/bond/campaign.json").seed).toBe("007");
  });

  test("without the sealed folder warns unless there is a secret seed", async () => {
    const folder = tempFolder({ "open.yaml": "kind: judea", "shut.yaml": "kind: judea\nsecretSeed: hush" });
    await press(folder, "build", ".", "--only", "data");
    const open = await press(folder, "build", "open.yaml", "--only", "data", "--without-sealed");
    expect(open.stderr).toContain("open has no secretSeed");
    expect(open.stderr).toContain(`${join("dist/shut/sealed")} holds the secrets of an earlier build`);
    expect((await press(folder, "build", "shut.yaml", "--only", "data", "--without-sealed")).stderr).not.toContain(
      "Warning",
    );
    expect(filesIn(folder).filter((path) => path.includes("sealed"))).toEqual([]);
  });

  test("warns when a part build leaves the sheets of another seed", async () => {
    const folder = tempFolder();
    const build = (seed: string, only: string) =>
      press(folder, "build", "--kind", "afternoon", "--seed", seed, "--only", only);
    await build("one", "pdf");
    expect((await build("one", "data")).stderr).not.toContain("Warning");
    expect((await build("two", "data")).stderr).toContain("still holds sheets or pages from before");
    expect(existsSync(join(folder, "dist/afternoon/pdf/kit.pdf"))).toBe(true);
  });
});

describe("bad input gives status 2 and writes nothing", () => {
  const files = {
    "good.yaml": "kind: judea",
    "bad.yaml": "kind: judea\npapr: a4",
    "other/Good.json": '{"kind": "judea"}',
    "press-assets.yaml": "kind: judea",
    "han.yaml": "kind: judea\ntitle: 漢",
    "font.yaml": "kind: judea\nfont: good.yaml",
    "wording/shared/nonesuch.hbs": "Hello",
  };

  test.each([
    ["build good.yaml bad.yaml", 'bad.yaml:2:1: "papr" is not a key here.\n  Did you mean "paper"?'],
    ["check bad.yaml god.yaml", "There is no file god.yaml.\n  Did you mean good.yaml?"],
    ["check good.yaml other", "would share the output folder"],
    ["build press-assets.yaml", 'cannot be called "press-assets"'],
    ["check han.yaml", 'han.yaml:2:8: No font here has the character "漢" (U+6F22)'],
    ["check font.yaml", "font.yaml:2:7: good.yaml: This is not a font"],
    ["build good.yaml --templates wording", "nonesuch.hbs: This replaces no template."],
    ["build", "No campaign was given."],
    ["build --kind judaea", '--kind: "judaea" is not a choice for kind.\n  Did you mean "judea"?'],
    ["build good.yaml --paper foolscap", "Use a4 or letter."],
    ["build good.yaml --out bad.yaml", "is not a folder"],
    ["build good.yaml --colour", "unknown option '--colour'"],
    ["new judea good.yaml", "good.yaml already exists."],
    ["simulate good.yaml --runs 1000001", "over the limit of 1,000,000"],
    ["simulate good.yaml --log good.yaml", "is not a play log"],
  ])("%s", async (command, message) => {
    const folder = tempFolder(files);
    const { status, stderr } = await press(folder, ...command.split(" "));
    expect(stderr).toContain(message);
    expect(status).toBe(2);
    expect(Object.fromEntries(filesIn(folder).map((path) => [path, read(folder, path)]))).toEqual(files);
    expect(readdirSync(folder)).not.toContain("dist");
  });
});

test("new writes a file that checks clean, with a fresh seed and the schema's address", async () => {
  const folder = tempFolder();
  const made = await Promise.all([press(folder, "new", "decimo"), press(folder, "new", "nations", "war.json")]);
  expect(made[0].stdout).toContain("campaign-press build decimo.yaml");
  expect(await press(folder, "check", ".")).toMatchObject({ status: 0 });
  const { seed, $schema } = json(folder, "war.json");
  expect(read(folder, "decimo.yaml")).toContain(`$schema=${$schema}\n`);
  expect(read(folder, "decimo.yaml")).not.toContain(seed);
  expect(json(fileURLToPath($schema)).title).toBe("Campaign Press campaign file");
});

test("simulate prints a report or JSON, and logs each decision", async () => {
  const folder = tempFolder({ "war.yaml": "kind: afternoon" });
  const report = await press(folder, "simulate", "war.yaml", "--runs", "3");
  expect(report.stdout).toContain("(seed: war), played 3 times\n\n");
  const plain = await press(folder, "simulate", "war.yaml", "--runs", "3", "--json");
  const logged = await press(folder, "simulate", "war.yaml", "--runs", "3", "--json", "--log", "logs/play.jsonl");
  expect(JSON.parse(plain.stdout)).toMatchObject({ kind: "afternoon", seed: "war", runs: 3 });
  expect(logged.stdout).toBe(plain.stdout);
  const lines = read(folder, "logs/play.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(new Set(lines.map(({ run }) => run))).toEqual(new Set([1, 2, 3]));
  for (const line of lines)
    expect(Object.keys(line)).toEqual(expect.arrayContaining(["rule", "given", "draws", "result"]));
});

test("help shows examples", async () => {
  expect(await press(tempFolder(), "build", "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples:"),
  });
});
