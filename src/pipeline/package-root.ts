import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  const isRoot = existsSync(join(folder, "package.json")) || dirname(folder) === folder;
  return isRoot ? folder : findRoot(dirname(folder));
}

/** Where Campaign Press is installed. It is searched for, because this code runs from both `src/` and `lib/`. */
export const PACKAGE_ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file of one of our dependencies, wherever npm has put it. */
export function dependencyFile(path: string): string {
  return createRequire(join(PACKAGE_ROOT, "package.json")).resolve(path);
}

/** A file that `npm run build` makes, by its path within `lib/`. */
export function builtFile(path: string): string {
  const file = join(PACKAGE_ROOT, "lib", path);
  if (!existsSync(file)) throw new Error(`${file} is missing. Run "npm run build" first.`);
  return file;
}
