import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { press } from "../support/cli.ts";
import { tempFolder } from "../support/folders.ts";

const read = (path) => readFileSync(path, "utf8");
const manual = readdirSync("docs").filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...manual.map((name) => `docs/${name}`)];

test("the README's own campaign is made by its two commands", async () => {
  const folder = tempFolder();
  const commands = [...read("README.md").matchAll(/^npm run press -- (.*)$/gm)].map(([, line]) =>
    line.trim().split(" "),
  );
  expect(commands).toHaveLength(2);
  for (const args of commands) expect(await press(folder, ...args)).toMatchObject({ status: 0 });
  expect(existsSync(join(folder, "dist", "my-war", "pdf", "kit.pdf"))).toBe(true);
});

test("the README lists every page of the manual", () => {
  expect(manual.filter((name) => !read("README.md").includes(`(docs/${name})`))).toEqual([]);
});

test.each(pages)("%s names only files and npm scripts that exist", (page) => {
  const { scripts } = JSON.parse(read("package.json"));
  const links = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  const paths = [...read(page).matchAll(/`((?:src|tests|content|templates)\/[a-z./-]+)`/g)].map(([, path]) => path);
  expect([...links, ...paths].filter((path) => !existsSync(path))).toEqual([]);
  expect(
    [...read(page).matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name).filter((name) => !scripts[name]),
  ).toEqual([]);
});

test("the GitHub Pages workflow publishes a build with no secrets", () => {
  const { steps } = parse(read("docs/github-pages.yml")).jobs.publish;
  expect(steps.flatMap((step) => step.run ?? [])).toEqual(["npm start -- --without-sealed"]);
  expect(steps.flatMap((step) => step.with?.path ?? [])).toEqual(["dist"]);
});
