import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./root.mjs";

const STAMP = join(ROOT, "lib", ".stamp");
const SOURCE_FOLDERS = ["src", "content", "templates", "scripts"];

/** Changes whenever a file that lib/ is built from is changed, added or removed. */
export function sourceStamp() {
  const files = SOURCE_FOLDERS.filter((folder) => existsSync(join(ROOT, folder))).flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const hash = createHash("sha256");
  for (const file of ["package.json", "package-lock.json", ...files.sort()]) {
    const found = statSync(join(ROOT, file), { throwIfNoEntry: false });
    const isExample = file.startsWith(join("content", "campaigns"));
    if (found?.isFile() && !isExample) hash.update(`${file} ${found.size} ${found.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

export function isLibFresh() {
  return existsSync(STAMP) && readFileSync(STAMP, "utf8") === sourceStamp();
}

export function markLib(stamp) {
  writeFileSync(STAMP, stamp);
}
