import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { KIND_NAMES } from "../src/kinds/registry.ts";

const BELOW_KINDS = ["engine", "print", "campaign", "maps", "handouts"];
const ASTRO = ["print", "site", "components", "layouts", "styles"];

/** The folders of src, and those that each may import values from. */
const MAY_IMPORT = {
  engine: [],
  print: [],
  campaign: ["engine", "print"],
  maps: ["engine", "print"],
  handouts: BELOW_KINDS,
  kinds: BELOW_KINDS,
  publish: [...BELOW_KINDS, "kinds"],
  studio: [...BELOW_KINDS, "kinds", "publish"],
  site: ["print"],
  components: ASTRO,
  layouts: ASTRO,
  pages: ASTRO,
  client: [...BELOW_KINDS, "site", "studio"],
  pipeline: [...BELOW_KINDS, "kinds", "publish", "site"],
  cli: [...BELOW_KINDS, "kinds", "pipeline"],
  "index.ts": ["campaign", "pipeline"],
};

const sources = readdirSync("src", { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(ts|astro)$/.test(path))
  .map((path) => {
    const text = readFileSync(`src/${path}`, "utf8");
    const imports = [
      ...text.matchAll(/^(?:import|export)( type)?[^;"]*?(?:from | )"([^"]+)"(?: with .*)?;$|import\("([^"]+)"\)/gm),
    ].map(([, type, fixed, lazy]) => {
      const name = fixed ?? lazy;
      return {
        isType: Boolean(type),
        target: name.startsWith(".") ? posix.join("src", posix.dirname(path), name) : name,
      };
    });
    return { path, folder: path.split("/")[0], code: text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""), imports };
  });

function importsWhere(isWrong) {
  return sources.flatMap((source) =>
    source.imports.filter((each) => isWrong(source, each)).map(({ target }) => `${source.path} → ${target}`),
  );
}

test("imports run one way", () => {
  expect(importsWhere((_, { target }) => target.startsWith("src/")).length).toBeGreaterThan(1000);
  const againstTheFlow = ({ folder }, { target, isType }) => {
    const [top, to] = target.split("/");
    const isStrict = !isType || folder === "engine" || folder === "print";
    return top === "src" && to !== folder && isStrict && !MAY_IMPORT[folder].includes(to);
  };
  expect(importsWhere(againstTheFlow)).toEqual([]);
});

test("only the pipeline, the command line and the live preview touch Node", () => {
  const usesNode = ({ folder, path }, { target }) =>
    /^(node:|sharp$)/.test(target) && !["pipeline", "cli"].includes(folder) && path !== "site/live-preview.ts";
  expect(importsWhere(usesNode)).toEqual([]);
});

test("no kind imports another, and only the registry imports a kind from outside", () => {
  const kindOf = (path) => KIND_NAMES.find((kind) => path.split(/[/.-]/).includes(kind));
  const crosses = ({ path, folder }, { target }) =>
    kindOf(target) &&
    kindOf(target) !== kindOf(path) &&
    path !== "kinds/registry.ts" &&
    !(folder === "client" && !path.includes("make"));
  expect(importsWhere(crosses)).toEqual([]);
});

test("no game fact hangs on the clock, the locale, or arithmetic that differs between engines", () => {
  const unsteady =
    /Math\.(random|a?sinh?|a?cosh?|a?tan2?|exp|log\w*|pow|cbrt|hypot)\b|\bDate\b|\bIntl\b|localeCompare|toLocale|\*\*/;
  const found = sources.filter(({ folder, code }) => folder === "engine" && unsteady.test(code));
  expect(found.map(({ path }) => path)).toEqual([]);
});
