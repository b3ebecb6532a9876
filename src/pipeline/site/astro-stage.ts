import { fork } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { OutputFile } from "../../publish/data-files.ts";
import { FRUGAL_HEAP } from "../frugal-heap.ts";
import { dependencyFile, PACKAGE_ROOT } from "../package-root.ts";

/**
 * Astro empties its output, writes into its root and wants to be run from there. So it runs in a process
 * and a temporary folder of its own, and compiles the pages while we are still making their data.
 */
export interface AstroStage {
  readonly dataFolder: string;
  /** Call once the data is written. Yields the HTML, one page at a time. */
  render(): AsyncGenerator<OutputFile>;
  dispose(): void;
}

/** The parts of `src` that pages import values from. */
const SITE_SOURCES = ["pages", "layouts", "components", "site", "print", "styles"];

export function openAstroStage(): AstroStage {
  const stage = realpathSync(mkdtempSync(join(tmpdir(), "campaign-press-")));
  const astro = dirname(dependencyFile("astro/package.json"));
  for (const folder of SITE_SOURCES) copyWritable(join(PACKAGE_ROOT, "src", folder), join(stage, "src", folder));
  writeFileSync(join(stage, "astro.config.mjs"), readFileSync(join(PACKAGE_ROOT, "astro.config.mjs")));
  writeFileSync(join(stage, "package.json"), '{ "type": "module" }');
  symlinkSync(dirname(astro), join(stage, "node_modules"), "junction");
  const dataFolder = join(stage, "data");
  mkdirSync(dataFolder);

  const env = {
    ...process.env,
    ASTRO_TELEMETRY_DISABLED: "1",
    NODE_ENV: "production",
    NO_COLOR: "1",
    CAMPAIGN_PRESS_DATA: dataFolder,
  };
  const child = fork(join(astro, "astro.js"), ["build"], { cwd: stage, env, execArgv: [FRUGAL_HEAP], silent: true });
  let said = "";
  child.stdout?.resume();
  child.stderr?.on("data", (chunk: Buffer) => {
    said += chunk.toString();
  });
  const ended = new Promise<number | null>((resolve) => child.on("close", resolve).on("error", () => resolve(null)));

  return {
    dataFolder,
    async *render(): AsyncGenerator<OutputFile> {
      if (child.connected) child.send("ready");
      if ((await ended) !== 0) throw new Error(`Astro could not build the site.\n${said.trim()}`);
      const built = join(stage, "dist");
      for (const path of readdirSync(built, { recursive: true, encoding: "utf8" }).sort()) {
        if (path.endsWith(".html")) yield { path: path.replaceAll("\\", "/"), bytes: readFileSync(join(built, path)) };
      }
    },
    dispose(): void {
      child.kill("SIGKILL");
      rmSync(stage, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** A plain copy would keep a read-only package's permissions, and then could not be removed. */
function copyWritable(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) copyWritable(join(from, entry.name), join(to, entry.name));
    else writeFileSync(join(to, entry.name), readFileSync(join(from, entry.name)));
  }
}
