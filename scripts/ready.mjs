// Makes a checkout ready to run: the locked dependencies installed, and lib/ up to date.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./root.mjs";
import { npm, run } from "./run.mjs";
import { libStamp } from "./stamp.mjs";

const { dependencies, devDependencies, engines } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const oldest = engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(
    `Campaign Press needs Node ${oldest} or later, and this is ${process.versions.node}. See https://nodejs.org`,
  );
  process.exit(1);
}

const isInstalled = (name) => existsSync(join(ROOT, "node_modules", name, "package.json"));
if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing what Campaign Press needs. This happens only once.");
  npm(["ci", "--include=dev", "--no-audit"], { cwd: ROOT });
}

if (!libStamp().isFresh) run(process.execPath, [join(ROOT, "scripts", "build.mjs")]);
